#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace rookling {

/// One short shower of stars over its parent, which it never keeps from being used. It then deletes itself.
class Confetti : public QWidget {
    Q_OBJECT

public:
    explicit Confetti(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation m_progress{this};
};

} // namespace rookling
