#include "cli/commands.h"
#include "cli/console.h"
#include "cli/uci_thinker.h"
#include "computer/player.h"
#include "content/friends.h"
#include "content/text.h"

#include <QRandomGenerator>

#include <iostream>

namespace rookling::cli {
namespace {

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
