#include "app/games/games_driver.h"
#include "board/piece_names.h"
#include "content/variants.h"
#include "notation/coordinates.h"
#include "notation/fen.h"

namespace rookling::test {

class EditorTest : public QObject {
    Q_OBJECT

    static void openEditor(const GamesDriver& app)
    {
        app.openMyGames();
        app.press("Set up");
    }

    static QString shownFen(const Driver& app) { return fenOf(app.board().scene().position); }

    static void dragBetween(QWidget* from, QPoint start, const QWidget* to, QPoint end)
    {
        const QPoint target = from->mapFromGlobal(to->mapToGlobal(end));
        QTest::mousePress(from, Qt::LeftButton, {}, start);
        QTest::mouseMove(from, target);
        QTest::mouseRelease(from, Qt::LeftButton, {}, target);
    }

    static void dragOn(const Driver& app, const QString& piece, const QString& squareName)
    {
        QWidget* button = app.button(piece);
        dragBetween(button, button->rect().center(), &app.board(), app.pointOf(squareName));
    }

    /// Between two people, unless one side is a bare king.
    static void play(const Driver& app)
    {
        app.press("Play");
        for (const char* name : {"Someone beside me", "Just play", "Pip"}) {
            if (app.button(name) != nullptr) {
                app.press(name);
            }
        }
        app.playIfAsked();
    }

private slots:
    void piecesAreDraggedOnAroundAndOff()
    {
        const GamesDriver app;
        openEditor(app);
        app.press("Clear");
        dragOn(app, "white king", "g6");
        dragOn(app, "black king", "h8");
        dragOn(app, "black queen", "d4");
        dragOn(app, "white rook", "b2");
        app.drag("b2a1");
        dragBetween(&app.board(), app.pointOf("d4"), &app.board(), {-5, 40});
        app.press("Honey starts");
        play(app);
        QCOMPARE(fenOf(app.game().start()), "7k/8/6K1/8/8/8/8/R7 b - - 0 1");
        app.drag("h8g8 a1a8");
        QVERIFY(app.game().isOver());
    }

    void tapsAndKeysWorkToo()
    {
        const GamesDriver app;
        openEditor(app);
        app.press("black knight");
        for (const char* name : {"d1", "d4", "e4", "a2", "a3"}) {
            app.click(name);
        }
        app.press("Take off");
        app.click("h7");
        QCOMPARE(shownFen(app), "rnbqkbnr/ppppppp1/8/8/3nn3/P7/1PPPPPPP/RNBnKBNR w KQkq - 0 1");
        app.button("white queen")->setFocus();
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Down, Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Delete}) {
            app.key(key);
        }
        QCOMPARE(shownFen(app), "rnbqkbn1/ppppppp1/7Q/8/3nn3/P7/1PPPPPPP/RNBnKBNR w KQq - 0 1");
        app.press("Line up");
        QCOMPARE(shownFen(app), startFen);
        app.press("Oops");
        QVERIFY(app.shows("h6, white queen"));
    }

    void onlySupportedCastlingIsOffered()
    {
        const GamesDriver app;
        openEditor(app);
        app.drag("a1a4 e8e5 e5e8");
        app.press("Castling");
        QVERIFY(app.lacksButton("Honey, queen's side"));
        app.press("Plum, king's side");
        app.press("Done");
        play(app);
        QCOMPARE(namesOf(app.game().start().castlingRooks()), "a8 h1");
    }

    void everyGameCanBeChosen()
    {
        const GamesDriver app;
        for (const Variant& variant : offeredVariants()) {
            openEditor(app);
            app.press("Standard Chess");
            app.press(toQString(variant.name));
            play(app);
            QCOMPARE(app.session().record().variantId, toQString(variant.id));
            QCOMPARE(shownFen(app), fenOf(variant.start));
        }
    }

    void matingPracticeThatWasSetUpIsPlayedAgainFromThere()
    {
        const GamesDriver app;
        openEditor(app);
        app.press("Standard Chess");
        app.press("Mate with Two Rooks");
        dragOn(app, "white queen", "c2");
        play(app);
        const QString setUp = shownFen(app);
        app.session().resign(Color::White);
        app.press("Play again");
        QCOMPARE(shownFen(app), setUp);
    }

    void theCoachExplains_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("marked");
        const QString chess = "Standard Chess";
        QTest::newRow("no king") << chess << "8/8/8/8/8/8/8/K7"
                                 << "Team Plum needs a king" << QString();
        QTest::newRow("two kings") << chess << "k7/8/8/8/8/8/8/K6K"
                                   << "Team Honey can have only one king" << QString("a1 h1");
        QTest::newRow("pawn") << chess << "k7/8/8/8/8/8/8/K6p"
                              << "A pawn of Team Plum cannot" << QString("h1");
        QTest::newRow("check") << chess << "k7/8/8/8/8/8/8/R6K"
                               << "The Plum King is in check" << QString("a8");
        QTest::newRow("mate") << chess << "k7/8/8/8/8/8/PP6/K6r"
                              << "That is checkmate" << QString("a1");
        QTest::newRow("bare kings") << chess << "k7/8/8/8/8/8/8/K7"
                                    << "Nobody could give checkmate" << QString();
        QTest::newRow("king taken") << "Capture the King"
                                    << "k7/8/8/8/8/8/8/R7"
                                    << "Team Honey needs a king" << QString();
        QTest::newRow("race won") << "Pawn Race"
                                  << "P7/7p/8/8/8/8/8/8"
                                  << "far row" << QString("a8");
    }

    void theCoachExplains()
    {
        QFETCH(const QString, rules);
        QFETCH(const QString, pieces);
        QFETCH(const QString, words);
        QFETCH(const QString, marked);
        const GamesDriver app;
        openEditor(app);
        app.press("Standard Chess");
        app.press(rules);
        app.press("Clear");
        const Position wanted = *parseFen((pieces + " w - -").toStdString());
        for (const Square each : wanted.occupied()) {
            dragOn(app, PieceNames::withColor(*wanted.pieceAt(each)), toQString(squareName(each)));
        }
        play(app);
        QVERIFY2(app.remark().text.contains(words), qPrintable(app.remark().text));
        QCOMPARE(namesOf(app.marks().framed | app.marks().startled), marked);
        QCOMPARE(app.savedCount(), 0);
    }
};

ROOKLING_TEST(EditorTest)

} // namespace rookling::test

#include "editor_test.moc"
