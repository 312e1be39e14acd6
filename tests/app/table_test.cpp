#include "app/games/games_driver.h"
#include "coach/coach_card.h"
#include "pages/study/study_page.h"
#include "table/captured_row.h"
#include "table/moves_card.h"

#include <QLayout>
#include <QTableView>

namespace rookling::test {

class TableTest : public QObject {
    Q_OBJECT

    /// Counts how often a widget is moved or resized.
    struct Shifts : QObject {
        int count = 0;

        bool eventFilter(QObject* /*watched*/, QEvent* event) override
        {
            count += event->type() == QEvent::Move || event->type() == QEvent::Resize ? 1 : 0;
            return false;
        }
    };

    static QRect inWindow(const QWidget* widget) { return {widget->mapTo(widget->window(), QPoint()), widget->size()}; }

    static QStringList faultsOfTable(const Driver& app, int leastSide)
    {
        QTest::qWait(1);
        QStringList faults;
        const int side = std::min(app.board().width(), app.board().height());
        if (side < leastSide) {
            faults << QString("The board is only %1 wide").arg(side);
        }
        const QLayout* table = app.board().parentWidget()->layout();
        QRegion taken;
        for (int index = 0; index < table->count(); ++index) {
            const QWidget* part = table->itemAt(index)->widget();
            const QRect place = inWindow(part);
            if (part->isVisible() && (taken.intersects(place) || !app.window().rect().contains(place))) {
                faults << QString(part->metaObject()->className()) + " covers another part, or leaves the window";
            }
            taken += part->isVisible() ? place : QRect();
        }
        for (const QAbstractButton* button : app.visible<QAbstractButton>()) {
            if (std::min(button->width(), button->height()) < 48 || button->visibleRegion() != button->rect()) {
                faults << button->accessibleName() + " is too small, or cut off";
            }
        }
        const bool mirrored = inWindow(app.visible<CoachCard>().first()).left() < inWindow(&app.board()).left();
        if (app.window().width() > app.window().height() && mirrored != app.window().isRightToLeft()) {
            faults << "The coach is on the wrong side";
        }
        return faults;
    }

private slots:
    void theNewestMoveIsInView()
    {
        const Driver app;
        app.services().family.changePlayer("first", [](Player& player) { player.take(Preset::MovesOnly); });
        app.services().family.changePlayer("second", [](Player& player) { player.take(Preset::MovesOnly); });
        app.window().resize(600, 900);
        app.startGame("Standard Chess");
        for (const char* move : {"a2a3", "a7a6", "b2b3", "b7b6", "c2c3", "c7c6", "d2d3", "d7d6", "e2e3"}) {
            app.drag(move);
            QTest::qWait(1);
            const QTableView* list = app.visible<QTableView>().constFirst();
            QVERIFY2(list->viewport()->rect().contains(list->visualRect(list->currentIndex()).center()), move);
        }
    }

    void capturedPiecesAreHeapedRatherThanOverlap()
    {
        using enum PieceType;
        using Heaps = std::vector<CapturedRow::Heap>;
        const std::vector captured{Queen, Rook, Rook, Knight, Pawn, Pawn, Pawn, Pawn};
        QCOMPARE(CapturedRow::fit(captured, 200, 30).heaps.size(), captured.size());
        QVERIFY(CapturedRow::fit(captured, 90, 30).heaps == (Heaps{{Queen, 1}, {Rook, 2}, {Knight, 1}, {Pawn, 4}}));
        QVERIFY(CapturedRow::fit(captured, 55, 30).heaps == (Heaps{{Queen, 1}, {Rook, 2}}));
        for (int width = 20; width < 300; ++width) {
            const CapturedRow row = CapturedRow::fit(captured, width, 30);
            const auto places = static_cast<qreal>(row.heaps.size()) + (row.isCut ? 1 : 0);
            QVERIFY(places * row.size * CapturedRow::slimness < width + 0.01);
        }
    }

    void everyTableFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("leastSide");
        QTest::newRow("low") << "en" << QSize(900, 450) << 400;
        QTest::newRow("low, long words") << "de" << QSize(900, 450) << 340;
        QTest::newRow("small, from the right") << "ar" << QSize(800, 600) << 440;
        QTest::newRow("portrait") << "en" << QSize(600, 900) << 520;
        QTest::newRow("4K") << "en" << QSize(3840, 2160) << 2000;
    }

    void everyTableFits()
    {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        QFETCH(const int, leastSide);
        const GamesDriver app({language});
        app.services().family.changeSettings([](Settings& settings) { settings.motion = false; });
        app.window().resize(size);
        QCOMPARE(app.window().size(), size);
        const auto check = [&](const QString& page) {
            const QStringList faults = faultsOfTable(app, leastSide);
            QVERIFY2(faults.isEmpty(), qPrintable(page + ": " + faults.join(", ")));
        };
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5 g2g4 d8h4");
        check("game");
        app.goHome();
        app.press("Puzzles");
        app.press("Fork");
        check("puzzle");
        app.press("Puzzles");
        app.goHome();
        app.press("My games");
        app.clickCard(0);
        app.press("Study");
        QVERIFY(!app.visible<StudyPage>().isEmpty());
        check("study");
        app.press("Close");
        app.press("Score sheet");
        check("score sheet");
        app.press("Close");
        app.press("Set up");
        check("editor");
    }

    void aMoveShiftsNoPart()
    {
        Shifts shifts;
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        QTest::qWait(1);
        const QLayout* table = app.board().parentWidget()->layout();
        for (int index = 0; index < table->count(); ++index) {
            table->itemAt(index)->widget()->installEventFilter(&shifts);
        }
        app.drag("g1f3 b8c6");
        QTest::qWait(1);
        QCOMPARE(shifts.count, 0);
        app.window().resize(800, 600);
        QTRY_VERIFY(shifts.count > 0);
    }

    void theMovesGiveWayToTheCoachAndComeBack()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.window().resize(900, 450);
        app.drag("f2f3 e7e5 g2g4");
        QTRY_COMPARE(app.visible<MovesCard>().size(), 1);
        const QRect board = app.board().geometry();
        app.drag("d8h4");
        QTRY_COMPARE(app.visible<MovesCard>().size(), 0);
        QCOMPARE(app.board().geometry(), board);
        app.press("Oops");
        QTRY_COMPARE(app.visible<MovesCard>().size(), 1);
    }
};

ROOKLING_TEST(TableTest)

} // namespace rookling::test

#include "table_test.moc"
