#pragma once

#include <QPixmap>
#include <QVariantAnimation>
#include <QWidget>

namespace rookling {

/// Spins the picture of its parent half a turn, to where it now is, and then deletes itself. Presses pass through it.
class Whirl : public QWidget {
    Q_OBJECT

public:
    explicit Whirl(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap m_picture;
    QPixmap m_behind;
    QVariantAnimation m_progress{this};
};

} // namespace rookling
