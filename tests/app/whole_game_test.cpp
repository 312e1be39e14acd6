#include "app/driver.h"
#include "table/player_card.h"
#include "widgets/confetti.h"

#include <QTableView>

namespace rookling::test {

class WholeGameTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickThenCheckmateByDragging()
    {
        const Driver app;
        app.startGame("Standard Chess");
        QVERIFY(app.shows("Fox, playing White, Your turn"));
        app.drag("e2e4");
        QVERIFY(app.shows("Owl, playing Black, Your turn"));
        app.drag("e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
        QCOMPARE(app.remark().title, "Fox wins!");
        QVERIFY(app.shows("Checkmate!"));
        QVERIFY(app.shows("Good try, Owl! Even champions lose games."));
        QVERIFY(app.shows("f7, white queen"));
        QVERIFY(app.shows("Captured, for 1 point: black pawn."));
        QCOMPARE(app.visible<Confetti>().size(), 1);

        app.press("Play again");
        app.press("Play");
        QCOMPARE(app.game().plyCount(), 0);
        QVERIFY(app.shows("Owl, playing White, Your turn"));
    }

    void kingCaptureByClickingNeverSaysCheck()
    {
        const Driver app;
        app.startGame("Capture the King");
        for (const QString& square : QString("f2 f3 e7 e5 g2 g4 d8 h4 e1 g1 a2 a3 a7 a6 b2 b3 h4 e1").split(u' ')) {
            app.click(square);
            QVERIFY2(!app.shownText().contains("check", Qt::CaseInsensitive), qPrintable(app.shownText()));
            QVERIFY(app.game().isOver() || app.remark().title != "Look out!");
        }
        QCOMPARE(app.remark().title, "Owl wins!");
        QCOMPARE(app.marks().threats, (std::vector<Attack>{{Square::H4, Square::E1}}));
        QVERIFY(app.shows("could have been captured once before"));
        app.press("Show me");
        QCOMPARE(app.board().scene().position, app.game().positionAt(5));
        QCOMPARE(app.marks().arrows, (std::vector<Attack>{{Square::H4, Square::E1}}));
    }

    void checkmateByKeyboardAlone()
    {
        const Driver app;
        for (const char* name : {"Standard Chess", "Someone beside me", "Just play", "Play"}) {
            for (int presses = 0; presses < 30 && !app.button(name)->hasFocus(); ++presses) {
                app.key(Qt::Key_Tab);
            }
            app.key(Qt::Key_Return);
        }
        QCOMPARE(app.session().record().variantId, "standard");
        for (const QString& name : QString("f2 f3 e7 e5 g2 g4 d8 h4").split(u' ')) {
            const int right = fileOf(square(name)) - fileOf(app.board().cursorSquare());
            const int up = rankOf(square(name)) - rankOf(app.board().cursorSquare());
            for (int step = 0; step < std::abs(right); ++step) {
                app.key(right > 0 ? Qt::Key_Right : Qt::Key_Left);
            }
            for (int step = 0; step < std::abs(up); ++step) {
                app.key(up > 0 ? Qt::Key_Up : Qt::Key_Down);
            }
            app.key(Qt::Key_Return);
        }
        QCOMPARE(app.remark().title, "Team Plum wins!");
    }

    void endings_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("why");
        const QString round = "g1f3 g8f6 f3g1 f6g8 ";
        QTest::newRow("stalemate") << "7k/8/6K1/8/8/8/8/5Q2 w - -"
                                   << "f1f7"
                                   << "Stalemate!";
        QTest::newRow("bare kings") << "7k/8/8/8/8/8/1q6/K7 w - -"
                                    << "a1b2"
                                    << "too few pieces";
        QTest::newRow("seventy-five moves") << "7k/8/8/8/8/8/R7/K7 w - - 149 100"
                                            << "a2a3"
                                            << "75 turns";
        QTest::newRow("fivefold") << startFen << round.repeated(4) << "five times";
    }

