#include "pages/book/panel_row.h"

#include "book/diagram.h"
#include "widgets/card.h"

#include <QBoxLayout>
#include <QEvent>

namespace rookling {
namespace {

constexpr qreal paddingEms = 0.7;

} // namespace

DiagramView::DiagramView(const Panel& panel, Look look, QWidget* parent)
    : PictureView({}, 12, parent), m_scene(panel.scene)
{
    m_scene.look = look;
    setPicture([this](QPainter& painter, const QRectF& bounds) { paintBoard(painter, bounds.toRect(), m_scene); });
    setAccessibleName(tr("Diagram: %1").arg(panel.heading));
    setAccessibleDescription(m_scene.position.occupied().empty()
                                 ? tr("An empty board.")
                                 : tr("On the board: %1.").arg(diagram::piecesInWords(m_scene.position)));
}

PanelRow::PanelRow(const QList<Panel>& panels, Look look) : m_cards(new QHBoxLayout(this))
{
    // The boards are sized to fit the row, so the row must not be sized to fit the boards.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_cards->setContentsMargins({});
    for (const Panel& panel : panels) {
        auto* card = new Card;
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_cards->addWidget(card, 1);
        const Parts parts{new QVBoxLayout(card), new QVBoxLayout, new DiagramView(panel, look, card),
                          new Label(panel.heading, Label::Role::Heading), new Label(panel.text, Label::Role::Body)};
        parts.card->addWidget(parts.board, 0, Qt::AlignCenter);
        parts.card->addLayout(parts.words, 1);
        parts.words->setSpacing(0);
        parts.words->addStretch();
        parts.words->addWidget(parts.heading);
        parts.words->addWidget(parts.text);
        parts.words->addStretch(1);
        m_parts << parts;
    }
}

int PanelRow::wordsHeight(int width) const
{
    int tallest = 0;
    for (const Parts& parts : m_parts) {
        tallest = std::max(tallest, parts.heading->heightForWidth(width) + parts.text->heightForWidth(width));
    }
    return tallest;
}

PanelRow::Arrangement PanelRow::arrange(Qt::Orientation cards) const
{
    const int padding = theme::em(this, paddingEms);
    const int count = static_cast<int>(m_parts.size());
    const auto share = [=](int length) { return (length + padding) / count - padding; };
    const QSize card = cards == Qt::Horizontal ? QSize(share(width()), height()) : QSize(width(), share(height()));
    const QSize inside = card - QSize(2, 2) * padding;
    if (cards == Qt::Vertical) {
        const int side = std::min(inside.height(), inside.width() - padding - theme::em(this, 13));
        return {cards, side + 2 * padding, side};
    }
    const int words = wordsHeight(inside.width()) + padding;
    const int side = std::min(inside.width(), inside.height() - words);
    return {cards, side + words + 2 * padding, side};
}

void PanelRow::turnToFit()
{
    const Arrangement best =
        std::ranges::max(arrange(Qt::Horizontal), arrange(Qt::Vertical), {}, &Arrangement::boardSide);
    const int padding = theme::em(this, paddingEms);
    const bool abreast = best.cards == Qt::Horizontal;
    m_cards->setDirection(abreast ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_cards->setSpacing(padding);
    for (const Parts& parts : std::as_const(m_parts)) {
        parts.card->parentWidget()->setFixedHeight(std::max(0, best.cardHeight));
        parts.card->setDirection(abreast ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        parts.card->setContentsMargins(padding, padding - 1, padding, padding);
        parts.card->setSpacing(abreast ? padding : 2 * padding);
        parts.board->setFixedSize(QSize(1, 1) * std::max(0, best.boardSide));
        parts.words->setStretch(0, abreast ? 0 : 1);
        for (Label* label : {parts.heading, parts.text}) {
            label->setAlignment((abreast ? Qt::AlignHCenter : Qt::AlignLeading) | Qt::AlignTop);
        }
    }
}

bool PanelRow::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        turnToFit();
    }
    return QWidget::event(event);
}

} // namespace rookling
