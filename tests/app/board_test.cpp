#include "app/driver.h"

#include <QAccessible>
#include <QDirIterator>
#include <QScreen>
#include <QSvgRenderer>

namespace rookling::test {

class BoardTest : public QObject {
    Q_OBJECT

    static QAccessibleInterface* accessibleSquare(const Driver& app, const QString& name)
    {
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&app.board());
        for (int index = 0; index < board->childCount(); ++index) {
            if (board->child(index)->text(QAccessible::Name).startsWith(name + ", ")) {
                return board->child(index);
            }
        }
        return nullptr;
    }

    static QPointingDevice* touchScreen()
    {
        static QPointingDevice* const device = QTest::createTouchDevice();
        return device;
    }

private slots:
    void castling_data()
    {
        QTest::addColumn<QString>("gesture");
        QTest::addColumn<QString>("played");
        QTest::newRow("two squares, short") << "e1g1"
                                            << "e1g1";
        QTest::newRow("two squares, long") << "e1c1"
                                           << "e1c1";
        QTest::newRow("onto the rook, short") << "e1h1"
                                              << "e1g1";
        QTest::newRow("onto the rook, long") << "e1a1"
                                             << "e1c1";
    }

    void castling()
    {
        QFETCH(QString, gesture);
        const Driver app;
        app.startFrom("4k3/8/8/8/8/8/8/R3K2R w KQ -");
        app.drag(gesture);
        QTEST(namesOf(app.game().moves()), "played");
        app.press("Oops");
        app.click(gesture.left(2));
        app.click(gesture.mid(2));
        QTEST(namesOf(app.game().moves()), "played");
    }

    void draggingTheRookAfterClickingTheKingMovesTheRook()
    {
        const Driver app;
        app.startFrom("4k3/8/8/8/8/8/8/R3K2R w KQ -");
        app.click("e1");
        app.drag("h1h4");
        QCOMPARE(namesOf(app.game().moves()), "h1h4");
    }

    void marksSelectionTargetsLastMoveAndCheck()
    {
        const Driver app;
        app.startFrom("4k3/8/8/3pP3/8/8/8/R3K3 w - d6");
        app.click("e5");
        QCOMPARE(app.board().scene().selected, Square::E5);
        QCOMPARE(namesOf(app.board().scene().quietTargets), "e6");
        QCOMPARE(namesOf(app.board().scene().captureTargets), "d6");
        app.key(Qt::Key_Escape);
        QVERIFY(!app.board().scene().selected);
        app.drag("a1a8");
        QCOMPARE(app.board().scene().lastMove, Move(Square::A1, Square::A8));
        QCOMPARE(namesOf(app.marks().startled), "e8");
    }