    void endings()
    {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, why);
        const Driver app;
        app.startFrom(fen);
        app.drag(moves);
        QCOMPARE(app.remark().title, "It's a draw!");
        QVERIFY(app.shows(why));
    }

    void drawIsOfferedOnceItCanBeClaimed()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1");
        QVERIFY(app.lacksButton("Take the draw"));
        app.drag("f6g8");
        QVERIFY(!app.game().isOver());
        QVERIFY(app.shows("three times"));
        app.press("Take the draw");
        QCOMPARE(app.game().outcome(), Outcome{Ending::ThreefoldRepetition});
    }

    void givingUpAndAgreeingAskFirst()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        for (const char* name : {"Give up", "No, keep playing", "Give up", "Owl gives up"}) {
            QVERIFY(!app.game().isOver());
            app.press(name);
        }
        QCOMPARE(app.game().outcome(), (Outcome{Ending::Resignation, Color::White}));
        for (const char* name : {"Oops", "More", "Draw", "Yes, a draw"}) {
            app.press(name);
        }
        QCOMPARE(app.game().outcome(), Outcome{Ending::Agreement});
        QCOMPARE(app.game().plyCount(), 1);
    }

    void undoAndRedoReachBothEnds()
    {
        const Driver app;
        app.startFrom("7k/P7/6K1/8/8/8/8/8 b - -");
        app.drag("h8g8 a7a8r");
        QVERIFY(app.game().isOver());
        app.press("Oops");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        app.press("Yes, take it back");
        QVERIFY(app.shows("a7, white pawn"));
        QVERIFY(app.shows("h8, black king"));
        QVERIFY(app.lacksButton("Oops"));
        app.press("Redo");
        app.press("Redo");
        QVERIFY(app.shows("a8, white rook"));
        QVERIFY(app.shows("Fox wins!"));
        QVERIFY(app.lacksButton("Redo"));
    }

    void lookingBackChangesNothing()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5 g1f3");
        QTableView* moves = app.visible<QTableView>().first();
        const auto lookAtFirstMove = [moves] {
            QTest::mouseClick(moves->viewport(), Qt::LeftButton, {},
                              moves->visualRect(moves->model()->index(0, 0)).center());
        };
        lookAtFirstMove();
        QVERIFY(app.shows("e7, black pawn"));
        QVERIFY(app.shows("We are looking back."));
        app.drag("d7d5");
        QCOMPARE(app.game().plyCount(), 3);
        QVERIFY(app.shows("f3, white knight"));
        lookAtFirstMove();
        app.press("Oops");
        QCOMPARE(app.game().plyCount(), 2);
        QVERIFY(app.shows("e5, black pawn"));
    }

    void flippingTakesTheCardsAlong()
    {
        const Driver app;
        app.startGame("Standard Chess");
        const auto whiteIsBelow = [&app] {
            return app.button("Fox, playing White")->y() > app.button("Owl, playing Black")->y();
        };
        QVERIFY(whiteIsBelow());
        QVERIFY(app.pointOf("a1").y() > app.pointOf("a8").y());
        app.press("Flip");
        QVERIFY(!whiteIsBelow());
        QVERIFY(app.pointOf("a1").y() < app.pointOf("a8").y());
        app.drag("e2e4");
        QCOMPARE(app.game().plyCount(), 1);
    }

    void looksMixFreely()
    {
        Driver app;
        app.startGame("Standard Chess");
        const QImage before = app.board().grab().toImage();
        for (const char* name : {"More", "Board and pieces", "Classic pieces", "Close"}) {
            app.press(name);
        }
        app.restart();
        QCOMPARE(app.board().scene().look, (Look{BoardStyle::Storybook, PieceStyle::Classic}));
        QVERIFY(app.board().grab().toImage() != before);
    }
};

ROOKLING_TEST(WholeGameTest)

} // namespace rookling::test

#include "whole_game_test.moc"
