#include "pages/games/card_list.h"

#include "pages/shared/game_card.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QScroller>

namespace rookling {
namespace {

class CardDelegate : public QAbstractItemDelegate {
public:
    CardDelegate(const GameCardModel& cards, QListView* view)
        : QAbstractItemDelegate(view), m_cards(cards), m_view(view)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_view->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const std::optional<GameCard> card = m_cards.cardAt(index.row());

        const int gap = theme::em(m_view, 0.3);
        const QRect bounds = option.rect.adjusted(gap, gap, -gap, -gap);
        painter->save();
        if (card) {
            card->paint(*painter, bounds, m_view->font(), option.state.testFlag(QStyle::State_MouseOver));
        } else {
            theme::paintCard(*painter, bounds, theme::plainTint, theme::em(m_view)); // It is being read.
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(theme::focus, 3));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(bounds.adjusted(1, 1, -1, -3), theme::em(m_view), theme::em(m_view));
        }
        painter->restore();
    }

private:
    const GameCardModel& m_cards;
    const QListView* m_view;
};

} // namespace

CardList::CardList(GameCardModel* cards, const QString& name)
{
    setAccessibleName(name);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
    setItemDelegate(new CardDelegate(*cards, this));
    setModel(cards);
    fitCards();
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit rowChosen(index.row()); });
}

void CardList::goToRow(int row)
{
    setCurrentIndex(model()->index(std::min(std::max(row, 0), model()->rowCount() - 1), 0));
    scrollTo(currentIndex());
}

NextStep CardList::firstCardStep()
{
    return {.widget = this, .words = {tr("Tap a game to see it.")}, .places = [this] {
                return QList{QPoint(gridSize().width(), gridSize().height()) / 2};
            }};
}

void CardList::fitCards()
{
    // Room is always left for the scroll bar, so that the columns stay as they are when it comes.
    const int room = std::max(theme::em(this, 10), width() - verticalScrollBar()->sizeHint().width() - 4);
    const int cardWidth = room / std::max(1, room / theme::em(this, 17.5));
    setGridSize({cardWidth, std::clamp(cardWidth / 2, theme::em(this, 9), theme::em(this, 10.5))});
}

bool CardList::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        fitCards();
    }
    return QListView::event(event);
}

void CardList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space) {
        QListView::keyPressEvent(event);
    } else if (currentIndex().isValid() && !event->isAutoRepeat()) {
        emit rowChosen(currentIndex().row());
    }
}

} // namespace rookling
