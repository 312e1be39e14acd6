#include "app/games/games_driver.h"
#include "content/variants.h"
#include "games/game_formats.h"
#include "pages/study/study_page.h"
#include "pgn/chess_file.h"
#include "session/background_job.h"
#include "table/lead_views.h"
#include "table/moves_card.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

namespace rookling::test {

class StudyTest : public QObject {
    Q_OBJECT

    static constexpr auto shortMate = "[White \"Ann\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

    static const StudyPage& page(const Driver& app) { return *app.visible<StudyPage>().constFirst(); }
    static const Game& line(const Driver& app) { return page(app).session().line(); }
    static QTableView& list(const Driver& app) { return *app.visible<QTableView>().constFirst(); }
    static GameRecord saved(const Driver& app)
    {
        return *app.services().games.load(app.services().games.ids().constFirst());
    }
    static QString movesIn(const GameRecord& record)
    {
        return QString::fromUtf8(recordToPgn(record, {})).section("\n\n", 1).simplified();
    }
    static void clickCell(const Driver& app, int row, int column)
    {
        QTest::mouseClick(list(app).viewport(), Qt::LeftButton, {},
                          list(app).visualRect(list(app).model()->index(row, column)).center());
    }
    static void drawWithRightButton(const Driver& app, const QString& from, const QString& to)
    {
        QTest::mousePress(&app.board(), Qt::RightButton, {}, app.pointOf(from));
        QTest::mouseRelease(&app.board(), Qt::RightButton, {}, app.pointOf(to));
    }

private slots:
    void linesNotesAndArrowsAreKeptAndSurvivePgn()
    {
        GamesDriver app;
        app.paste(shortMate);
        app.press("Back");
        app.press("Back");
        app.drag("g7g6");
        QTRY_COMPARE(app.remark().title, "Yes, that works!");
        app.drag("h5f3");
        drawWithRightButton(app, "f3", "f7");
        drawWithRightButton(app, "f7", "f7");
        app.press("More");
        app.press("Write a note");
        QTest::keyClicks(app.visible<QPlainTextEdit>().constFirst(), "Again <b>f7</b>");
        app.key(Qt::Key_Escape);
        app.press("Back to the game");
        QCOMPARE(line(app).plyCount(), 5);

        app.restart();
        const GameRecord record = saved(app);
        QCOMPARE(movesIn(record), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 (3... g6 4. Qf3 {Again <b>f7</b> "
                                  "[%csl Gf7] [%cal Gf3f7]}) 4. Qxf7# 1-0");
        const GameRecord again =
            recordFromPgn(*pgn::ChessFile::read(recordToPgn(record, {}).toStdString(), variants())->game(0));
        QCOMPARE(again.margin.notesOn(again.game).variations.size(), 1);
        QCOMPARE(movesIn(again), movesIn(record));
    }

    void theListHasTheVariationsAndLeadsIntoThem()
    {
        const GamesDriver app;
        app.paste("1. e4 e5 (1... c5! {Sharp.} 2. Nf3 (2. c3)) 2. Nf3 *");
        QCOMPARE(list(app).model()->rowCount(), 5);
        clickCell(app, 1, 1);
        QCOMPARE(namesOf(line(app).moves()), "c7c5 e2e4");
        QCOMPARE(app.remark().text, "Sharp.");
        QCOMPARE(list(app).currentIndex().data(), "c5!");
        QVERIFY(app.shows("Sicilian"));
        clickCell(app, 3, 0);
        QCOMPARE(namesOf({line(app).moves().back()}), "c2c3");
        app.press("More");
        app.press("Rub out this move");
        QCOMPARE(movesIn(saved(app)), "1. e4 e5 (1... c5! {Sharp.} 2. Nf3) 2. Nf3 *");
        QCOMPARE(list(app).model()->rowCount(), 4);
    }

    void theGraphLeadsToTheMistakeAndItsReason()
    {
        const GamesDriver app;
        app.paste(shortMate);
        QTRY_COMPARE(list(app).model()->index(2, 1).data(), "f6?");
        LeadGraph* graph = app.visible<LeadGraph>().constFirst();
        QTest::mouseClick(graph, Qt::LeftButton, {}, {graph->width() * 5 / 6, graph->height() / 2});
        QCOMPARE(line(app).plyCount(), 6);
        QVERIFY(app.shows("could give checkmate") && app.shows("A better move: "));
        QCOMPARE(app.marks().doubted, SquareSet(Square::F6));
        QTRY_VERIFY(app.shows("Ann is ahead."));
        app.press("Best move");
        QTRY_VERIFY(app.shows("The best move for Ann: Qxf7#."));
    }

    void aMomentNamesItsMoveAndAWrongTryKeepsAMark()
    {
        const GamesDriver app;
        app.paste(shortMate);
        QTRY_COMPARE(list(app).model()->index(2, 1).data(), "f6?");
        app.press("Moments");
        for (int moment = 0; moment < 4 && !app.shows("The move was: Nf6."); ++moment) {
            app.press("Next moment");
        }
        app.drag("a7a6");
        QTRY_COMPARE(list(app).model()->index(3, 1).data(), "a6?");
    }

    void theWheelAndTheKeysStepAndThenHeRests()
    {
        const GamesDriver app;
        app.paste(shortMate);
        app.key(Qt::Key_Home);
        app.key(Qt::Key_Right);
        for (const int angle : {-60, -60, -120, 120}) {
            QWheelEvent turn({}, {}, {}, {0, angle}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(app.visible<StudyPage>().constFirst(), &turn);
        }
        QCOMPARE(line(app).plyCount(), 2);
        QTRY_VERIFY(app.shows("The best move for Ann:"));
        QTRY_COMPARE(workerThreads()->activeThreadCount(), 0);
    }

    void aTryMayPromoteAndAWrongOneIsExplained()
    {
        const GamesDriver app;
        app.paste("[FEN \"8/P6k/8/8/8/8/8/K7 w - - 0 1\"]\n[RooklingId \"x\"]\n\n1. Kb1 Kg6 1/2-1/2");
        app.key(Qt::Key_Home);
        app.drag("a1a3");
        QCOMPARE(line(app).plyCount(), 0);
        QVERIFY(app.shows("king"));
        app.drag("a7a8r");
        QCOMPARE(line(app).position().typeAt(Square::A8), PieceType::Rook);
        app.press("Play on");
        QCOMPARE(app.moves(), "a7a8r");
    }

    void aGameThatIsStillPlayedByPostGetsNoAdvice()
    {
        const GamesDriver app;
        GameRecord record{.id = newGameId(), .variantId = "standard", .game = gameOf(startFen, "e2e4 e7e5")};
        record.seats = {{app.services().family.activePlayer().seat(), {.kind = Seat::Kind::ByPost}}};
        emit app.visible<Page>().constFirst()->visit(to::Study{record, 2});
        app.drag("d1h5");
        QVERIFY(app.lacksButton("Moments") && app.lacksButton("Best move") && app.visible<LeadBar>().isEmpty());
        QCOMPARE(workerThreads()->activeThreadCount(), 0);
    }

    void aScoreSheetIsMendedResumedAndBecomesHerGame()
    {
        GamesDriver app;
        app.openMyGames();
        app.press("Score sheet");
        app.drag("e2e4 e7e5 f1c4 a7a6 d1h5");
        app.press("Back");
        app.press("Back");
        app.drag("b8c6");
        app.restart();
        app.openMyGames();
        app.choose(0, "Score sheet");
        app.drag("g8f6 a2a3");
        app.press("Rub out");
        app.press("Done");
        QTest::keyClicks(app.visible<QLineEdit>().constFirst(), "Mr Lee");
        app.press("I was Black");
        app.press("I lost");
        QTRY_VERIFY(app.shows("Fox!"));
        const GameRecord record = saved(app);
        QCOMPARE(movesIn(record), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 1-0");
        QCOMPARE(record.seats[Color::White].name, "Mr Lee");
        QCOMPARE(record.sideOf(app.services().family.activePlayer().id), Color::Black);
        QTRY_COMPARE(app.services().family.activePlayer().mistakes.all().size(), 1);
        app.press("Close");
        QVERIFY(app.cards().constFirst().contains("Mr Lee won"));
    }
};

ROOKLING_TEST(StudyTest)

} // namespace rookling::test

#include "study_test.moc"
