#include "coach/words/quest_remarks.h"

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

std::optional<Remark> QuestRemarks::news(const Game& game, const ByColor<Persona>& sides)
{
    const Color mover = opposite(game.position().sideToMove());
    for (const Color color : {mover, opposite(mover)}) {
        const Quest quest = game.quests() ? game.quests()->of(color) : Quest();
        if (quest.news == Quest::News::Finished) {
            return Remark{.title = tr("A crown for %1!").arg(sides[color].name),
                          .text = tr("Here is the next card for %1.").arg(sides[color].name) + u' ' + task(quest),
                          .mood = Mood::Cheering,
                          .picture = "art/crown"};
        }
        if (quest.news == Quest::News::Replaced) {
            return Remark{tr("A new card for %1!").arg(sides[color].name), task(quest)};
        }
    }
    return std::nullopt;
}

} // namespace rookling
