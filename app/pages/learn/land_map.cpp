#include "pages/learn/land_map.h"

#include "pages/learn/stop_button.h"
#include "widgets/art.h"

#include <QButtonGroup>
#include <QPainter>
#include <QPainterPath>

namespace rookling {
namespace {

// In cells: the room for the bends at either side, and how far a stop lies above or below its row.
constexpr qreal bendRoom = 0.2;
constexpr qreal waveHeight = 0.06;

} // namespace

LandMap::LandMap(const Land& land) : m_land(land), m_backdrop(land), m_group(new QButtonGroup(this))
{
    // In a group, the arrow keys lead to the button that lies that way.
    m_group->setExclusive(false);
}

void LandMap::addStop(StopButton* stop, bool walked)
{
    m_lastWalked = walked ? static_cast<int>(m_stops.size()) : m_lastWalked;
    stop->setParent(this);
    m_stops << stop;
    m_group->addButton(stop);
}

int LandMap::rows() const
{
    const int mostColumns = width() > height() ? 5 : 3;
    return (static_cast<int>(m_stops.size()) + mostColumns - 1) / mostColumns;
}

int LandMap::columns() const
{
    return (static_cast<int>(m_stops.size()) + rows() - 1) / rows();
}

QSizeF LandMap::cellSize() const
{
    const qreal ground = height() - Backdrop::groundIn(size()) * 0.8;
    return {width() / (columns() + 2 * bendRoom), ground / (rows() + 2 * waveHeight)};
}

int LandMap::headingAt(int index) const
{
    return (index / columns() % 2 == 0) == isLeftToRight() ? 1 : -1;
}

QRectF LandMap::cellOf(int index) const
{
    const QSizeF cell = cellSize();
    const int row = index / columns();
    const int column = headingAt(index) > 0 ? index % columns() : columns() - 1 - index % columns();
    const qreal wave = waveHeight * (column % 2 == 0 ? 0.5 : 2);
    return {QPointF((column + bendRoom) * cell.width(), height() - (row + 1 + wave) * cell.height()), cell};
}

QRectF LandMap::landmark() const
{
    const qreal side = Backdrop::groundIn(size()) * (rows() > 2 ? 0.78 : 1.05);
    const int last = static_cast<int>(m_stops.size()) - 1;
    const qreal x = cellOf(last).center().x() + headingAt(last) * cellSize().width() * 0.4;
    return {std::clamp(x - side / 2, side / 6, width() - side * 7 / 6), side / 16, side, side};
}

QPointF LandMap::centreOf(int index) const
{
    return index == m_stops.size() ? QPointF(landmark().center().x(), landmark().bottom() - landmark().height() / 6)
                                   : m_stops[index]->disc().center() + m_stops[index]->pos();
}

void LandMap::resizeEvent(QResizeEvent* /*event*/)
{
    for (int index = 0; index < m_stops.size(); ++index) {
        m_stops[index]->setGeometry(cellOf(index).toRect().adjusted(1, 1, -1, -1));
    }
}

QPainterPath LandMap::pathTo(int last) const
{
    QPainterPath path(centreOf(0));
    for (int index = 1; index <= last; ++index) {
        const qreal reach = cellSize().width() * (index % columns() == 0 ? 0.7 : 0.5);
        const QPointF arrival =
            index == m_stops.size() ? QPointF(0, -cellSize().height() / 3) : QPointF(reach * headingAt(index), 0);
        path.cubicTo(centreOf(index - 1) + QPointF(reach * headingAt(index - 1), 0), centreOf(index) - arrival,
                     centreOf(index));
    }
    return path;
}

void LandMap::paintScenery(QPainter& painter) const
{
    paintPath(painter, pathTo(static_cast<int>(m_stops.size())), pathTo(m_lastWalked),
              m_stops.first()->disc().width() / 3.5);
    const QSizeF cell = cellSize();
    const qreal side = std::min(cell.width(), cell.height()) * 0.36;
    for (int index = 1; index < m_stops.size(); ++index) {
        if (index % columns() != 0) {
            const QPointF middle = (centreOf(index - 1) + centreOf(index)) / 2 - QPointF(0, side * 0.85);
            art::drawOutlines(painter, propOf(m_land, index), art::around(middle, side));
        }
    }
    art::drawOutlines(painter, landmarkOf(m_land), landmark());
}

void LandMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_backdrop.paint(painter, *this, QString("map %1 of %2").arg(m_lastWalked).arg(m_stops.size()),
                     [this](QPainter& still) { paintScenery(still); });
}

} // namespace rookling
