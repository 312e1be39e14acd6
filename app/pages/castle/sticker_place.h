#pragma once

#include "widgets/pressable.h"

namespace rookling {

struct Player;
struct Sticker;

/// One place in the castle's tray. While it is empty it shows the sticker's shadow, and where to earn it.
class StickerPlace : public Pressable {
    Q_OBJECT

public:
    /// `steps` is how much of the goal she has done.
    StickerPlace(const Sticker& sticker, const Player& player, int steps, QWidget* parent);

    const Sticker& sticker() const { return m_sticker; }
    /// One that is up in the castle is pale here.
    void setUp(bool isUp);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintClue(QPainter& painter, const QRectF& area) const;

    const Sticker& m_sticker;
    bool m_isEarned;
    /// One that she had not seen before wears a star.
    bool m_isNew;
    bool m_isUp = false;
    int m_steps;
};

} // namespace rookling
