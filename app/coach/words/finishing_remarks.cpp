#include "coach/words/finishing_remarks.h"

#include "widgets/theme.h"

#include <QPainter>

namespace rookling {
namespace {

constexpr int stagesOfTheHunt = 3;

/// From 0 while the king is in the open to 2 when he has only the edge.
int stageOf(SquareSet field)
{
    const int rows = rowsHolding(field).size() / 8;
    return rows == 1 ? 2 : static_cast<int>(rows <= 3);
}

void paintStage(QPainter& painter, const QRectF& tile, int stage, const QString& king)
{
    constexpr int posts = 4;
    const qreal post = tile.width() / posts;
    const qreal fenceTop = tile.top() + tile.height() * (0.72 - 0.19 * stage);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::plumTint.fill);
    painter.drawRoundedRect(QRectF(tile.topLeft(), QPointF(tile.right(), fenceTop + post / 2)), post / 3, post / 3);
    for (int index = 0; index < posts; ++index) {
        art::draw(painter, "art/fence", {tile.left() + index * post, fenceTop, post, post});
    }
    const qreal size = tile.height() * 0.38;
    art::draw(painter, king, {tile.center().x() - size / 2, (tile.top() + fenceTop - size) / 2, size, size});
}

/// The whole plan as three small boards, on which the fence closes in. The one that is reached is lit.
art::Picture planPicture(int reached, Color prey, PieceStyle style)
{
    return [=](QPainter& painter, const QRectF& bounds) {
        const qreal pitch = std::min(bounds.width() / stagesOfTheHunt, bounds.height() * 1.08);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        for (int stage = 0; stage < stagesOfTheHunt; ++stage) {
            const int place = painter.layoutDirection() == Qt::RightToLeft ? 1 - stage : stage - 1;
            QRectF tile(0, 0, pitch / 1.08, pitch / 1.08);
            tile.moveCenter(bounds.center() + QPointF(place * pitch, 0));
            const bool lit = stage == reached;
            theme::paintCard(painter, tile, lit ? theme::litTint : theme::plainTint, pitch / 7, lit ? 4 : 2);
            const qreal margin = pitch / 10;
            paintStage(painter, tile.adjusted(margin, margin, -margin, -margin - 2), stage,
                       art::pieceName({prey, PieceType::King}, style, stage == stagesOfTheHunt - 1));
        }
        painter.restore();
    };
}

} // namespace

Remark FinishingRemarks::tip(const FinishingTip& tip, const Game& game, PieceStyle style)
{
    Remark remark = wordsFor(tip.step, game);
    // Stars for one piece only, since a star does not say whose it is.
    const Move best = tip.moves.front();
    remark.shownMove = best;
    remark.marks = {
        .arrows = {arrowFor(best)}, .framed = best.from(), .field = tip.paddock.field, .fence = tip.paddock.fence};
    for (const Move move : tip.moves) {
        if (move.from() == best.from()) {
            (game.position().capturedBy(move) ? remark.marks.prizes : remark.marks.stars) |= move.to();
        }
    }
    for (const Move move : tip.stalemates) {
        remark.marks.crossed |= move.from() == best.from() ? SquareSet(move.to()) : SquareSet();
    }
    if (remark.marks.crossed.any()) {
        remark.text += u' ' + tr("Keep off the crosses: they would be stalemate, and nobody would win.");
    } else if (!tip.stalemates.empty() && tip.step != FinishingStep::WinNow) {
        remark.text += u' ' + tr("Leave the other king a square to step to, or it is stalemate.");
    }
    if (tip.paddock.field.any()) {
        remark.plan = planPicture(stageOf(tip.paddock.field), opposite(game.position().sideToMove()), style);
    }
    return remark;
}

Remark FinishingRemarks::mateAlert()
{
    return {tr("Look closely: you can win now!"), tr("One move attacks the king and leaves him no way out."),
            Mood::Thinking};
}

Remark FinishingRemarks::wordsFor(FinishingStep step, const Game& game)
{
    const auto words = [](const QString& title, const QString& text) { return Remark{title, text, Mood::Thinking}; };
    using enum FinishingStep;
    switch (step) {
    case WinNow: return game.rules().hasCheck() ? mateAlert() : words(mateAlert().title, tr("You can catch the king!"));
    case CloseTheTrap: return words(tr("Close the trap!"), tr("After this move, the king cannot get away."));
    case TakePiece: return words(tr("Capture a helper!"), tr("A king who is all alone is easier to catch."));
    case MakeQueen: return words(tr("Make a queen!"), tr("Walk your pawn to the far side, step by step."));
    case BuildFence: return words(tr("Build a fence!"), tr("The king cannot cross the line that your piece guards."));
    case PushBack:
        return words(tr("Push him back!"), tr("One piece holds the fence. The other pushes the king one row back."));
    case StepAway:
        return words(tr("Run far away!"), tr("The king is too close. Keep the fence, and move out of his reach."));
    case ShrinkBox:
        return words(tr("Make his field smaller!"), tr("Move your fence closer to the king. You need no check."));
    case BringKing: return words(tr("Bring your king!"), tr("Your team needs his help. Walk him closer."));
    case Wait: return words(tr("Wait for him!"), tr("Keep your fence standing. Then the other king has to move."));
    case GetReady: break;
    }
    return words(tr("Get ready!"), tr("Follow the arrow to a better square."));
}

} // namespace rookling
