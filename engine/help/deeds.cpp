#include "help/deeds.h"

#include "help/exchange.h"

namespace rookling {

Deeds deedsOfMove(const Position& position, const RuleSet& rules, Move move)
{
    const Position after = position.after(move);
    const SquareSet checkers = rules.hasCheck() ? after.kingAttackers(after.sideToMove()) : SquareSet();
    const std::optional<Outcome> outcome = outcomeOf(after, rules);
    const bool mates = outcome && outcome->ending == Ending::Checkmate;

    Deeds deeds;
    const auto note = [&deeds](Deed deed, bool done) {
        if (done) {
            deeds.insert(deed);
        }
    };
    note(Deed::Capture, position.capturedBy(move).has_value());
    note(Deed::Check, checkers.any());
    note(Deed::Castling, move.kind() == Move::Kind::Castling);
    note(Deed::Promotion, move.kind() == Move::Kind::Promotion);
    note(Deed::EnPassant, move.kind() == Move::Kind::EnPassant);
    note(Deed::KingCapture, outcome && outcome->ending == Ending::KingCaptured);
    note(Deed::Checkmate, mates);
    note(Deed::KnightMate, mates && (checkers & after.pieces(PieceType::Knight)).any());
    // In a little game pieces line up by chance, long before she has heard of a pin.
    for (const Tactic& tactic : rules.kingDecides() ? tacticsOf(position, rules, move) : std::vector<Tactic>()) {
        note(Deed::Fork, tactic.kind == Tactic::Kind::Fork);
        note(Deed::Pin, tactic.kind == Tactic::Kind::Pin);
        note(Deed::Skewer, tactic.kind == Tactic::Kind::Skewer);
        note(Deed::DiscoveredAttack, tactic.kind == Tactic::Kind::DiscoveredAttack);
        note(Deed::BackRankMate, tactic.kind == Tactic::Kind::BackRankMate);
    }
    return deeds;
}

Deeds deedsOfEnding(const Game& game, Color side)
{
    const std::optional<Outcome> outcome = game.outcome();
    if (!outcome || outcome->winner != side || !game.rules().kingDecides()) {
        return {};
    }
    // Points are counted after the winner's own moves, so that the first half of a trade is not falling behind.
    const int farBehind = std::min(0, pointLead(game.start(), side)) - pointValue(PieceType::Rook);
    for (int ply = 1; ply <= game.plyCount(); ++ply) {
        if (game.positionAt(ply).sideToMove() != side && pointLead(game.positionAt(ply), side) <= farBehind) {
            return {Deed::Comeback};
        }
    }
    return {};
}

Deeds deedsOfGame(const Game& game, Color side)
{
    Deeds deeds = deedsOfEnding(game, side);
    for (int ply = 0; ply < game.plyCount(); ++ply) {
        if (game.positionAt(ply).sideToMove() == side) {
            deeds.merge(deedsOfMove(game.positionAt(ply), game.rules(), game.moveAt(ply)));
        }
    }
    return deeds;
}

} // namespace rookling
