#pragma once

#include "rules/outcome.h"
#include "rules/quest_card.h"

namespace rookling {

inline constexpr int crownsToWin = 5;
/// After this many own moves in a row that did not count, a card is replaced for free.
inline constexpr int questPatience = 12;

/// What one player holds.
struct Quest {
    /// What the last move, by either side, did to this player's card.
    enum class News : std::uint8_t { None, Progressed, Finished, Replaced };

    /// Nothing once the player has won, or while no card of the deck could be finished.
    std::optional<QuestCard> card = std::nullopt;
    /// The moves that have counted towards this card.
    int progress = 0;
    int crowns = 0;
    int idleMoves = 0;
    News news = News::None;

    friend bool operator==(const Quest&, const Quest&) = default;
};

/// The cards and crowns that go with one position: a small value, so that undo only drops it.
class QuestState {
public:
    /// Deals a card to White and one to Black.
    QuestState(std::uint32_t seed, const Position& start);

    const Quest& of(Color color) const { return m_quests[color]; }
    /// The state after a legal `move` in `position`.
    QuestState after(const Position& position, Move move) const;
    /// How the game has ended, if it has, with these crowns and `position` on the board.
    std::optional<Outcome> outcome(const Position& position, const RuleSet& rules) const;

    friend bool operator==(const QuestState&, const QuestState&) = default;

private:
    void deal(Color color, const Position& position);

    std::uint32_t m_seed;
    /// How many cards have been turned up. After the last, the deck starts again.
    std::size_t m_turnedUp = 0;
    ByColor<Quest> m_quests;
};

} // namespace rookling
