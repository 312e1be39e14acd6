#include "cli/commands.h"
#include "cli/console.h"
#include "content/text.h"
#include "notation/coordinates.h"
#include "notation/identifiers.h"
#include "rules/legal_moves.h"

#include <QJsonArray>

namespace rookling::cli {
namespace {

QJsonArray sortedArray(QStringList items)
{
    items.sort();
    return QJsonArray::fromStringList(items);
}

QJsonObject describeGame(const Game& game)
{
    QStringList moves;
    for (const Move move : game.legalMoves()) {
        moves << toQString(toUci(move));
    }
    QStringList claims;
    for (const Ending claim : game.claims()) {
        claims << toQString(idOf(claim));
    }
    const std::optional<Outcome> outcome = game.outcome();
    return {{"fen", toQString(toFen(game.position()))},
            {"status", outcome ? toQString(idOf(outcome->ending)) : QString("playing")},
            {"winner", outcome && outcome->winner ? QJsonValue(toQString(idOf(*outcome->winner))) : QJsonValue()},
            {"claims", sortedArray(claims)},
            {"moves", sortedArray(moves)}};
}

} // namespace

int runPerft(const Invocation& invocation)
{
    constexpr int deepest = 64;
    const QString& text = invocation.operands.front();
    bool isNumber = false;
    const int depth = text.toInt(&isNumber);
    if (!isNumber || depth < 0 || depth > deepest) {
        return fail(QString("The depth must be a whole number from 0 to %1, not \"%2\".").arg(deepest).arg(text));
    }
    printLine(QString::number(perft(invocation.variant.start, invocation.variant.rules, depth)));
    return 0;
}

int runInspect(const Invocation& invocation)
{
    return answerPositionLines(invocation.variant.rules, describeGame);
}

} // namespace rookling::cli
