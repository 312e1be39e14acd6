#include "pages/album/sticker_place.h"

#include "coach/sticker_pictures.h"
#include "coach/words/sticker_remarks.h"
#include "content/stickers.h"
#include "content/text.h"
#include "family/player.h"
#include "widgets/fitted_text.h"

#include <QPainter>

namespace rookling {

StickerPlace::StickerPlace(const Sticker& sticker, const Player& player, int steps, const theme::Tint& tint,
                           QWidget* parent)
    : Pressable(parent), m_sticker(sticker), m_isEarned(player.album.has(sticker.id)),
      m_isNew(player.album.unseen.contains(sticker.id)), m_steps(steps), m_tint(m_isEarned ? tint : theme::plainTint)
{
    setAccessibleName(translated(sticker.title));
    setAccessibleDescription(m_isEarned ? StickerRemarks::earned(sticker)
                                        : StickerRemarks::howToEarn(sticker, player, steps));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void StickerPlace::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setLayoutDirection(layoutDirection());
    painter.translate(0, isDown() ? 2 : 0);
    const qreal em = theme::em(this);
    theme::paintCard(painter, rect(), underMouse() && isEnabled() ? theme::litTint : m_tint, 1.5 * em);

    const QRectF inside = QRectF(rect()).adjusted(em / 3, em / 3, -em / 3, -em / 2);
    const qreal words = 2.2 * em;
    const qreal side = std::min(inside.width(), inside.height() - words);
    const QRectF picture(inside.center() - QPointF(side, side + words) / 2, QSizeF(side, side));
    (m_isEarned ? stickerPicture(m_sticker) : stickerShadow(m_sticker))(painter, picture);
    painter.setPen(m_isEarned ? theme::ink : theme::softInk);
    text::draw(painter, {inside.left(), picture.bottom(), inside.width(), words}, accessibleName(),
               theme::scaled(font(), 1, QFont::Bold), Qt::AlignCenter);

    if (!m_isEarned) {
        const qreal clue = side * 0.38;
        paintClue(painter, {picture.right() - clue, picture.bottom() - clue, clue, clue});
    }
    if (m_isNew) {
        art::draw(painter, "art/star", {width() - 2.4 * em, 2, 2.2 * em, 2.2 * em});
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
