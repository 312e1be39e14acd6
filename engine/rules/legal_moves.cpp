#include "rules/legal_moves.h"

#include "rules/instructions.h"
#include "rules/lookup.h"
#include "rules/move_generator.h"
#include "rules/outcome.h"

namespace rookling {
namespace {

class Lister {
public:
    /// Promotions and en passant are always listed; other moves only if they land on `wanted`.
    Lister(MoveList& moves, SquareSet wanted) : m_moves(moves), m_wanted(wanted) {}

    void piece(Square from, SquareSet targets)
    {
        for (const Square to : targets& m_wanted) {
            m_moves.add(Move(from, to));
        }
    }

    void pawns(SquareSet targets, int step)
    {
        for (const Square to : targets& m_wanted) {
            m_moves.add(Move(origin(to, step), to));
        }
    }

    void promotions(SquareSet targets, int step)
    {
        for (const Square to : targets) {
            for (const PieceType type : promotionTypes) {
                m_moves.add(Move(origin(to, step), to, type));
            }
        }
    }

    void special(Move move)
    {
        if (move.kind() == Move::Kind::EnPassant || m_wanted.contains(move.to())) {
            m_moves.add(move);
        }
    }

private:
    static Square origin(Square to, int step) { return static_cast<Square>(static_cast<int>(to) - step); }

    MoveList& m_moves;
    SquareSet m_wanted;
};

struct Counter {
    int count = 0;

    void piece(Square /*from*/, SquareSet targets) { count += targets.size(); }
    void pawns(SquareSet targets, int /*step*/) { count += targets.size(); }
    void promotions(SquareSet targets, int /*step*/) { count += 4 * targets.size(); }
    void special(Move /*move*/) { ++count; }
};

ROOKLING_INLINE MoveList listMoves(const Position& position, const RuleSet& rules, SquareSet targets)
{
    MoveList moves;
    if (!goalReached(position, rules)) {
        Lister lister(moves, targets);
        generateMoves(position, rules, lister);
    }
    return moves;
}

ROOKLING_INLINE int countMoves(const Position& position, const RuleSet& rules)
{
    Counter counter;
    if (!goalReached(position, rules)) {
        generateMoves(position, rules, counter);
    }
    return counter.count;
}

ROOKLING_INLINE std::uint64_t countReplies(const Position& position, const RuleSet& rules, const MoveList& moves)
{
    std::uint64_t replies = 0;
    for (const Move move : moves) {
        replies += static_cast<std::uint64_t>(countMoves(position.after(move), rules));
    }
    return replies;
}

} // namespace

MoveList legalMovesOnto(const Position& position, const RuleSet& rules, SquareSet targets)
{
    return instructions::runFastest<listMoves>(position, rules, targets);
}

MoveList legalMoves(const Position& position, const RuleSet& rules)
{
    return legalMovesOnto(position, rules, SquareSet::all());
}

MoveList legalCapturesAndPromotions(const Position& position, const RuleSet& rules)
{
    return legalMovesOnto(position, rules, position.occupied());
}

int countLegalMoves(const Position& position, const RuleSet& rules)
{
    return instructions::runFastest<countMoves>(position, rules);
}

SquareSet castlingGestures(const Position& position, Square from)
{
    const Color us = position.sideToMove();
    if (from != relativeTo(us, Square::E1) || position.king(us) != from) {
        return {};
    }
    return position.pieces(us, PieceType::Rook) & SquareSet{relativeTo(us, Square::A1), relativeTo(us, Square::H1)};
}

std::optional<Move> findLegalMove(const Position& position, const RuleSet& rules, const MoveRequest& request)
{
    const bool ontoRook = castlingGestures(position, request.from).contains(request.to);
    const Square to = ontoRook ? CastlingPath::towards(request.to).kingTo : request.to;
    return firstThat(legalMoves(position, rules), [&](Move move) {
        return move.from() == request.from && move.to() == to && move.promotion() == request.promotion;
    });
}

bool isInCheck(const Position& position, const RuleSet& rules)
{
    return rules.hasCheck() && position.kingAttackers(position.sideToMove()).any();
}

std::uint64_t perft(const Position& position, const RuleSet& rules, int depth)
{
    if (depth <= 1) {
        return depth == 1 ? static_cast<std::uint64_t>(countLegalMoves(position, rules)) : 1;
    }
    const MoveList moves = legalMoves(position, rules);
    if (depth == 2) {
        return instructions::runFastest<countReplies>(position, rules, moves);
    }
    std::uint64_t leaves = 0;
    for (const Move move : moves) {
        leaves += perft(position.after(move), rules, depth - 1);
    }
    return leaves;
}

} // namespace rookling