    void aDoubleClickKeepsThePieceAndASlowOnePutsItDown()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.tapTwice(app.board().mapTo(&app.window(), app.pointOf("e2")), {});
        QCOMPARE(app.board().scene().selected, Square::E2);
        app.click("e2");
        QVERIFY(!app.board().scene().selected);
    }

    void aRefusedPieceSlidesHomeAndThenAllRests()
    {
        const Driver app;
        app.startGame("Standard Chess");
        QTest::mousePress(&app.board(), Qt::LeftButton, {}, app.pointOf("g1"));
        QTest::mouseRelease(&app.board(), Qt::LeftButton, {}, app.pointOf("g5"));
        QCOMPARE(app.board().scene().loose.size(), 1U);
        QCOMPARE(app.board().scene().loose.front().place.toPoint(), QPoint(6, 4));
        QTRY_VERIFY(!app.board().isAnimating());
        QVERIFY(app.board().scene().position == Position::standardStart());
    }

    void promotionCommitsNothingUntilTheChoice()
    {
        const Driver app;
        app.startFrom("7k/P6p/8/8/8/8/8/K7 w - -");
        app.drag("a7a8");
        QVERIFY(app.button("Queen"));
        QVERIFY(app.button("Rook"));
        QVERIFY(app.button("Bishop"));
        QVERIFY(app.button("Knight"));
        app.press("Cancel");
        app.drag("a7a8");
        app.key(Qt::Key_Escape);
        QVERIFY(app.lacksButton("Queen"));
        QVERIFY(app.shows("a7, white pawn"));
        app.drag("a7a8");
        app.session().resign(Color::White);
        QVERIFY(app.lacksButton("Queen"));
        app.press("Oops");
        app.drag("a7a8n");
        QCOMPARE(namesOf(app.game().moves()), "a7a8n");
    }

    void aPawnThatTakesTheKingIsNotAskedWhatToBecome()
    {
        const Driver app;
        app.startFrom("4k3/3P4/8/8/8/8/8/4K3 w - -", "capture-the-king");
        app.drag("d7e8");
        QCOMPARE(app.remark().title, "Fox wins!");
    }

    void aDragLeavesNoTrail()
    {
        const Driver app;
        app.startGame("Standard Chess");
        for (const char* from : {"e2", "b1", "d1", "e1"}) {
            QTest::mousePress(&app.board(), Qt::LeftButton, {}, app.pointOf(from));
            for (int step = 1; step <= 12; ++step) {
                QTest::mouseMove(&app.board(), app.pointOf(from) + QPoint(17, -29) * step);
                QCoreApplication::processEvents();
            }
            const auto onScreen = [&app] { return app.window().screen()->grabWindow(app.window().winId()).toImage(); };
            const QImage stepByStep = onScreen();
            app.window().repaint();
            QVERIFY(!stepByStep.isNull());
            QVERIFY(stepByStep == onScreen());
            app.key(Qt::Key_Escape);
            QTest::mouseRelease(&app.board(), Qt::LeftButton);
        }
    }

    void touchDragsAndTaps()
    {
        const Driver app;
        app.startGame("Standard Chess");
        BoardView* board = &app.board();
        QTest::touchEvent(board, touchScreen()).press(0, app.pointOf("e2"));
        QTest::touchEvent(board, touchScreen()).move(0, app.pointOf("e3"));
        QTest::touchEvent(board, touchScreen()).release(0, app.pointOf("e4"));
        for (const char* name : {"e7", "e5"}) {
            QTest::touchEvent(board, touchScreen()).press(0, app.pointOf(name));
            QTest::touchEvent(board, touchScreen()).release(0, app.pointOf(name));
        }
        QCOMPARE(namesOf(app.game().moves()), "e2e4 e7e5");
    }

    void anInterruptedDragIsGivenUp_data()
    {
        QTest::addColumn<QString>("interruption");
        for (const char* name : {"second finger", "lost focus", "resize", "escape"}) {
            QTest::newRow(name) << name;
        }
    }

    void anInterruptedDragIsGivenUp()
    {
        QFETCH(QString, interruption);
        const Driver app;
        app.startGame("Standard Chess");
        BoardView* board = &app.board();
        QTest::touchEvent(board, touchScreen()).press(0, app.pointOf("e2"));
        QTest::touchEvent(board, touchScreen()).move(0, app.pointOf("e4"));
        QVERIFY(board->scene().loose.back().lifted);
        if (interruption == "second finger") {
            QTest::touchEvent(board, touchScreen()).stationary(0).press(1, app.pointOf("a5"));
            QTest::touchEvent(board, touchScreen()).stationary(0).release(1, app.pointOf("a5"));
        } else if (interruption == "lost focus") {
            board->clearFocus();
        } else if (interruption == "resize") {
            app.window().resize(900, 700);
        } else {
            app.key(Qt::Key_Escape);
        }
        QTest::touchEvent(board, touchScreen()).release(0, app.pointOf("e4"));
        QCOMPARE(app.game().plyCount(), 0);
        QTRY_VERIFY(board->scene().loose.empty());
    }

    void aScreenReaderFindsAndPressesSquares()
    {
        const Driver app;
        QCOMPARE(QAccessible::queryAccessibleInterface(&app.window())->role(), QAccessible::Window);
        app.startGame("Standard Chess");
        QCOMPARE(accessibleSquare(app, "e2")->text(QAccessible::Name), "e2, white pawn");
        QCOMPARE(accessibleSquare(app, "e4")->text(QAccessible::Name), "e4, empty");
        QVERIFY(accessibleSquare(app, "e4")->rect().contains(app.board().mapToGlobal(app.pointOf("e4"))));
        for (const char* name : {"e2", "e4"}) {
            accessibleSquare(app, name)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        }
        QCOMPARE(accessibleSquare(app, "e4")->text(QAccessible::Name), "e4, white pawn");
        QTRY_VERIFY(app.shows("Moved: white pawn, from e2 to e4."));
    }

    void rightToLeftNeverMirrorsTheBoard()
    {
        const Driver app;
        app.window().setLayoutDirection(Qt::RightToLeft);
        app.startGame("Standard Chess");
        QVERIFY(app.pointOf("a1").x() < app.pointOf("h1").x());
        QVERIFY(app.board().x() > app.button("Fox, playing White")->x());
    }

    void everyControlIsNamedLargeAndInsideTheWindow_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("smallest") << QSize(800, 600);
        QTest::newRow("portrait") << QSize(600, 800);
        QTest::newRow("full HD") << QSize(1920, 1080);
        QTest::newRow("4K") << QSize(3840, 2160);
    }

    void everyControlIsNamedLargeAndInsideTheWindow()
    {
        QFETCH(QSize, size);
        const Driver app;
        app.window().resize(size);
        for (const char* next : {"Standard Chess", "Someone beside me", "Just play", "Fewer pieces", "Play",
                                 "Team Plum, playing Black", "Close", "More", "Close", "Home"}) {
            app.press(next);
            for (const QAbstractButton* button : app.visible<QAbstractButton>()) {
                const QRect place(button->mapTo(&app.window(), QPoint()), button->size());
                QVERIFY(!button->accessibleName().isEmpty());
                QVERIFY(button->focusPolicy() != Qt::NoFocus);
                QVERIFY2(place.width() >= 48, qPrintable(button->accessibleName()));
                QVERIFY2(place.height() >= 48, qPrintable(button->accessibleName()));
                QVERIFY2(app.window().rect().contains(place), qPrintable(button->accessibleName()));
            }
        }
    }

    void picturesUseOnlyWhatQtSvgDrawsRight()
    {
        const QRegularExpression misdrawn(
            R"(clipPath|<mask|<filter|<pattern|<marker|<symbol|<text|paint-order|rgba\(|hsl\(|#[0-9a-f]{8}|<g[^>]* opacity)");
        int count = 0;
        for (QDirIterator files(ROOKLING_SOURCE_DIR "/resources", {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            QFile file(":" + files.next().section("/resources", -1));
            QVERIFY2(file.open(QIODevice::ReadOnly), qPrintable(file.fileName()));
            const QByteArray svg = file.readAll();
            QVERIFY2(QSvgRenderer(svg).isValid(), qPrintable(file.fileName()));
            QVERIFY2(!QString(svg).contains(misdrawn), qPrintable(file.fileName()));
        }
        QVERIFY(count > 100);
    }
};

ROOKLING_TEST(BoardTest)

} // namespace rookling::test

#include "board_test.moc"
