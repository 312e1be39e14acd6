#include "rules/quest_state.h"

#include "rules/legal_moves.h"

namespace rookling {

QuestState::QuestState(std::uint32_t seed, const Position& start) : m_seed(seed)
{
    for (const Color color : allColors) {
        deal(color, start);
    }
}

QuestState QuestState::after(const Position& position, Move move) const
{
    const Color mover = position.sideToMove();
    const Position board = position.after(move);
    QuestState next = *this;
    Quest& own = next.m_quests[mover];
    own.news = Quest::News::None;
    next.m_quests[opposite(mover)].news = Quest::News::None;

    ++own.idleMoves;
    if (own.card && countsTowards(*own.card, position, move)) {
        own.idleMoves = 0;
        own.news = Quest::News::Progressed;
        if (++own.progress == own.card->count) {
            ++own.crowns;
            own.news = Quest::News::Finished;
            next.deal(mover, board);
        }
    }
    for (const Color color : {mover, opposite(mover)}) {
        Quest& quest = next.m_quests[color];
        const std::optional<QuestCard> held = quest.card;
        if (!held || quest.idleMoves >= questPatience || !canFinish(*held, quest.progress, board, color)) {
            next.deal(color, board);
            quest.news = quest.card == held ? quest.news : Quest::News::Replaced;
        }
    }
    return next;
}

std::optional<Outcome> QuestState::outcome(const Position& position, const RuleSet& rules) const
{
    const int lead = of(Color::White).crowns - of(Color::Black).crowns;
    const Color leader = lead > 0 ? Color::White : Color::Black;
    if (of(leader).crowns >= crownsToWin) {
        return Outcome{Ending::FiveCrowns, leader};
    }
    if (countLegalMoves(position, rules) > 0) {
        return std::nullopt;
    }
    return lead == 0 ? Outcome{Ending::NoMoves} : Outcome{Ending::MoreCrowns, leader};
}

void QuestState::deal(Color color, const Position& position)
{
    const QuestDeck deck = shuffledQuestDeck(m_seed);
    Quest& quest = m_quests[color];
    quest = {.crowns = quest.crowns, .news = quest.news};
    for (std::size_t tries = 0; tries < deck.size() && !quest.card && quest.crowns < crownsToWin; ++tries) {
        const QuestCard card = deck.at(m_turnedUp++ % deck.size());
        if (card != m_quests[opposite(color)].card && canFinish(card, 0, position, color)) {
            quest.card = card;
        }
    }
}

} // namespace rookling
