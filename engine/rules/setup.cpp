#include "rules/setup.h"

#include "rules/attacks.h"
#include "rules/legal_moves.h"

namespace rookling {
namespace {

using Kind = SetupProblem::Kind;

std::optional<SetupProblem> findKingProblem(const Position& position, const RuleSet& rules, Color color)
{
    const SquareSet kings = position.pieces(color, PieceType::King);
    if (rules.kings == KingRule::NoKings && kings.any()) {
        return SetupProblem{Kind::KingNotAllowed, color, kings};
    }
    if (kings.hasSeveral()) {
        return SetupProblem{Kind::ExtraKing, color, kings};
    }
    // One missing king is how a game of Capture the King ends, so that position can be read back.
    const bool needsKing =
        rules.hasCheck() || (rules.kings == KingRule::CaptureWins && position.pieces(PieceType::King).empty());
    if (needsKing && kings.empty()) {
        return SetupProblem{Kind::MissingKing, color};
    }
    return std::nullopt;
}

std::optional<SetupProblem> findArmyProblem(const Position& position, const RuleSet& rules, Color color)
{
    const SquareSet pawns = position.pieces(color, PieceType::Pawn);
    SquareSet forbidden = farRank(opposite(color));
    if (rules.farRank == FarRankRule::Promotes) {
        forbidden |= farRank(color);
    }
    if ((pawns & forbidden).any()) {
        return SetupProblem{Kind::PawnOnBackRank, color, pawns & forbidden};
    }
    if (pawns.size() > 8) {
        return SetupProblem{Kind::TooManyPawns, color, pawns};
    }
    if (position.pieces(color).size() > 16) {
        return SetupProblem{Kind::TooManyPieces, color, position.pieces(color)};
    }
    return std::nullopt;
}

SquareSet supportedCastlingRooks(const Position& position)
{
    SquareSet rooks;
    for (const Color color : allColors) {
        if (position.king(color) == relativeTo(color, Square::E1)) {
            rooks |= position.pieces(color, PieceType::Rook) &
                     SquareSet{relativeTo(color, Square::A1), relativeTo(color, Square::H1)};
        }
    }
    return rooks;
}

bool canPlayEnPassant(const Position& position, const RuleSet& rules, Square target)
{
    const Color us = position.sideToMove();
    const bool followsDoubleStep =
        relativeRank(us, target) == 5 && ((forward(us, target) | target) & position.occupied()).empty() &&
        (forward(opposite(us), target) & position.pieces(opposite(us), PieceType::Pawn)).any();
    return followsDoubleStep &&
           std::ranges::count(legalCapturesAndPromotions(position, rules), Move::Kind::EnPassant, &Move::kind) > 0;
}

} // namespace

std::optional<SetupProblem> findProblem(const Position& position, const RuleSet& rules)
{
    for (const Color color : allColors) {
        if (auto problem = findKingProblem(position, rules, color)) {
            return problem;
        }
        if (auto problem = findArmyProblem(position, rules, color)) {
            return problem;
        }
    }
    if (position.occupied().empty()) {
        return SetupProblem{Kind::NoPieces};
    }
    const Color waiting = opposite(position.sideToMove());
    if (const SquareSet attackers = position.kingAttackers(waiting); rules.hasCheck() && attackers.any()) {
        return SetupProblem{Kind::WaitingKingInCheck, waiting, attackers | position.pieces(waiting, PieceType::King)};
    }
    return std::nullopt;
}

Position normalized(Position position, const RuleSet& rules)
{
    position.setCastlingRooks(position.castlingRooks() & supportedCastlingRooks(position));
    if (const std::optional<Square> target = position.enPassant();
        target && !canPlayEnPassant(position, rules, *target)) {
        position.setEnPassant(std::nullopt);
    }
    return position;
}

Position withHeadStart(Position position, Color giver, SquareSet squares)
{
    const SquareSet removable = position.pieces(giver) - position.pieces(PieceType::King);
    for (const Square square : squares) {
        if (removable.contains(relativeTo(giver, square))) {
            position.remove(relativeTo(giver, square));
        }
    }
    position.setCastlingRooks(position.castlingRooks() & supportedCastlingRooks(position));
    return position;
}

} // namespace rookling
