#include "board/board_painter.h"
#include "board/mark_shapes.h"
#include "support/test_runner.h"

#include <QImage>
#include <QPainter>

namespace rookling::test {

class MarksTest : public QObject {
    Q_OBJECT

    static constexpr int side = 64;

    /// Each square of an empty board, as it is painted.
    static QList<QImage> squaresOf(BoardStyle style, Color bottom)
    {
        QImage board(8 * side + 32, 8 * side + 32, QImage::Format_RGB32);
        QPainter painter(&board);
        paintBoard(painter, board.rect(), {.position = {}, .look = {style}, .bottom = bottom, .showsHomes = true});
        const BoardGeometry geometry(board.rect(), bottom);
        QList<QImage> squares;
        for (const Square square : SquareSet::all()) {
            squares << board.copy({geometry.rectOf(square).topLeft().toPoint(), QSize(side, side)});
        }
        return squares;
    }

    static int greyAt(const QImage& image, int index) { return qGray(image.pixel(index % side, index / side)); }

    /// The pixels of a square that a mark makes clearly lighter, or (negated) darker.
    static QSet<int> inGrey(void (*shape)(QPainter&, const QRectF&), const QImage& square)
    {
        QImage image = square.copy();
        QPainter painter(&image);
        shape(painter, image.rect());
        QSet<int> changed;
        for (int index = 0; index < side * side; ++index) {
            if (const int change = greyAt(image, index) - greyAt(square, index); std::abs(change) > 30) {
                changed << (change > 0 ? index : -index);
            }
        }
        return changed;
    }

private slots:
    void aPictureBoardIsCalmAndMarksTheHomes_data()
    {
        QTest::addColumn<int>("style");
        QTest::addColumn<bool>("turned");
        for (const BoardStyle style : {BoardStyle::Storybook, BoardStyle::Seaside, BoardStyle::Snowy}) {
            QTest::addRow("%s", qPrintable(idOf(style))) << static_cast<int>(style) << false;
            QTest::addRow("%s turned", qPrintable(idOf(style))) << static_cast<int>(style) << true;
        }
    }

    void aPictureBoardIsCalmAndMarksTheHomes()
    {
        QFETCH(int, style);
        QFETCH(bool, turned);
        const QList<QImage> squares = squaresOf(static_cast<BoardStyle>(style), turned ? Color::Black : Color::White);
        const BoardColors colors = colorsOf(static_cast<BoardStyle>(style));
        for (const Square square : SquareSet::all()) {
            const QImage& image = squares[static_cast<int>(square)];
            const QColor plain = SquareSet::lightSquares().contains(square) ? colors.light : colors.dark;
            int difference = 0;
            for (int index = 0; index < side * side; ++index) {
                difference += std::abs(greyAt(image, index) - qGray(plain.rgb()));
            }
            QVERIFY(difference / (side * side) < (qGray(colors.light.rgb()) - qGray(colors.dark.rgb())) / 3);

            const QColor middle = image.pixelColor(side / 2, side / 2);
            QCOMPARE(middle != plain, Position::standardStart().occupied().contains(square));
            if (rankOf(square) < 2) {
                QVERIFY(middle.blue() < plain.blue()); // Honey, for White.
            } else if (rankOf(square) > 5) {
                QVERIFY(middle.green() < plain.green()); // Plum, for Black.
            }
        }
    }

    void everyMarkShowsAndDiffersInGreyscale_data()
    {
        QTest::addColumn<QImage>("square");
        for (int style = 0; const QString& id : boardStyleIds()) {
            const QList<QImage> squares = squaresOf(static_cast<BoardStyle>(style++), Color::White);
            // Homes of both sides, and squares beside a bridge and a tree, in both colours.
            for (const Square at :
                 {Square::D1, Square::E1, Square::D8, Square::E8, Square::C4, Square::D4, Square::A6}) {
                QTest::addRow("%s %d", qPrintable(id), static_cast<int>(at)) << squares[static_cast<int>(at)];
            }
        }
    }

    void everyMarkShowsAndDiffersInGreyscale()
    {
        QFETCH(QImage, square);
        using namespace shapes;
        QList<QSet<int>> seen;
        for (const auto shape : {dot, ring, diamond, dashedFrame, solidFrame, corners, burst, cross, crossedFrame, glow,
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
