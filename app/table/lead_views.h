#pragma once

#include "computer/review.h"

#include <QWidget>

namespace rookling {

/// Who is ahead on the board: each army's colour fills its share of the bar, from its own side.
class LeadBar : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void showLead(Centipawns lead, Color bottom);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Centipawns m_lead = 0;
    Color m_bottom = Color::White;
};

/// Who was ahead all through a game, with a dot on each mistake. Pressing it chooses a move.
class LeadGraph : public QWidget {
    Q_OBJECT

public:
    LeadGraph();

    void showReview(const Review& review);
    void showPly(int ply);
    QSize sizeHint() const override;

signals:
    void plyChosen(int ply);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF pointAt(int ply) const;
    int plyUnder(QPointF point) const;

    std::vector<Centipawns> m_leads;
    /// The ply after each.
    std::vector<int> m_mistakes;
    int m_ply = 0;
};

} // namespace rookling
