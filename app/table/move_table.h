#pragma once

#include "pgn/notes.h"
#include "rules/game.h"

#include <QAbstractTableModel>

namespace rookling {

/// A game's moves, one row for each move number: White's in the first column and Black's in the second. A variation's
/// rows follow the row that it branches from.
class MoveTable : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Cell {
        Position before;
        Move move{};
        /// The cell of the move before, if there is one.
        std::optional<std::size_t> parent = std::nullopt;
        Sign sign = Sign::None;
        bool hasComment = false;
    };

    struct Row {
        int number = 1;
        /// 0 in the game itself.
        int depth = 0;
        bool beginsLine = false;
        ByColor<std::optional<std::size_t>> cells = {};
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setGame(const Game& game, const pgn::Notes& notes);

    const Row& rowAt(const QModelIndex& index) const { return m_rows.at(static_cast<std::size_t>(index.row())); }
    /// Null where there is no move.
    const Cell* cellAt(const QModelIndex& index) const;
    /// The moves from the start up to that of a cell.
    std::vector<Move> lineTo(const Cell& cell) const;
    /// The last move of `line` that the table has.
    QModelIndex indexOf(const std::vector<Move>& line) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void addLine(Cell next, const std::vector<Move>& moves, const pgn::Notes& notes, int depth);
    std::optional<std::size_t> childOf(std::optional<std::size_t> parent, Move move) const;

    Game m_game;
    pgn::Notes m_notes;
    std::vector<Cell> m_cells;
    std::vector<Row> m_rows;
};

} // namespace rookling
