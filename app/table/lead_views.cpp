#include "table/lead_views.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace rookling {

void LeadBar::showLead(Centipawns lead, Color bottom)
{
    m_lead = lead;
    m_bottom = bottom;
    update();
}

void LeadBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const bool isWhiteBelow = m_bottom == Color::White;
    const int border = qRound(height() * winningChances(isWhiteBelow ? -m_lead : m_lead) / 100);
    for (const bool isBelow : {false, true}) {
        painter.setClipRect(0, isBelow ? border : 0, width(), isBelow ? height() - border : border);
        painter.setBrush(isBelow == isWhiteBelow ? theme::honey : theme::plum);
        painter.drawRoundedRect(rect(), width() / 2.0, width() / 2.0);
    }
    painter.setClipping(false);
    painter.fillRect(0, height() / 2 - 1, width(), 2, theme::white);
}

LeadGraph::LeadGraph()
{
    setAccessibleName(tr("Who was ahead after each move"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

void LeadGraph::showReview(const Review& review)
{
    m_leads = review.leads;
    m_mistakes.clear();
    for (const Moment& mistake : review.mistakes) {
        m_mistakes.push_back(mistake.ply + 1);
    }
    update();
}

void LeadGraph::showPly(int ply)
{
    m_ply = ply;
    update();
}

QSize LeadGraph::sizeHint() const
{
    return {0, theme::targetSize(this, 4.2)};
}

QRectF LeadGraph::plot() const
{
    return QRectF(rect()) - QMarginsF(0.7, 0.5, 0.7, 0.6) * theme::em(this);
}

QPointF LeadGraph::pointAt(int ply) const
{
    const QRectF area = plot();
    return {area.left() + area.width() * ply / static_cast<qreal>(m_leads.size() - 1),
            area.bottom() - area.height() * winningChances(m_leads.at(static_cast<std::size_t>(ply))) / 100};
}

int LeadGraph::plyUnder(QPointF point) const
{
    const qreal share = std::clamp((point.x() - plot().left()) / plot().width(), 0.0, 1.0);
    return qRound(share * static_cast<qreal>(m_leads.size() - 1));
}

void LeadGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal em = theme::em(this);
    theme::paintCard(painter, rect(), {theme::plumTint.fill, theme::plainTint.edge}, em);
    if (m_leads.size() < 2) {
        return;
    }
    const QRectF area = plot();
    QPolygonF whites{area.bottomRight(), area.bottomLeft()};
    for (int ply = 0; ply < std::ssize(m_leads); ++ply) {
        whites << pointAt(ply);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::honey);
    painter.drawPolygon(whites);
    painter.fillRect(QRectF(area.left(), area.center().y(), area.width(), 1), theme::white);
    painter.fillRect(QRectF(pointAt(m_ply).x() - 1, area.top(), 2, area.height()), theme::focus);
    painter.setPen(QPen(theme::white, 2));
    painter.setBrush(theme::threat);
    for (const int ply : m_mistakes) {
        painter.drawEllipse(pointAt(ply), 0.33 * em, 0.33 * em);
    }
}

/// A finger that lands near a dot means that mistake.
void LeadGraph::mousePressEvent(QMouseEvent* event)
{
    const auto distance = [this, event](int ply) { return QLineF(pointAt(ply), event->position()).length(); };
    const auto nearest = std::ranges::min_element(m_mistakes, {}, distance);
    if (nearest != m_mistakes.end() && distance(*nearest) < theme::em(this)) {
        emit plyChosen(*nearest);
    } else {
        mouseMoveEvent(event);
    }
}

void LeadGraph::mouseMoveEvent(QMouseEvent* event)
{
    if (m_leads.size() > 1 && plyUnder(event->position()) != m_ply) {
        emit plyChosen(plyUnder(event->position()));
    }
}

} // namespace rookling
