#include "coach/words/quest_remarks.h"

#include "rules/legal_moves.h"

namespace rookling {

QString QuestRemarks::task(const Quest& quest)
{
    if (quest.card) {
        return wordings(*quest.card)[quest.card->piece];
    }
    return quest.crowns >= crownsToWin ? tr("All quests are done!") : tr("No card fits these pieces.");
}

// In the order of PieceType, as far as the deck has cards.
ByPieceType<QString> QuestRemarks::wordings(const QuestCard& card)
{
    const int count = card.count;
    switch (card.task) {
    case QuestCard::Task::Move:
        return {{tr("Move a pawn %n time(s).", nullptr, count), tr("Move a knight %n time(s).", nullptr, count),
                 tr("Move a bishop %n time(s).", nullptr, count), tr("Move a rook %n time(s).", nullptr, count),
                 tr("Move your queen %n time(s).", nullptr, count), tr("Move your king %n time(s).", nullptr, count)}};
    case QuestCard::Task::CaptureWith:
        return {{tr("Capture with a pawn."), tr("Capture with a knight."), tr("Capture with a bishop."),
                 tr("Capture with a rook."), tr("Capture with your queen.")}};
    case QuestCard::Task::Take:
        return {{tr("Capture %n pawn(s).", nullptr, count), tr("Capture a knight."), tr("Capture a bishop.")}};
    case QuestCard::Task::CrossOver:
        return {{tr("Bring a pawn to the other half."), tr("Bring a knight to the other half."),
                 tr("Bring a bishop to the other half."), tr("Bring a rook to the other half."),
                 tr("Bring your queen to the other half.")}};
    case QuestCard::Task::ReachCentre: break;
    }
    return {{QString(), tr("Bring a knight to the middle."), tr("Bring a bishop to the middle."),
             tr("Bring a rook to the middle."), tr("Bring your queen to the middle.")}};
}

std::optional<Remark> QuestRemarks::news(const Game& game, const ByColor<Persona>& sides, Color listener)
{
    const QuestState* quests = game.quests();
    if (quests == nullptr) {
        return std::nullopt;
    }
    const Color mover = opposite(game.position().sideToMove());
    const Quest& own = quests->of(listener);
    if (quests->of(mover).news == Quest::News::Finished) {
        return Remark{.title = tr("A crown for %1!").arg(sides[mover].name),
                      .text = tr("Here is your card, %1.").arg(sides[listener].name) + u' ' + task(own),
                      .mood = Mood::Cheering,
                      .picture = "art/crown"};
    }
    if (own.news == Quest::News::Replaced) {
        return Remark{tr("A new card for %1!").arg(sides[listener].name), task(own)};
    }
    return std::nullopt;
}

Remark QuestRemarks::explain(const Quest& quest, const Position& position, const RuleSet& rules, Color owner,
                             const QString& name)
{
    Remark remark{.title = tr("This is the card for %1.").arg(name), .text = task(quest), .picture = "art/quest-card"};
    if (!quest.card) {
        return remark;
    }
    const QuestCard& card = *quest.card;
    BoardMarks& marks = remark.marks;
    marks.framed = position.pieces(card.task == QuestCard::Task::Take ? opposite(owner) : owner, card.piece);
    const Position ownTurn = position.sideToMove() == owner ? position : position.afterPass();
    for (const Move move : legalMoves(ownTurn, rules)) {
        if (countsTowards(card, ownTurn, move)) {
            marks.stars |= SquareSet(move.to()) - position.occupied();
            marks.prizes |= position.occupied() & move.to();
        }
    }
    if (const SquareSet place = questTargets(card, owner); place != SquareSet::all()) {
        marks.shape = place - position.occupied() - marks.stars;
    }
    return remark;
}

} // namespace rookling
