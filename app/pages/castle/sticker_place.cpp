#include "pages/castle/sticker_place.h"

#include "coach/sticker_pictures.h"
#include "coach/words/sticker_remarks.h"
#include "content/stickers.h"
#include "content/text.h"
#include "family/player.h"
#include "widgets/theme.h"

#include <QPainter>

namespace rookling {

StickerPlace::StickerPlace(const Sticker& sticker, const Player& player, int steps, QWidget* parent)
    : Pressable(parent), m_sticker(sticker), m_isEarned(player.album.has(sticker.id)),
      m_isNew(player.album.unseen.contains(sticker.id)), m_steps(steps)
{
    setAccessibleName(translated(sticker.title));
    setAccessibleDescription(m_isEarned ? StickerRemarks::earned(sticker)
                                        : StickerRemarks::howToEarn(sticker, player, steps));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void StickerPlace::setUp(bool isUp)
{
    m_isUp = isUp;
    update();
}

void StickerPlace::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.translate(0, isDown() ? 2 : 0);
    const qreal em = theme::em(this);
    const qreal side = std::min(width(), height()) - em / 2;
    const QRectF picture(QRectF(rect()).center() - QPointF(side, side + 3) / 2, QSizeF(side, side));
    theme::paintCard(painter, picture + QMarginsF(em / 4, em / 4 - 1.5, em / 4, em / 4 + 1.5),
                     m_isEarned && !m_isUp ? theme::honeyTint : theme::plainTint, em);
    painter.setOpacity(m_isUp ? 0.4 : 1);
    (m_isEarned ? stickerPicture(m_sticker) : stickerShadow(m_sticker))(painter, picture);
    painter.setOpacity(1);

    if (!m_isEarned) {
        const qreal clue = side * 0.38;
        paintClue(painter, {picture.right() - clue, picture.bottom() - clue, clue, clue});
    }
    if (m_isNew || m_isUp) {
        art::draw(painter, m_isUp ? "art/tick" : "art/star",
                  {picture.right() - side * 0.3, picture.top(), side * 0.3, side * 0.3});
    }
    theme::paintFocusRing(painter, this, 1.5 * em);
}

/// The ring round the clue fills as she gets nearer.
void StickerPlace::paintClue(QPainter& painter, const QRectF& area) const
{
    constexpr int fullTurn = 360 * 16;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::plainTint.edge, area.width() / 12));
    painter.setBrush(theme::white);
    painter.drawEllipse(area);
    painter.setPen(QPen(theme::plum, area.width() / 10, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(area, fullTurn / 4, -fullTurn * m_steps / m_sticker.goal.count);
    const qreal margin = area.width() / 7;
    art::draw(painter, m_sticker.clue, area.adjusted(margin, margin, -margin, -margin));
}

} // namespace rookling
