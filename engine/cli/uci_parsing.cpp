#include "cli/uci_parsing.h"

#include "cli/messages.h"
#include "content/text.h"
#include "notation/coordinates.h"
#include "rules/legal_moves.h"

namespace rookling::cli {
namespace {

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

} // namespace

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
        MoveList named;
        for (const QString& word : words.mid(listAt + 1)) {
            if (const std::optional<Move> move = moveNamed(word, game); move && !named.contains(*move)) {
                named.add(*move);
            }
        }
        std::erase_if(go.candidates,
                      [&](const Candidate& each) { return !named.empty() && !named.contains(each.move); });
    }
    return go;
}

} // namespace rookling::cli
