#include "rules/refusal.h"

#include "rules/legal_moves.h"
#include "rules/move_generator.h"

#include <cstdlib>

namespace rookling {
namespace {

using enum RefusalReason;

/// Where the piece on `from` could go if no king had to be kept safe.
SquareSet reachOf(const Position& position, Square from)
{
    const Piece piece = *position.pieceAt(from);
    const SquareSet attacks = attacksOf(piece, from, position.occupied());
    if (piece.type != PieceType::Pawn) {
        return attacks - position.pieces(piece.color);
    }
    SquareSet steps = forward(piece.color, from) - position.occupied();
    if (relativeRank(piece.color, from) == 1) {
        steps |= forward(piece.color, steps) - position.occupied();
    }
    return steps | (attacks & position.pieces(opposite(piece.color)));
}

/// Whether the pawn on `square` came there by a double step.
bool arrivedByDoubleStep(const Game& game, Square square)
{
    const auto& moves = game.moves();
    const auto arrival =
        std::find_if(moves.rbegin(), moves.rend(), [square](Move move) { return move.to() == square; });
    return arrival != moves.rend() && std::abs(rankOf(arrival->from()) - rankOf(square)) == 2;
}

class Explainer {
public:
    Explainer(const Game& game, const MoveRequest& request)
        : m_game(game), m_position(game.position()), m_us(m_position.sideToMove()), m_from(request.from),
          m_to(request.to), m_asksPromotion(request.promotion.has_value())
    {
    }

    std::optional<Refusal> beforeLookingAtTheTarget() const
    {
        if (m_game.isOver()) {
            return refuse(GameOver);
        }
        if (!m_position.pieceAt(m_from)) {
            return refuse(EmptySquare);
        }
        if (!m_position.pieces(m_us).contains(m_from)) {
            return refuse(NotYourTurn);
        }
        if (const SquareSet free = m_game.freePieces(); !free.contains(m_from)) {
            return Refusal{NoCard, m_from, m_to, {}, {}, free};
        }
        return std::nullopt;
    }

    Refusal explain() const
    {
        if (auto refusal = beforeLookingAtTheTarget()) {
            return *refusal;
        }
        if (m_game.findMove({m_from, m_to, m_asksPromotion ? std::nullopt : std::optional(PieceType::Queen)})) {
            return refuse(m_asksPromotion ? NoPromotion : PromotionNeeded);
        }
        if (asksForCastling()) {
            return explainCastling();
        }
        if (m_position.pieces(m_us).contains(m_to)) {
            return refuse(OwnPiece, m_to);
        }
        const std::optional<Refusal> refusal = movesA(PieceType::Pawn) ? explainPawn() : explainPiece();
        if (!refusal && m_us == Color::Black && m_game.rules().errands.blackOnlyRuns) {
            return refuse(OnlyRuns, m_to);
        }
        return refusal ? *refusal : explainKingSafety();
    }

private:
    Refusal refuse(RefusalReason reason, SquareSet culprits = {}) const { return {reason, m_from, m_to, culprits}; }

    Refusal refuseWithShape(RefusalReason reason, SquareSet culprits = {}) const
    {
        return {reason, m_from, m_to, culprits, {}, reachOf(m_position, m_from)};
    }

    Refusal refuseForAttack(RefusalReason reason, std::vector<Attack> attacks) const
    {
        return {reason, m_from, m_to, {}, std::move(attacks)};
    }

    bool movesA(PieceType type) const { return m_position.pieces(type).contains(m_from); }

    bool asksForCastling() const
    {
        const bool twoFiles = movesA(PieceType::King) && m_from == relativeTo(m_us, Square::E1) &&
                              rankOf(m_to) == rankOf(m_from) && std::abs(fileOf(m_to) - fileOf(m_from)) == 2;
        return twoFiles || castlingGestures(m_position, m_from).contains(m_to);
    }

    Refusal explainCastling() const
    {
        const Switches& switches = m_game.rules().switches;
        const CastlingPath path = CastlingPath::towards(m_to);
        if (!switches.castling) {
            return refuseWithShape(CastlingOff);
        }
        if (!m_position.castlingRooks().contains(path.rookFrom)) {
            return refuse(CastlingPiecesMoved, {path.kingFrom, path.rookFrom});
        }
        if (const SquareSet blockers = between(m_from, path.rookFrom) & m_position.occupied(); blockers.any()) {
            return refuse(CastlingBlocked, blockers);
        }
        if (const SquareSet attackers = m_position.kingAttackers(m_us); attackers.any()) {
            return refuseForAttack(CastlingUnderAttack, attacksOn(m_from, attackers));
        }
        std::vector<Attack> attacks;
        for (const Square square : squaresToKeepSafe(path, switches)) {
            for (const Square attacker : m_position.attackers(square, opposite(m_us))) {
                attacks.push_back({attacker, square});
            }
        }
        return refuseForAttack(CastlingThroughAttack, attacks);
    }

