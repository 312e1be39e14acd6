#include "table/move_table.h"

#include "coach/words/play_remarks.h"
#include "content/text.h"
#include "notation/san.h"

namespace rookling {

void MoveTable::setGame(const Game& game)
{
    if (game.moves() != m_game.moves() || game.start() != m_game.start() || game.rules() != m_game.rules()) {
        beginResetModel();
        m_game = game;
        endResetModel();
    }
}

std::optional<int> MoveTable::plyAfter(const QModelIndex& index) const
{
    const int ply = 2 * index.row() + index.column() + 1 - emptyCells();
    return index.isValid() && ply >= 1 && ply <= m_game.plyCount() ? std::optional(ply) : std::nullopt;
}

QModelIndex MoveTable::indexLeadingTo(int ply) const
{
    const int cell = ply - 1 + emptyCells();
    return ply > 0 ? index(cell / 2, cell % 2) : QModelIndex();
}

Piece MoveTable::pieceMoved(const QModelIndex& index) const
{
    const int ply = *plyAfter(index) - 1;
    return *m_game.positionAt(ply).pieceAt(m_game.moveAt(ply).from());
}

int MoveTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_game.plyCount() == 0 ? 0 : (m_game.plyCount() + emptyCells() + 1) / 2;
}

int MoveTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 2;
}

Qt::ItemFlags MoveTable::flags(const QModelIndex& index) const
{
    return plyAfter(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

QVariant MoveTable::data(const QModelIndex& index, int role) const
{
    const std::optional<int> ply = plyAfter(index);
    if (!ply) {
        return {};
    }
    const Position& before = m_game.positionAt(*ply - 1);
    const Move move = m_game.moveAt(*ply - 1);
    if (role == Qt::DisplayRole) {
        // A picture stands in for the piece's letter.
        const bool hasLetter = pieceMoved(index).type != PieceType::Pawn && move.kind() != Move::Kind::Castling;
        return toQString(toSan(before, m_game.rules(), move)).mid(hasLetter ? 1 : 0);
    }
    return role == Qt::AccessibleTextRole ? PlayRemarks::describeMove(before, move) : QVariant();
}

} // namespace rookling
