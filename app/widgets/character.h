#pragma once

#include "widgets/art.h"
#include "widgets/pressable.h"

#include <QVariantAnimation>

namespace rookling {

/// A picture that answers a press with a wiggle and a heart. Without motion the heart stays until the next press.
class Character : public Pressable {
    Q_OBJECT

public:
    Character(art::Picture picture, const QString& name, bool motion, QWidget* parent = nullptr);

    void setPicture(art::Picture picture);
    void wiggle();
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    art::Picture m_picture;
    bool m_motion;
    bool m_hasHeart = false;
    QVariantAnimation m_wiggle{this};
};

} // namespace rookling
