#include "pages/editor/draft.h"

#include "rules/setup.h"

namespace rookling {

Draft::Draft(const Variant& variant)
    : m_variant(&variant), m_pieces(variant.start),
      m_barredCastlings(possibleCastlings() - variant.start.castlingRooks())
{
}

void Draft::setVariant(const Variant& variant)
{
    if (position() == m_variant->start) {
        *this = Draft(variant);
    }
    m_variant = &variant;
}

Position Draft::position() const
{
    Position position = m_pieces;
    position.setCastlingRooks(possibleCastlings() - m_barredCastlings);
    return position;
}

void Draft::put(Square square, std::optional<Piece> piece)
{
    m_pieces.remove(square);
    if (piece) {
        m_pieces.put(square, *piece);
    }
}

void Draft::move(Square from, Square to)
{
    const std::optional<Piece> piece = m_pieces.pieceAt(from);
    put(from, std::nullopt);
    put(to, piece);
}

void Draft::clear()
{
    m_pieces = Position();
    m_barredCastlings = {};
}

void Draft::restart()
{
    *this = Draft(*m_variant);
}

SquareSet Draft::possibleCastlings() const
{
    Position hopeful = m_pieces;
    hopeful.setCastlingRooks(Position::standardStart().castlingRooks());
    return normalized(hopeful, m_variant->rules).castlingRooks();
}

} // namespace rookling
