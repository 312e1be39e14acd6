#include "cli/commands.h"
#include "cli/console.h"
#include "cli/messages.h"
#include "computer/player.h"
#include "computer/search.h"
#include "content/friends.h"
#include "content/text.h"
#include "notation/coordinates.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"
#include "rules/result.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QStringList>

#include <iostream>
#include <thread>

namespace rookling::cli {
namespace {

/// What a "go" asks for.
struct UciGo {
    SearchLimits limits;
    /// Empty if there is no move.
    std::vector<Candidate> candidates;
    /// The answer must wait for "stop" or, when pondering, for "ponderhit".
    bool infinite = false;
    bool ponder = false;
};

/// Draws by material or counting are for the other program to declare, so they hide no move here.
std::optional<Move> moveNamed(const QString& word, const Game& game)
{
    return findUciMove(game.position(), game.rules(), word.toLower().toStdString());
}

/// The number after `key`, brought into a range in which no sum overflows.
std::optional<int> numberAfter(const QStringList& words, const QString& key)
{
    const qsizetype index = words.indexOf(key);
    bool isNumber = false;
    const qlonglong number = words.value(index + 1).toLongLong(&isNumber);
    if (index < 0 || !isNumber) {
        return std::nullopt;
    }
    return static_cast<int>(std::clamp(number, 0LL, 1'000'000'000LL));
}

std::optional<std::chrono::milliseconds> timeForMove(const QStringList& words, Color mover)
{
    const QString side = mover == Color::White ? "w" : "b";
    std::optional<int> time = numberAfter(words, "movetime");
    if (const std::optional<int> left = numberAfter(words, side + "time")) {
        const int movesToGo = std::clamp(numberAfter(words, "movestogo").value_or(30), 1, 30);
        const int share = std::min(*left / movesToGo + numberAfter(words, side + "inc").value_or(0) / 2, *left / 2);
        time = std::min(time.value_or(share), share);
    }
    return time ? std::optional(std::chrono::milliseconds(*time)) : std::nullopt;
}

/// Reads what follows "position". The error is an English sentence that names the fault.
Result<Game, QString> parseUciPosition(const QStringList& words, const Variant& variant)
{
    const qsizetype movesAt = words.contains(u"moves") ? words.indexOf(u"moves") : words.size();
    const QStringList setUp = words.first(movesAt);
    Game game(variant.start, variant.rules);
    if (setUp.contains(u"fen")) {
        const auto start = readFen(setUp.mid(setUp.indexOf(u"fen") + 1, 6).join(u' ').toStdString(), variant.rules);
        if (!start) {
            return describe(start.error());
        }
        game = Game(*start, variant.rules);
    } else if (!setUp.contains(u"startpos")) {
        return QString(R"(A position needs "startpos" or "fen".)");
    }
    for (const QString& word : words.mid(movesAt + 1)) {
        const std::optional<Move> move = moveNamed(word, game);
        if (!move || !game.playOn(*move)) {
            return QString("\"%1\" cannot be played in %2.").arg(word, toQString(toFen(game.position())));
        }
    }
    return game;
}

/// Reads what follows "go". Unknown words are ignored, as the protocol asks.
UciGo parseUciGo(const QStringList& words, const Game& game)
{
    UciGo go{{}, allCandidates(game), words.contains(u"infinite"), words.contains(u"ponder")};
    go.limits.time = go.infinite ? std::nullopt : timeForMove(words, game.position().sideToMove());
    go.limits.depth = numberAfter(words, "depth").value_or(go.limits.depth);
    if (const std::optional<int> moves = numberAfter(words, "mate")) {
        go.limits.depth = std::min(go.limits.depth, 2 * *moves - 1);
    }
    if (const std::optional<int> nodes = numberAfter(words, "nodes")) {
        go.limits.nodes = static_cast<std::uint64_t>(*nodes);
    }
    if (const qsizetype listAt = words.indexOf(u"searchmoves"); listAt >= 0) {
        const auto isNamed = [&](const Candidate& each) {
            return std::ranges::any_of(words.mid(listAt + 1),
                                       [&](const QString& word) { return moveNamed(word, game) == each.move; });
        };
        if (std::ranges::any_of(go.candidates, isNamed)) {
            go.candidates = allThat(go.candidates, isNamed);
        }
    }
    return go;
}

QString uciScore(Centipawns score)
{
    if (!isDecisive(score)) {
        return QString("cp %1").arg(score);
    }
    const int moves = (pliesToEnd(score) + 1) / 2;
    return QString("mate %1").arg(score > 0 ? moves : -moves);
}

/// Answers one "go" on a thread of its own, so that commands are still read meanwhile. Exactly one "bestmove" has been
/// printed by the time that it is destroyed.
class UciThinker {
public:
    UciThinker(Game game, UciGo go, int level, std::uint64_t seed)
        : m_game(std::move(game)), m_go(std::move(go)), m_thread(&UciThinker::run, this, level, seed)
    {
    }

    /// Lets the search run to its end, which is never far off.
    ~UciThinker()
    {
        m_thread.join();
        if (holdsAnswerBack()) {
            printLine(m_answer);
        }
    }
    Q_DISABLE_COPY_MOVE(UciThinker)

    void stop() { m_stop = true; }
    bool isPondering() const { return m_go.ponder; }

private:
    void run(int level, std::uint64_t seed)
    {
        if (!m_go.candidates.empty()) {
            QElapsedTimer timer;
            timer.start();
            const SearchResult result = think(m_game, m_go.candidates, strengthOf(level), seed, m_go.limits, m_stop);
            const QString move = toQString(toUci(result.move));
            printLine(QString("info depth %1 score %2 nodes %3 time %4 pv %5")
                          .arg(result.depth)
                          .arg(uciScore(result.score))
                          .arg(result.nodes)
                          .arg(timer.elapsed())
                          .arg(move));
            m_answer = "bestmove " + move;
        }
        if (!holdsAnswerBack()) {
            printLine(m_answer);
        }
    }

    bool holdsAnswerBack() const { return m_go.infinite || m_go.ponder; }

    Game m_game;
    UciGo m_go;
    QString m_answer = "bestmove 0000";
    StopFlag m_stop = false;
    std::thread m_thread;
};

constexpr int largestSeed = std::numeric_limits<int>::max();
/// The default, which gives each game a fresh seed.
constexpr int noFixedSeed = -1;

/// Our side of a talk in the Universal Chess Interface.
class UciDialogue {
public:
    explicit UciDialogue(const Variant& variant) : m_variant(variant), m_game(Game(variant.start, variant.rules)) {}

    /// False after "quit". Unknown words before a command are skipped, as the protocol asks.
    bool hear(QStringList words)
    {
        while (!words.isEmpty()) {
            const QString word = words.takeFirst();
            if (word == u"quit") {
                stop();
                return false;
            }
            if (obey(word, words)) {
                break;
            }
        }
        return true;
    }

    int status() const { return m_status; }

private:
    /// False if `command` is none.
    bool obey(const QString& command, const QStringList& words)
    {
        if (command == u"uci") {
            introduce();
        } else if (command == u"isready") {
            printLine("readyok");
        } else if (command == u"setoption") {
            setOption(words);
        } else if (command == u"ucinewgame") {
            m_game = Game(m_variant.start, m_variant.rules);
            m_freshSeed = QRandomGenerator::global()->generate64();
        } else if (command == u"position") {
            setPosition(words);
        } else if (command == u"go") {
            go(words);
        } else if (command == u"stop") {
            stop();
        } else if (command == u"ponderhit") {
            if (m_thinker && m_thinker->isPondering()) {
                m_thinker.reset();
            }
        } else {
            return command == u"debug" || command == u"register";
        }
        return true;
    }

    static void introduce()
    {
        printLine("id name Rookling " ROOKLING_VERSION);
        printLine("id author The Rookling developers");
        printLine(
            QString("option name Level type spin default %2 min %1 max %2").arg(weakestLevel).arg(strongestLevel()));
        printLine(QString("option name Seed type spin default %1 min %1 max %2").arg(noFixedSeed).arg(largestSeed));
        printLine("uciok");
    }

    void setOption(const QStringList& words)
    {
        const QString text = words.join(u' ').toLower();
        const QString name = text.section("name ", 1).section(" value", 0, 0);
        const QString valueText = text.section(" value ", 1);
        bool isNumber = false;
        const qulonglong value = valueText.toULongLong(&isNumber);
        if (name == u"level" && isNumber && value >= weakestLevel && std::cmp_less_equal(value, strongestLevel())) {
            m_level = static_cast<int>(value);
        } else if (name == u"level") {
            complain(QString("Level must be a number from %1 to %2.").arg(weakestLevel).arg(strongestLevel()));
        } else if (name == u"seed" && valueText.toInt() == noFixedSeed) {
            m_seed.reset();
        } else if (name == u"seed" && isNumber) {
            m_seed = value;
        } else if (name == u"seed") {
            complain("Seed must be a whole number, 0 or more, or -1 for a fresh one in each game.");
        } else {
            // Many programs set Hash or Threads without asking, which is no fault.
            printLine(QString("info string There is no option \"%1\".").arg(name));
        }
    }

    void setPosition(const QStringList& words)
    {
        const auto game = parseUciPosition(words, m_variant);
        m_game = game ? std::optional(*game) : std::nullopt;
        if (!game) {
            complain(game.error());
        }
    }

    void go(const QStringList& words)
    {
        m_thinker.reset();
        const Game game = m_game.value_or(Game());
        UciGo order = parseUciGo(words, game);
        if (!m_game) {
            order.candidates.clear();
        }
        m_thinker.emplace(game, std::move(order), m_level, m_seed.value_or(m_freshSeed));
    }

    void stop()
    {
        if (m_thinker) {
            m_thinker->stop();
            m_thinker.reset();
        }
    }

    void complain(const QString& message)
    {
        printLine("info string " + message);
        m_status = fail(message);
    }

    const Variant& m_variant;
    /// Nothing after a faulty "position": a move for some other position would do more harm than none.
    std::optional<Game> m_game;
    int m_level = strongestLevel();
    /// Until a seed is set, each game gets a fresh one.
    std::optional<std::uint64_t> m_seed;
    std::uint64_t m_freshSeed = QRandomGenerator::global()->generate64();
    int m_status = 0;
    std::optional<UciThinker> m_thinker;
};

} // namespace

int runUci(const Invocation& invocation)
{
    // Reading would otherwise flush the output, while the thinking thread writes to it.
    std::cin.tie(nullptr);
    UciDialogue dialogue(invocation.variant);
    for (std::string line; std::getline(std::cin, line);) {
        if (!dialogue.hear(toQString(line).remove(QChar::ByteOrderMark).simplified().split(u' '))) {
            break;
        }
    }
    return dialogue.status();
}

} // namespace rookling::cli