    std::optional<Refusal> explainPawn() const
    {
        if (pawnAttacks(m_us, m_from).contains(m_to)) {
            return explainPawnCapture();
        }
        const int steps = relativeRank(m_us, m_to) - relativeRank(m_us, m_from);
        if (fileOf(m_to) != fileOf(m_from) || steps < 1 || steps > 2) {
            return refuseWithShape(WrongShape);
        }
        if (steps == 2 && relativeRank(m_us, m_from) != 1) {
            return refuseWithShape(PawnAlreadyMoved);
        }
        if (m_position.pieceAt(m_to)) {
            return refuse(PawnBlocked, m_to);
        }
        return explainPath();
    }

    std::optional<Refusal> explainPawnCapture() const
    {
        if (m_position.pieceAt(m_to)) {
            return std::nullopt;
        }
        const Square neighbour = squareAt(fileOf(m_to), rankOf(m_from));
        const bool besideEnemyPawn =
            relativeRank(m_us, m_from) == 4 && m_position.pieces(opposite(m_us), PieceType::Pawn).contains(neighbour);
        if (!besideEnemyPawn) {
            return refuseWithShape(PawnNeedsCapture);
        }
        const bool doubleStepped = arrivedByDoubleStep(m_game, neighbour);
        if (!m_game.rules().switches.enPassant) {
            // With no moves to look at, the start position cannot say how the neighbour came: it may have been just
            // now.
            const bool looksLikeEnPassant = doubleStepped || m_game.plyCount() == 0;
            return looksLikeEnPassant ? refuseWithShape(EnPassantOff, neighbour) : refuseWithShape(PawnNeedsCapture);
        }
        if (m_position.enPassant() == m_to || (doubleStepped && m_game.moves().back().to() == neighbour)) {
            return std::nullopt; // In time, so only the king's safety can forbid it.
        }
        const bool missedAtStart =
            m_game.start().enPassant() == m_to && std::ranges::count(m_game.moves(), neighbour, &Move::to) == 0;
        return doubleStepped || missedAtStart ? refuseWithShape(EnPassantTooLate, neighbour)
                                              : refuseWithShape(PawnNeedsCapture);
    }

    std::optional<Refusal> explainPiece() const
    {
        if (!attacksOf(*m_position.pieceAt(m_from), m_from, {}).contains(m_to)) {
            return refuseWithShape(WrongShape);
        }
        return explainPath();
    }

    std::optional<Refusal> explainPath() const
    {
        const SquareSet blockers = between(m_from, m_to) & m_position.occupied();
        return blockers.any() ? std::optional(refuse(PathBlocked, blockers)) : std::nullopt;
    }

    Refusal explainKingSafety() const
    {
        const bool enPassant = movesA(PieceType::Pawn) && fileOf(m_from) != fileOf(m_to) && !m_position.pieceAt(m_to);
        const Position after =
            m_position.after(Move(m_from, m_to, enPassant ? Move::Kind::EnPassant : Move::Kind::Ordinary));
        const SquareSet attackers = after.kingAttackers(m_us);
        if (attackers.empty()) {
            return refuse(NoPromotion); // Only a promotion to a pawn or a king comes this far.
        }
        RefusalReason reason = m_position.kingAttackers(m_us).any() ? StillInCheck : Pinned;
        if (movesA(PieceType::King)) {
            reason = KingIntoCheck;
        }
        return refuseForAttack(reason, attacksOn(*after.king(m_us), attackers));
    }

    const Game& m_game;
    const Position& m_position;
    Color m_us;
    Square m_from;
    Square m_to;
    bool m_asksPromotion;
};

} // namespace

std::vector<Attack> attacksOn(Square target, SquareSet attackers)
{
    std::vector<Attack> attacks;
    for (const Square attacker : attackers) {
        attacks.push_back({attacker, target});
    }
    return attacks;
}

Refusal explainRefusal(const Game& game, const MoveRequest& request)
{
    return Explainer(game, request).explain();
}

std::optional<Refusal> explainStuckPiece(const Game& game, Square square)
{
    if (auto refusal = Explainer(game, {square, square}).beforeLookingAtTheTarget()) {
        return refusal;
    }
    if (std::ranges::count(game.legalMoves(), square, &Move::from) > 0) {
        return std::nullopt;
    }
    const Position& position = game.position();
    const Piece piece = *position.pieceAt(square);
    const SquareSet reach = reachOf(position, square);
    if (reach.empty()) {
        return piece.type == PieceType::Pawn
                   ? Refusal{PawnBlocked, square, square, forward(piece.color, square)}
                   : Refusal{PathBlocked, square, square, attacksOf(piece, square, position.occupied())};
    }
    Refusal refusal = explainRefusal(game, {square, reach.first()});
    if (piece.type == PieceType::King) {
        for (const Square target : reach - reach.first()) {
            refusal.attacks.push_back(explainRefusal(game, {square, target}).attacks.front());
        }
    }
    refusal.to = square;
    return refusal;
}

} // namespace rookling
