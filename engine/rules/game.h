#pragma once

#include "rules/piece_cards.h"
#include "rules/quest_state.h"

#include <vector>

namespace rookling {

/// One game: its rules, every position so far, and how it ended.
class Game {
public:
    /// `start` must be a position that findProblem() accepts.
    explicit Game(const Position& start = Position::standardStart(), const RuleSet& rules = {});

    const RuleSet& rules() const { return m_rules; }
    const Position& start() const { return m_positions.front(); }
    const Position& position() const { return m_positions.back(); }
    /// The position after `ply` moves, from 0 to plyCount().
    const Position& positionAt(int ply) const { return m_positions.at(static_cast<std::size_t>(ply)); }
    /// The move that was played in positionAt(ply).
    Move moveAt(int ply) const { return m_moves.at(static_cast<std::size_t>(ply)); }
    const std::vector<Move>& moves() const { return m_moves; }
    int plyCount() const { return static_cast<int>(m_moves.size()); }
    /// The game as it was after `ply` moves.
    Game upTo(int ply) const;
    /// The cards and crowns after `ply` moves, or null in a game without cards. Valid until the game changes.
    const QuestState* questsAt(int ply) const;
    const QuestState* quests() const { return questsAt(plyCount()); }
    /// The piece cards after `ply` moves, or null in a game without them. Valid until the game changes.
    const Hands* handsAt(int ply) const;
    /// The pieces of the side to move that no card holds back after `ply` moves.
    SquareSet freePiecesAt(int ply) const;
    SquareSet freePieces() const { return freePiecesAt(plyCount()); }
    /// What could be played after `ply` moves.
    MoveList movesAt(int ply) const;

    /// None once the game is over.
    MoveList legalMoves() const;
    /// The moves that playOn() accepts.
    MoveList movesToPlayOn() const;
    std::optional<Move> findMove(const MoveRequest& request) const;

    std::optional<Outcome> outcome() const;
    bool isOver() const { return outcome().has_value(); }
    /// The draws that may be claimed now: Ending::FiftyMoves and Ending::ThreefoldRepetition.
    std::vector<Ending> claims() const;
    /// How often the present position has stood on the board, this time included.
    int repetitions() const;
    /// The outcome given to conclude(), if any.
    const std::optional<Outcome>& conclusion() const { return m_conclusion; }

    /// Plays `move` if it is legal and the game is not over.
    bool play(Move move);
    /// Like play(), but goes on past a draw by material or counting, as people at a real board do.
    bool playOn(Move move);
    /// Ends the game for a reason that is not on the board: resignation, agreement, a claim or time.
    void conclude(Outcome outcome) { m_conclusion = outcome; }
    /// Takes back the conclusion if there is one, else the last move. False if there is neither.
    bool undo();

private:
    RuleSet m_rules;
    std::vector<Position> m_positions;
    std::vector<Move> m_moves;
    /// One for each position, or none.
    std::vector<QuestState> m_quests;
    std::vector<Hands> m_hands;
    std::optional<Outcome> m_conclusion;
};

} // namespace rookling
