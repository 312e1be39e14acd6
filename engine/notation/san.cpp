#include "notation/san.h"

#include "notation/coordinates.h"
#include "rules/legal_moves.h"

namespace rookling {
namespace {

/// As much of the origin as tells the move from its rivals: the file if that does, else the rank, else both.
std::string disambiguation(const Position& position, const RuleSet& rules, Move move)
{
    SquareSet rivals;
    for (const Move other : legalMoves(position, rules)) {
        if (other.to() == move.to() && other.from() != move.from() &&
            position.typeAt(other.from()) == position.typeAt(move.from())) {
            rivals |= other.from();
        }
    }
    if (rivals.empty()) {
        return {};
    }
    std::string origin = squareName(move.from());
    if ((rivals & SquareSet::file(fileOf(move.from()))).empty()) {
        return origin.substr(0, 1);
    }
    return (rivals & SquareSet::rank(rankOf(move.from()))).empty() ? origin.substr(1) : origin;
}

std::string withoutCheckSign(const Position& position, const RuleSet& rules, Move move)
{
    if (move.kind() == Move::Kind::Castling) {
        return fileOf(move.to()) > fileOf(move.from()) ? "O-O" : "O-O-O";
    }
    const PieceType type = position.typeAt(move.from());
    const bool captures = position.capturedBy(move).has_value();
    std::string text;
    if (type != PieceType::Pawn) {
        text = pieceLetter(type) + disambiguation(position, rules, move);
    } else if (captures) {
        text = squareName(move.from()).front();
    }
    text += (captures ? "x" : "") + squareName(move.to());
    if (const std::optional<PieceType> promotion = move.promotion()) {
        text += {'=', pieceLetter(*promotion)};
    }
    return text;
}

} // namespace

std::string toSan(const Position& position, const RuleSet& rules, Move move)
{
    std::string text = withoutCheckSign(position, rules, move);
    if (const Position after = position.after(move); isInCheck(after, rules)) {
        text += countLegalMoves(after, rules) == 0 ? '#' : '+';
    }
    return text;
}

} // namespace rookling
