#pragma once

#include "family/look.h"
#include "table/move_table.h"
#include "widgets/card.h"

class QTableView;

namespace rookling {

class Label;

/// The moves so far, with piece pictures. Choosing one asks to look back at it.
class MovesCard : public Card {
    Q_OBJECT

public:
    /// Close rows are for older children, and show more of a long game.
    enum class Rows : std::uint8_t { ForFingers, Close };

    explicit MovesCard(QWidget* parent, Rows rows = Rows::ForFingers);

    void showGame(const Game& game, PieceStyle pieces, const pgn::Notes& notes = {});
    /// Marks the last move of `line`.
    void showLine(const Game& line);
    /// Empty for the usual one.
    void setTitle(const QString& title);

    QSize minimumSizeHint() const override;

signals:
    void lineChosen(const std::vector<rookling::Move>& moves);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    void showTitleIfThereIsRoom();

    Rows m_rows;
    MoveTable* m_table;
    Label* m_title;
    QTableView* m_view;
    Delegate* m_delegate;
    bool m_following = false;
};

} // namespace rookling
