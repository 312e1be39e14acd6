#pragma once

#include <QCheckBox>
#include <QKeyEvent>

namespace rookling {

/// A setting that is on or off: its name, one sentence, and a switch. The whole row can be pressed.
class SwitchRow : public QCheckBox {
    Q_OBJECT

public:
    SwitchRow(const QString& title, const QString& sentence);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace rookling
