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

/// The path through a banner of one size.
class BannerPath {
public:
    explicit BannerPath(const QWidget& banner) : m_size(banner.size()), m_isLeftToRight(banner.isLeftToRight()) {}

    /// The measure of all that stands in the land.
    qreal unit() const { return std::min(m_size.height(), m_size.width() / 2.9); }

    /// `share` runs from 0, where the path comes in, to 1 at the far edge.
    QPointF at(qreal share) const
    {
        const qreal climb = std::pow(std::max(0.0, share - 0.4) / 0.5, 2) * 0.22;
        return {m_size.width() * (m_isLeftToRight ? share : 1 - share),
                m_size.height() * (0.74 + 0.04 * std::cos(share * 13) - climb)};
    }

    QPainterPath upTo(qreal share) const
    {
        constexpr int pieces = 48;
        QPainterPath path(at(0));
        for (int piece = 1; piece <= pieces; ++piece) {
            path.lineTo(at(share * piece / pieces));
        }
        return path;
    }

    /// `lift` above the path and `size` are in units.
    QRectF square(qreal share, qreal lift, qreal size) const
    {
        return art::around(at(share) - QPointF(0, lift * unit()), size * unit());
    }

private:
    QSizeF m_size;
    bool m_isLeftToRight;
};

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

qreal JourneyBanner::shareOf(qsizetype index) const
{
    const auto away = static_cast<qreal>(index - m_here);
    return index == m_here ? ownStopShare : ownStopShare + 0.108 * away + std::copysign(0.06, away);
}

QPoint JourneyBanner::playButton() const
{
    const BannerPath path(*this);
    return (path.at(ownStopShare) + QPointF(0.44 * ownDiscSize, 0) * path.unit()).toPoint();
}

std::function<void(QPainter&)> JourneyBanner::scenery() const
{
    return [path = BannerPath(*this), &land = m_land](QPainter& painter) {
        paintPath(painter, path.upTo(landmarkShare), path.upTo(ownStopShare), path.unit() / 10);
        art::drawOutlines(painter, landmarkOf(land), path.square(landmarkShare, 0.2, 0.54));
        art::drawOutlines(painter, propOf(land, 0), path.square(0.12, 0.27, 0.24));
        art::drawOutlines(painter, propOf(land, 1), path.square(0.78, -0.25, 0.24));
        art::drawOutlines(painter, propOf(land, 2), path.square(0.235, -0.17, 0.16));
    };
}

/// This is the longest job of a launch, and another core can do it while the window appears.
void JourneyBanner::showEvent(QShowEvent* /*event*/)
{
    // Once the layout has settled.
    QMetaObject::invokeMethod(
        this, [this] { m_backdrop.prepare(*this, "banner", scenery()); }, Qt::QueuedConnection);
}

void JourneyBanner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const BannerPath path(*this);
    m_backdrop.paint(painter, *this, "banner", scenery());
    painter.setClipRect(rect().adjusted(3, 3, -3, -3));
    for (qsizetype index = 0; index < m_stops.size(); ++index) {
        if (index != m_here) {
            m_stops[index].paint(painter, path.square(shareOf(index), 0.03, otherDiscSize));
        }
    }
    m_stops[m_here].paint(painter, path.square(ownStopShare, isDown() ? 0.11 : 0.12, ownDiscSize), underMouse());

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
