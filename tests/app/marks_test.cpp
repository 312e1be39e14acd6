#include "board/board_painter.h"
#include "board/mark_shapes.h"
#include "support/test_runner.h"

#include <QImage>
#include <QPainter>

namespace rookling::test {

class MarksTest : public QObject {
    Q_OBJECT

    static constexpr int side = 64;

    /// The pixels of a square that a mark makes clearly lighter, or (negated) darker.
    static QSet<int> inGrey(void (*shape)(QPainter&, const QRectF&), QRgb square)
    {
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(square);
        QPainter painter(&image);
        shape(painter, image.rect());
        QSet<int> changed;
        for (int index = 0; index < side * side; ++index) {
            if (const int change = qGray(image.pixel(index % side, index / side)) - qGray(square);
                std::abs(change) > 30) {
                changed << (change > 0 ? index : -index);
            }
        }
        return changed;
    }

private slots:
    void everyMarkShowsAndDiffersInGreyscale_data()
    {
        QTest::addColumn<QRgb>("square");
        for (const BoardStyle style : {BoardStyle::Storybook, BoardStyle::Classic}) {
            for (const QColor& color : {colorsOf(style).light, colorsOf(style).dark}) {
                QTest::addRow("%s", qPrintable(color.name())) << color.rgb();
            }
        }
    }

    void everyMarkShowsAndDiffersInGreyscale()
    {
        QFETCH(QRgb, square);
        using namespace shapes;
        QList<QSet<int>> seen;
        for (const auto shape : {dot, ring, diamond, dashedFrame, solidFrame, corners, burst, cross, crossedFrame, star,
                                 starBadge, warningBadge}) {
            const QSet<int> pixels = inGrey(shape, square);
            QVERIFY2(pixels.size() > side, qPrintable(QString("Mark %1 is faint.").arg(seen.size())));
            for (const QSet<int>& other : std::as_const(seen)) {
                QVERIFY2(4 * (pixels & other).size() < 3 * (pixels | other).size(),
                         qPrintable(QString("Marks %1 and %2 look alike.").arg(seen.size()).arg(seen.indexOf(other))));
            }
            seen << pixels;
        }
    }
};

ROOKLING_TEST(MarksTest)

} // namespace rookling::test

#include "marks_test.moc"
