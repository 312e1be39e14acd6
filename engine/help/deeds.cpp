#include "help/deeds.h"

#include "help/tactics.h"

namespace rookling {
namespace {

int pointsAhead(const Position& position, Color side)
{
    int points = 0;
    for (const Square square : position.occupied()) {
        points += pointValue(position.typeAt(square)) * (position.pieces(side).contains(square) ? 1 : -1);
    }
    return points;
}

std::optional<Deed> deedOfTactic(Tactic::Kind kind)
{
    switch (kind) {
    case Tactic::Kind::Fork: return Deed::Fork;
    case Tactic::Kind::Pin: return Deed::Pin;
    case Tactic::Kind::Skewer: return Deed::Skewer;
    case Tactic::Kind::DiscoveredAttack: return Deed::DiscoveredAttack;
    case Tactic::Kind::BackRankMate: return Deed::BackRankMate;
    default: return std::nullopt;
    }
}

} // namespace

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
        if (const std::optional<Deed> deed = deedOfTactic(tactic.kind)) {
            deeds.insert(*deed);
        }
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
    const int farBehind = std::min(0, pointsAhead(game.start(), side)) - pointValue(PieceType::Rook);
    for (int ply = 1; ply <= game.plyCount(); ++ply) {
        if (game.positionAt(ply).sideToMove() != side && pointsAhead(game.positionAt(ply), side) <= farBehind) {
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
