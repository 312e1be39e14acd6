#include "pages/home/journey_banner.h"

#include "learning/journey_progress.h"
#include "widgets/art.h"
#include "widgets/fitted_text.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyle>

#include <cmath>

namespace rookling {
namespace {

// Places along the path, as shares of the banner's width.
constexpr qreal ownStopShare = 0.45;
constexpr qreal landmarkShare = 0.89;
// The widths of the discs, in units.
constexpr qreal ownDiscSize = 0.5;
constexpr qreal otherDiscSize = 0.25;

} // namespace

JourneyBanner::JourneyBanner(const QString& title, const JourneyProgress& onJourney, const Player& player)
    : m_land(journey().landOf(onJourney.here())), m_backdrop(m_land)
{
    setAccessibleName(title);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const QList<const JourneyStop*> stops = onJourney.stopsIn(m_land);
    const qsizetype here = stops.indexOf(&onJourney.here());
    m_here = std::min<qsizetype>(here, 3);
    for (const JourneyStop* stop : stops.mid(here - m_here, m_here + 3)) {
        m_stops << StopPicture::of(*stop, onJourney, player);
    }
}

qreal JourneyBanner::unit() const
{
    return std::min<qreal>(height(), width() / 2.9);
}

QPointF JourneyBanner::onPath(qreal share) const
{
    const qreal climb = std::pow(std::max(0.0, share - 0.4) / 0.5, 2) * 0.22;
    return {width() * (isLeftToRight() ? share : 1 - share), height() * (0.74 + 0.04 * std::cos(share * 13) - climb)};
}

QPainterPath JourneyBanner::pathTo(qreal share) const
{
    constexpr int pieces = 48;
    QPainterPath path(onPath(0));
    for (int piece = 1; piece <= pieces; ++piece) {
        path.lineTo(onPath(share * piece / pieces));
    }
    return path;
}

qreal JourneyBanner::shareOf(qsizetype index) const
{
    const auto away = static_cast<qreal>(index - m_here);
    return index == m_here ? ownStopShare : ownStopShare + 0.108 * away + std::copysign(0.06, away);
}

QPoint JourneyBanner::playButton() const
{
    return (onPath(ownStopShare) + QPointF(0.44 * ownDiscSize, 0) * unit()).toPoint();
}

QRectF JourneyBanner::square(qreal share, qreal lift, qreal size) const
{
    return art::around(onPath(share) - QPointF(0, lift * unit()), size * unit());
}

void JourneyBanner::paintScenery(QPainter& painter) const
{
    paintPath(painter, pathTo(landmarkShare), pathTo(ownStopShare), unit() / 10);
    art::drawOutlines(painter, landmarkOf(m_land), square(landmarkShare, 0.2, 0.54));
    art::drawOutlines(painter, propOf(m_land, 0), square(0.12, 0.27, 0.24));
    art::drawOutlines(painter, propOf(m_land, 1), square(0.78, -0.25, 0.24));
    art::drawOutlines(painter, propOf(m_land, 2), square(0.235, -0.17, 0.16));
}

void JourneyBanner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_backdrop.paint(painter, *this, "banner", [this](QPainter& still) { paintScenery(still); });
    painter.setClipRect(rect().adjusted(3, 3, -3, -3));
    for (qsizetype index = 0; index < m_stops.size(); ++index) {
        if (index != m_here) {
            m_stops[index].paint(painter, square(shareOf(index), 0.03, otherDiscSize));
        }
    }
    m_stops[m_here].paint(painter, square(ownStopShare, isDown() ? 0.11 : 0.12, ownDiscSize), underMouse());

    // On a sign, because a land's sky may be dark.
    const QFont titleFont = theme::scaled(font(), 1.25, QFont::Bold);
    const int padding = theme::em(this, 0.7);
    const QSize words = text::measure(accessibleName(), titleFont).toSize() + QSize(2 * padding, padding);
    const QRect sign = QStyle::visualRect(layoutDirection(), rect(), {QPoint(padding, padding), words});
    theme::paintCard(painter, sign, {theme::paper, theme::paper}, padding);
    painter.setPen(theme::ink);
    text::draw(painter, sign.adjusted(0, 0, 0, -3), accessibleName(), titleFont, Qt::AlignCenter);
    theme::paintFocusRing(painter, this, theme::em(this, 1.5));
}

} // namespace rookling
