#include "help/king_safety.h"

#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"

namespace rookling {

bool winsAtOnce(const Position& position, const RuleSet& rules, Move move)
{
    const std::optional<Outcome> outcome = outcomeOf(position.after(move), rules);
    return outcome && outcome->winner == position.sideToMove();
}

std::optional<Move> findWinAtOnce(const Position& position, const RuleSet& rules)
{
    return firstThat(legalMoves(position, rules), [&](Move move) { return winsAtOnce(position, rules, move); });
}

std::vector<Attack> attacksOnKing(const Position& position, Color color)
{
    const std::optional<Square> king = position.king(color);
    return king ? attacksOn(*king, position.kingAttackers(color)) : std::vector<Attack>();
}

WaysOut waysOutOfCheck(const Position& position, const RuleSet& rules)
{
    const SquareSet checkers = position.kingAttackers(position.sideToMove());
    WaysOut ways;
    for (const Move move : legalMoves(position, rules)) {
        if (checkers.contains(move.captureSquare())) {
            ways.captures.push_back(move);
        } else if (position.typeAt(move.from()) == PieceType::King) {
            ways.kingMoves.push_back(move);
        } else {
            ways.blocks.push_back(move);
        }
    }
    return ways;
}

KingCage cageAroundKing(const Position& position)
{
    const Color us = position.sideToMove();
    const std::optional<Square> king = position.king(us);
    if (!king) {
        return {};
    }
    KingCage cage{{}, kingAttacks(*king) & position.pieces(us)};
    for (const Square square : kingAttacks(*king) - cage.ownPieces) {
        // The king is lifted: it cannot escape along the line that attacks it.
        const SquareSet guards = position.attackers(square, opposite(us), position.occupied() - *king);
        if (guards.any()) {
            cage.guards.push_back({guards.first(), square});
        }
    }
    return cage;
}

bool couldWinAtOnce(const Game& game, int ply)
{
    return std::ranges::any_of(game.movesAt(ply),
                               [&](Move move) { return winsAtOnce(game.positionAt(ply), game.rules(), move); });
}

std::vector<MissedCapture> missedKingCaptures(const Game& game)
{
    std::vector<MissedCapture> missed;
    for (int ply = 0; game.rules().kings == KingRule::CaptureWins && ply < game.plyCount(); ++ply) {
        const Position& position = game.positionAt(ply);
        std::vector<Attack> attacks = attacksOnKing(position, opposite(position.sideToMove()));
        std::erase_if(attacks, [&](const Attack& each) { return !game.freePiecesAt(ply).contains(each.from); });
        if (!attacks.empty() && game.moveAt(ply).to() != attacks.front().to) {
            missed.push_back({ply, attacks.front()});
        }
    }
    return missed;
}

} // namespace rookling
