#include "pages/learn/basket.h"

#include "board/board_view.h"
#include "widgets/traveller.h"

namespace rookling {

Basket::Basket(BoardView& board, int count) : Character({}, tr("Your basket"), board.options().motion), m_board(board)
{
    setCount(count);
}

void Basket::take(Square square)
{
    if (!m_board.options().motion) {
        setCount(m_count + 1);
        return;
    }
    constexpr int flightMilliseconds = 700;
    QWidget* page = m_board.parentWidget();
    const QPointF from = m_board.pos() + m_board.boardGeometry().rectOf(square).center();
    const int wait = m_board.walkMilliseconds() / 2;
    auto* thing =
        new Traveller(page, art::named(m_board.options().props.picture), m_board.boardGeometry().squareSize() * 3 / 4,
                      {{0, from}, {wait, from}, {wait + flightMilliseconds, mapTo(page, rect().center()), 1}});
    connect(thing, &Traveller::arrived, this, [this] {
        setCount(m_count + 1);
        wiggle();
    });
}

void Basket::setCount(int count)
{
    m_count = count;
    setPicture(art::named(art::basketOf(m_board.options().props.picture, count)));
    setAccessibleDescription(tr("Things in it: %L1").arg(count));
}

} // namespace rookling
