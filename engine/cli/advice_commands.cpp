#include "cli/commands.h"
#include "computer/review.h"
#include "computer/warnings.h"
#include "content/text.h"
#include "notation/coordinates.h"

#include <QJsonArray>

namespace rookling::cli {
namespace {

QString nameOf(Move move)
{
    return toQString(toUci(move));
}

QString reasonOf(const Hint& hint)
{
    return toQString(hint.reason == HintReason::UsesTactic ? idOf(hint.tactic->kind) : idOf(hint.reason));
}

QJsonObject advise(const Game& game)
{
    const StopFlag never(false);
    const Warnings warnings = findWarnings(game, never);
    QJsonObject risks;
    for (const auto& [move, risk] : warnings.risks) {
        risks[nameOf(move)] = toQString(idOf(risk.kind));
    }
    QJsonArray free;
    for (const Move capture : warnings.freeCaptures) {
        free << nameOf(capture);
    }
    const std::optional<Hint> hint = suggestHint(game, never);
    return {{"hint", hint ? QJsonObject{{"move", nameOf(hint->move)},
                                        {"reason", reasonOf(*hint)},
                                        {"line", toQString(toUci(hint->line))}}
                          : QJsonValue()},
            {"risks", risks},
            {"free", free}};
}

QJsonObject review(const Game& game)
{
    QJsonArray moments;
    for (const Moment& moment : reviewGame(game, StopFlag(false)).moments) {
        QJsonObject json{{"ply", moment.ply},
                         {"kind", toQString(idOf(moment.kind))},
                         {"move", nameOf(moment.played)},
                         {"reason", reasonOf(moment.better)}};
        if (moment.kind != Moment::Kind::GoodMove) {
            json["better"] = nameOf(moment.better.move);
        }
        moments << json;
    }
    return {{"moments", moments}};
}

} // namespace

int runAdvise(const Invocation& invocation)
{
    return answerPositionLines(invocation.variant.rules, advise);
}

int runReview(const Invocation& invocation)
{
    return answerPositionLines(invocation.variant.rules, review);
}

} // namespace rookling::cli
