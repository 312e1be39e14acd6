#pragma once

#include "widgets/label.h"

#include <QVariantAnimation>

namespace rookling {

/// A small picture that crosses its parent, and then deletes itself. Presses pass through it.
class Traveller : public PictureView {
    Q_OBJECT

public:
    /// Where its middle is after so many milliseconds. On the way there it hops.
    struct Stop {
        int milliseconds = 0;
        QPointF place;
        int hops = 0;
    };

    Traveller(QWidget* parent, art::Picture picture, int side, const QList<Stop>& way);

signals:
    void arrived();

private:
    void moveOn(int milliseconds);

    QList<Stop> m_way;
    QVariantAnimation m_time{this};
};

/// How scenery answers a tap.
void sparkle(QWidget* parent, QPointF place, bool motion);

} // namespace rookling
