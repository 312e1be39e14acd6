#include "table/move_table.h"

#include "coach/words/play_remarks.h"
#include "content/text.h"
#include "notation/san.h"
#include "rules/setup.h"

namespace rookling {

void MoveTable::setGame(const Game& game, const pgn::Notes& notes)
{
    if (game.moves() != m_game.moves() || game.start() != m_game.start() || game.rules() != m_game.rules() ||
        notes != m_notes) {
        beginResetModel();
        m_game = game;
        m_notes = notes;
        m_cells.clear();
        m_rows.clear();
        addLine({game.start()}, game.moves(), notes, 0);
        endResetModel();
    }
}

/// `next` has the position and the parent of the first move.
void MoveTable::addLine(Cell next, const std::vector<Move>& moves, const pgn::Notes& notes, int depth)
{
    std::vector<Cell> starts;
    Row row{.depth = depth, .beginsLine = depth > 0};
    for (int ply = 0, firstOfRow = 0; ply < std::ssize(moves); ++ply) {
        const Move move = moves[static_cast<std::size_t>(ply)];
        const Color mover = next.before.sideToMove();
        starts.push_back(next);
        // A line that goes on past the end of another begins with that one's last move.
        const std::optional<std::size_t> known = childOf(next.parent, move);
        if (!known) {
            row.number = next.before.moveNumber();
            row.cells[mover] = m_cells.size();
            m_cells.push_back(
                {next.before, move, next.parent, notes.signAt(ply + 1), notes.comments.contains(ply + 1)});
        }
        next = {.before = normalized(next.before.after(move), m_game.rules()),
                .parent = known.value_or(m_cells.size() - 1)};
        if (mover == Color::White && ply + 1 < std::ssize(moves)) {
            continue;
        }
        if (row.cells[Color::White] || row.cells[Color::Black]) {
            m_rows.push_back(std::exchange(row, {.depth = depth}));
        }
        for (const pgn::Variation& other : notes.variations) {
            if (other.ply >= firstOfRow && other.ply <= ply) {
                addLine(starts[static_cast<std::size_t>(other.ply)], other.moves, other.notes, depth + 1);
            }
        }
        firstOfRow = ply + 1;
    }
}

std::optional<std::size_t> MoveTable::childOf(std::optional<std::size_t> parent, Move move) const
{
    for (std::size_t cell = parent.value_or(0); cell < m_cells.size(); ++cell) {
        if (m_cells[cell].parent == parent && m_cells[cell].move == move) {
            return cell;
        }
    }
    return std::nullopt;
}

const MoveTable::Cell* MoveTable::cellAt(const QModelIndex& index) const
{
    const std::optional<std::size_t> cell =
        index.isValid() ? rowAt(index).cells[index.column() == 0 ? Color::White : Color::Black] : std::nullopt;
    return cell ? &m_cells[*cell] : nullptr;
}

std::vector<Move> MoveTable::lineTo(const Cell& cell) const
{
    std::vector<Move> line{cell.move};
    for (std::optional<std::size_t> earlier = cell.parent; earlier; earlier = m_cells[*earlier].parent) {
        line.push_back(m_cells[*earlier].move);
    }
    std::ranges::reverse(line);
    return line;
}

QModelIndex MoveTable::indexOf(const std::vector<Move>& line) const
{
    std::optional<std::size_t> cell;
    for (auto move = line.begin(); move != line.end() && childOf(cell, *move); ++move) {
        cell = childOf(cell, *move);
    }
    if (!cell) {
        return {};
    }
    const Color mover = m_cells[*cell].before.sideToMove();
    const auto row = std::ranges::find(m_rows, cell, [mover](const Row& each) { return each.cells[mover]; });
    return index(static_cast<int>(row - m_rows.begin()), mover == Color::White ? 0 : 1);
}

int MoveTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int MoveTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 2;
}

Qt::ItemFlags MoveTable::flags(const QModelIndex& index) const
{
    return cellAt(index) != nullptr ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

QVariant MoveTable::data(const QModelIndex& index, int role) const
{
    const Cell* cell = cellAt(index);
    if (cell != nullptr && role == Qt::DisplayRole) {
        // A picture stands in for the piece's letter.
        const bool hasLetter =
            cell->before.typeAt(cell->move.from()) != PieceType::Pawn && cell->move.kind() != Move::Kind::Castling;
        const QString san = toQString(toSan(cell->before, m_game.rules(), cell->move));
        return QString(san.mid(hasLetter ? 1 : 0) + toQString(textOf(cell->sign)));
    }
    if (cell != nullptr && role == Qt::AccessibleTextRole) {
        QStringList words{PlayRemarks::describeMove(cell->before, cell->move)};
        if (rowAt(index).depth > 0) {
            words << tr("This move was not played in the game.");
        }
        if (isBlame(cell->sign)) {
            words << tr("It is a mistake.");
        }
        return words.join(u' ');
    }
    return {};
}

} // namespace rookling
