#include "computer/occasion.h"

#include "computer/geometry.h"
#include "help/exchange.h"
#include "help/king_safety.h"

namespace rookling {
namespace {

bool isKeptAtTheEdge(const Game& game)
{
    const auto isAtEdge = [](Square square) {
        return linesFromEdge(fileOf(square)) * linesFromEdge(rankOf(square)) == 0;
    };
    const SquareSet army = game.position().pieces(game.position().sideToMove());
    return game.rules().hasCheck() && !army.hasSeveral() && std::ranges::all_of(game.legalMoves(), isAtEdge, &Move::to);
}

bool isWorthAdmiring(const Game& game, Move move)
{
    const Position& after = game.position();
    SquareSet threatened;
    for (const Attack& threat : threatsAgainst(after, game.rules(), after.sideToMove())) {
        threatened |= threat.from == move.to() ? SquareSet(threat.to) : SquareSet();
    }
    if (after.kingAttackers(after.sideToMove()).contains(move.to())) {
        threatened |= after.pieces(after.sideToMove(), PieceType::King);
    }
    const bool isSpecial = move.kind() == Move::Kind::Castling || move.promotion() || threatened.hasSeveral();
    return isSpecial && winningCaptures(after, game.rules()).empty() && !findWinAtOnce(after, game.rules());
}

bool givesAPieceAway(const Game& game)
{
    const std::optional<Risk> risk =
        pieceGivenAway(game.positionAt(game.plyCount() - 1), game.rules(), game.moves().back());
    return risk && risk->piece != PieceType::Pawn;
}

bool attacksKing(const Game& game)
{
    return game.rules().kingDecides() && game.position().kingAttackers(game.position().sideToMove()).any();
}

} // namespace

std::optional<Feeling> feelingIn(const Game& game, Color own)
{
    if (game.plyCount() == 0) {
        return std::nullopt;
    }
    const bool isOwnMove = game.position().sideToMove() != own;
    if (attacksKing(game)) {
        return isOwnMove ? Feeling::Pleased : Feeling::Worried;
    }
    if (game.positionAt(game.plyCount() - 1).capturedBy(game.moves().back())) {
        return isOwnMove ? Feeling::Pleased : Feeling::Surprised;
    }
    return givesAPieceAway(game) ? std::optional(isOwnMove ? Feeling::Worried : Feeling::Surprised) : std::nullopt;
}

std::optional<Occasion> occasionIn(const Game& game, Color own)
{
    if (const std::optional<Outcome> outcome = game.outcome()) {
        return outcome->winner == opposite(own) ? Occasion::Beaten : Occasion::Thanks;
    }
    if (game.plyCount() == 0) {
        return std::nullopt;
    }
    const Position& before = game.positionAt(game.plyCount() - 1);
    const Move move = game.moves().back();
    const std::optional<Piece> victim = before.capturedBy(move);
    const bool winsAPiece = victim && victim->type != PieceType::Pawn && exchangeValue(before, game.rules(), move) > 0;
    if (winsAPiece) {
        return before.sideToMove() == own ? Occasion::TookPiece : Occasion::LostPiece;
    }
    if (before.sideToMove() == own) {
        return feelingIn(game, own) == Feeling::Worried ? std::optional(Occasion::Slipped) : std::nullopt;
    }
    if (isWorthAdmiring(game, move)) {
        return Occasion::GoodMove;
    }
    if (isKeptAtTheEdge(game)) {
        return Occasion::Cornered;
    }
    return attacksKing(game) ? std::optional(Occasion::Checked) : std::nullopt;
}

} // namespace rookling
