#include "pages/shared/code_row.h"

#include "coach/words/link_remarks.h"
#include "widgets/theme.h"

#include <QPainter>

namespace rookling {

CodeRow::CodeRow(const QList<int>& pictures)
{
    setMinimumHeight(theme::smallestTarget);
    setPictures(pictures);
}

void CodeRow::setPictures(const QList<int>& pictures)
{
    m_pictures = pictures;
    update();
}

QString CodeRow::names() const
{
    QStringList words;
    for (const int index : m_pictures) {
        words << LinkRemarks::codePicture(index).name;
    }
    return words.join(", ");
}

/// Dots count the places, since the two screens may read in opposite directions.
void CodeRow::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int places = std::tuple_size_v<net::PictureCode>;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal step = std::min(width() / qreal{places}, height() * 0.95);
    const QSizeF size(step * 0.9, step * 1.04);
    for (int place = 0; place < places; ++place) {
        const QRectF card({width() / 2.0 + (place - 1) * step - size.width() / 2, (height() - size.height()) / 2},
                          size);
        const bool isNext = place == m_pictures.size();
        theme::paintCard(painter, card, isNext ? theme::litTint : theme::plainTint, step * 0.14, isNext ? 4 : 2);
        const QRectF picture(card.left() + step * 0.09, card.top() + step * 0.07, step * 0.72, step * 0.72);
        if (place < m_pictures.size()) {
            art::draw(painter, LinkRemarks::codePicture(m_pictures[place]).picture, picture);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::plum);
        for (int dot = 0; dot <= place; ++dot) {
            painter.drawEllipse(
                QPointF(card.center().x() + (dot - place / 2.0) * step * 0.13, card.top() + step * 0.89), step * 0.045,
                step * 0.045);
        }
    }
}

} // namespace rookling
