#include "coach/words/advice_remarks.h"

#include "coach/words/reason_words.h"

namespace rookling {

Remark AdviceRemarks::pieceHint(Square square)
{
    return {tr("Look at this piece."),
            tr("Where could it go? Tap the light bulb again to see."),
            Mood::Thinking,
            {.framed = square}};
}

Remark AdviceRemarks::moveHint(const Hint& hint, const Position& position)
{
    Reason reason = ReasonWords::of(hint, position);
    reason.marks.framed |= hint.move.from();
    return {.title = tr("Try this move."),
            .text = reason.text,
            .marks = reason.marks,
            .shownMove = hint.move,
            .line = hint.line};
}

Remark AdviceRemarks::moment(const Moment& moment, const Game& game, const QString& name)
{
    const Position& position = game.positionAt(moment.ply);
    const QString title = tr("Look here, %1!").arg(name);
    if (moment.risk) {
        const Reason reason = ReasonWords::of(*moment.risk, moment.played, position, game.rules());
        return {.title = title,
                .text = reason.text + u' ' + tr("Can you find a better move?"),
                .mood = Mood::Thinking,
                .marks = reason.marks,
                .line = moment.punishment};
    }
    const Reason reason = ReasonWords::of(moment.better, position);
    if (moment.kind == Moment::Kind::GoodMove) {
        return {.title = tr("Good move, %1!").arg(name),
                .text = reason.text,
                .mood = Mood::Cheering,
                .marks = reason.marks,
                .line = moment.better.line};
    }
    QString text = tr("The arrow shows a better move.") + u' ' + reason.text;
    if (moment.kind == Moment::Kind::MissedMate) {
        text = tr("This move would have led to checkmate.");
    } else if (moment.kind == Moment::Kind::MissedKingCapture) {
        text = tr("You could have captured the king.");
    }
    return {.title = title, .text = text, .mood = Mood::Thinking, .marks = reason.marks, .line = moment.better.line};
}

Remark AdviceRemarks::verdict(const Verdict& verdict, const Moment& moment, const Game& game)
{
    const Position& position = game.positionAt(moment.ply);
    const Move tried = game.moveAt(moment.ply);
    if (verdict.good && verdict.isTooLate) {
        return {tr("That is as good as it gets."), tr("The trouble began before this move."), Mood::Thinking};
    }
    if (verdict.good) {
        const Reason reason = ReasonWords::of(verdict.why, position);
        const bool hasReason = verdict.why.reason < HintReason::AdvancesPawn;
        return {tr("Yes, that works!"), hasReason ? reason.text : tr("That is a safe move."), Mood::Cheering,
                reason.marks};
    }
    const QString title = tried == moment.played ? tr("That is the same move.") : tr("Not yet.");
    if (!verdict.risk) {
        return {title, tr("There is something better to find."), Mood::Thinking};
    }
    const Reason reason = ReasonWords::of(*verdict.risk, tried, position, game.rules());
    return {title, reason.text, Mood::Thinking, reason.marks};
}

} // namespace rookling
