#include "print/paper.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace rookling {
namespace {

class InkEngine : public QPaintEngine {
public:
    explicit InkEngine(QPainter& target) : QPaintEngine(AllFeatures), m_target(target) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    /// The state is read when something is drawn.
    void updateState(const QPaintEngineState& /*state*/) override {}
    /// Nothing but outlines is drawn in ink.
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}

    void drawPath(const QPainterPath& path) override { draw(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        draw(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

private:
    QBrush inkFor(const QBrush& brush) const
    {
        const bool tint = brush.color().alphaF() * painter()->opacity() < 0.7;
        if (brush.style() == Qt::NoBrush || tint) {
            return {};
        }
        return qGray(brush.color().rgb()) < 160 ? Qt::black : Qt::white;
    }

    void draw(const QPainterPath& path, const QBrush& fill)
    {
        QPen pen = painter()->pen();
        pen.setBrush(inkFor(pen.brush()));
        if (pen.brush().style() == Qt::NoBrush) {
            pen.setStyle(Qt::NoPen);
        } else if (pen.color() == Qt::black) {
            // A white piece is nothing but its outline.
            pen.setWidthF(pen.widthF() * 1.4);
        }
        m_target.save();
        m_target.setTransform(painter()->transform(), true);
        m_target.setPen(pen);
        m_target.setBrush(inkFor(fill));
        m_target.drawPath(path);
        m_target.restore();
    }

    QPainter& m_target;
};

class InkDevice : public QPaintDevice {
public:
    explicit InkDevice(QPainter& target) : m_engine(target) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    /// A large surface with no scaling of its own.
    int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth:
        case PdmHeight: return 10'000;
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return 96;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
        default: return 0;
        }
    }

private:
    mutable InkEngine m_engine;
};

} // namespace

void paintInBlackInk(QPainter& target, const std::function<void(QPainter&)>& paint)
{
    InkDevice device(target);
    QPainter painter(&device);
    painter.setFont(target.font());
    paint(painter);
}

} // namespace rookling
