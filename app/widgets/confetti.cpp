#include "widgets/confetti.h"

#include "rules/random.h"
#include "widgets/art.h"
#include "widgets/theme.h"

#include <QPainter>

namespace rookling {

Confetti::Confetti(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(parent->rect());
    m_progress.setStartValue(0.0);
    m_progress.setEndValue(1.0);
    m_progress.setDuration(1800);
    connect(&m_progress, &QVariantAnimation::valueChanged, this, [this] {
        setGeometry(parentWidget()->rect()); // A new page gets its size after it is built.
        update();
    });
    connect(&m_progress, &QVariantAnimation::finished, this, &QObject::deleteLater);
    m_progress.start();
    show();
}

void Confetti::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal time = m_progress.currentValue().toReal();
    const qreal size = std::min(width(), height()) / 16.0;
    constexpr std::array colors{theme::mint, theme::plum, theme::threat};

    // The same seed in every frame gives each flake the same path.
    Random random(1);
    const auto fraction = [&random] { return static_cast<qreal>(random.below(1000)) / 1000; };
    for (int flake = 0; flake < 48; ++flake) {
        const qreal x = fraction() * width() + std::sin(time * 9 + flake) * size / 2;
        const qreal y = (time * 2.1 - fraction() - 0.06) * height();
        if (flake % 2 == 0) {
            art::draw(painter, "art/star", {x, y, size, size});
        } else {
            painter.setPen(QPen(colors.at(flake % colors.size()), size / 4, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(QLineF::fromPolar(size / 2.5, time * 720 + flake * 40).translated(x, y));
        }
    }
}

} // namespace rookling
