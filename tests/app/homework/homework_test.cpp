#include "app/homework/homework_driver.h"
#include "family/play_timer.h"
#include "homework/homework_shelf.h"
#include "pages/goodbye/goodbye_page.h"
#include "voice/narrator.h"

#include <QSignalSpy>

namespace rookling::test {

class HomeworkTest : public QObject {
    Q_OBJECT

    static constexpr auto backRank = "[FEN \"6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1\"]\n\n";

private slots:
    void aPuzzleOpensUnsolvedWithTheTeachersWords()
    {
        const HomeworkDriver app;
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        const auto wasSaid = [&said](const QString& words) {
            return std::any_of(said.begin(), said.end(), [&words](const QVariantList& each) {
                return each.first().toStringList().join(u' ').contains(words);
            });
        };
        app.bringHome(forksFile);
        QCOMPARE(app.savedCount(), 0);
        app.press("exercise 1");
        QCOMPARE(fenOf(app.board().scene().position), "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1");
        QCOMPARE(app.remark().spoken(), "exercise 1\nWin the rook.");
        QTRY_VERIFY(wasSaid("Win the rook."));
        app.tryMoves("d5f6");
        QCOMPARE(app.remark().text, "Only a check.\nWin the rook.");
        app.tryMoves("d5c7");
        QCOMPARE(app.remark().text, "Both at once!\nWin the rook.");
        QTRY_VERIFY(wasSaid("Both at once!"));
        app.tryMoves("c7a8");
        app.press("Next");
        QCOMPARE(app.board().scene().bottom, Color::Black);
        app.tryMoves("h7h6");
        QVERIFY(app.lacksButton("Next"));
        app.tryMoves("d4c2 c2a1");
        QVERIFY(app.button("Next"));
    }

    void progressOutlivesARestartAndASecondCopyOfTheFile()
    {
        HomeworkDriver app;
        const QByteArray file = QByteArray(forksFile) + "\n[Event \"Forks: last\"]\n" + backRank + "1. Ra8# 1-0";
        app.bringHome(file);
        app.press("exercise 1");
        app.tryMoves("d5c7 c7a8");
        app.press("Next");
        app.tryMoves("h7h6");
        app.press("Skip");
        app.tryMoves("e1e8");
        app.restart();
        app.press("Puzzles");
        QCOMPARE(app.descriptionOf("Forks"), "Solved: 2 of 3");
        app.bringHome(file, "copy.pgn");
        QCOMPARE(app.services().homework.sets().size(), 1);
        QCOMPARE(app.descriptionOf("exercise 1"), "Solved. Stars: 3 of 3");
        QVERIFY(app.descriptionOf("exercise 2").contains("Try this one again."));
        app.goHome();
        app.openGrownUps("Children");
        QVERIFY(app.shows("Fox has solved 2 of 3. Mistakes: 1. Hints: 0."));
        app.openChild("Fox");
        QVERIFY(app.shows("Forks: 2 of 3 solved."));
    }

    void onlyTheChosenChildrenGetIt()
    {
        const HomeworkDriver app;
        app.services().family.changePlayer("second", [](Player& player) { player.hiddenTiles << "puzzles"; });
        app.openFile(app.writeFile("week.pgn", forksFile));
        QVERIFY(app.shows("Puzzles is hidden from Owl."));
        for (const char* step : {"Owl", "Fox", "Done"}) {
            app.press(step);
        }
        QCOMPARE(app.services().family.activePlayer().id, "second");
        app.press("Puzzles");
        QVERIFY(app.button("Forks"));
        app.goHome();
        for (const char* step : {"Owl", "Fox", "Puzzles"}) {
            app.press(step);
        }
        QVERIFY(app.button("Fork"));
        QCOMPARE(app.button("Forks"), nullptr);
    }

    void theChildrenAreChosenEvenWhenTimeIsUp()
    {
        const HomeworkDriver app;
        app.services().family.changePlayer("first", [&app](Player& player) {
            player.playTime = {.dailyMinutes = 5, .day = app.services().playTimer.today(), .secondsPlayed = 300};
        });
        app.openFile(app.writeFile("week.pgn", forksFile));
        for (const char* step : {"Owl", "Fox", "Done"}) {
            app.press(step);
        }
        QCOMPARE(app.services().homework.sets().constFirst().playerIds, QStringList{"second"});
        QCOMPARE(app.visible<GoodbyePage>().size(), 1);
    }

    void oneStudyChapterOpensAtOnceAndItsWordsStayPlain()
    {
        const HomeworkDriver app;
        app.bringHome("[Event \"Club: A\"]\n[ChapterName \"<i>A</i> %1\"]\n" + QByteArray(backRank) +
                      "{<b>Mate</b> & go [%cal Ga1a8]} 1. Ra8# {A wall of pawns.} *");
        QCOMPARE(app.remark().spoken(), "<i>A</i> %1\n<b>Mate</b> & go");
        app.tryMoves("a1a8");
        QCOMPARE(app.remark().spoken(), "Checkmate!\nA wall of pawns.");
    }

    void aLineThatBeginsWithTheBlunderIsSolvedByTheOtherSide()
    {
        const HomeworkDriver app;
        app.bringHome("[FEN \"r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1\"]\n\n1. Rd7 Ra1+ 2. Rd1 Rxd1# 0-1");
        QCOMPARE(app.board().scene().bottom, Color::Black);
        QCOMPARE(app.remark().text, "Fox plays for Team Plum!\nGive checkmate in two moves!");
        app.tryMoves("a8a1 a1d1");
        QCOMPARE(app.remark().title, "Checkmate!");
    }

    void aLineMayEndWithTheOtherSidesMove()
    {
        const HomeworkDriver app;
        app.bringHome("[FEN \"r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1\"]\n\n1. Nc7+ Kd7 {And the rook falls.} *");
        app.tryMoves("d5c7");
        QCOMPARE(app.remark().text, "And the rook falls.");
        QVERIFY(app.button("Next"));
    }

    void withNoKingsSheTakesThemAllOrPlaysALittleGame()
    {
        const HomeworkDriver app;
        app.bringHome("[FEN \"8/8/2p2p2/8/8/2R2p2/8/8 w - - 0 1\"]\n\n{Take all the pawns} *\n\n"
                      "[FEN \"8/8/8/8/8/1p6/P1PP4/8 w - - 0 1\"]\n\n*");
        app.press("Puzzle 1");
        app.tryMoves("c3c6 c6f6 f6f3");
        QVERIFY(app.shows("Stars: 3 of 3"));
        app.press("Next");
        app.press("Play it out");
        QCOMPARE(app.game().rules().kings, KingRule::NoKings);
        app.drag("a2b3");
        app.goHome();
        app.openSet("week");
        QCOMPARE(app.descriptionOf("Puzzle 2"), "Solved. Stars: 3 of 3");
    }

    void aPositionWithNoAnswerIsPlayedOutAndGivingUpIsAMiss()
    {
        const HomeworkDriver app;
        app.bringHome("[Event \"Ladder\"]\n[FEN \"r3k2r/8/8/8/4K3/8/8/8 b - - 0 1\"]\n\n{Mate with two rooks.} *");
        QVERIFY(app.shows("Play it out with Pip!"));
        app.press("Play it out");
        QCOMPARE(app.session().record().seats[Color::Black].playerId, "first");
        QVERIFY(app.session().record().seats[Color::White].isComputer());
        for (const char* step : {"More", "Give up", "Fox gives up"}) {
            app.press(step);
        }
        app.goHome();
        app.openSet("Ladder");
        QCOMPARE(app.descriptionOf("Ladder"), "Try this one again. Stars: 0 of 3");
    }

    void aWholeGameAmongThePuzzlesIsWatched()
    {
        const HomeworkDriver app;
        app.bringHome(QByteArray(forksFile) + "\n[Event \"Forks: a game\"]\n\n1. e4 e5 *\n\n" + backRank + "1. Rb8 *");
        QVERIFY(app.shows("Puzzles that cannot be read, and were left out: 1."));
        for (const char* step : {"a game", "Watch", "Next", "Next", "Close", "Puzzles"}) {
            app.press(step);
        }
        QCOMPARE(app.descriptionOf("a game"), "Solved. Stars: 3 of 3");
    }

    void aPuzzleAmongWholeGamesGivesNothingAway()
    {
        const HomeworkDriver app;
        app.paste("1. e4 e5 *\n\n1. d4 d5 *\n\n[Event \"Back rank\"]\n" + QString(backRank) + "1. Ra8# 1-0");
        QVERIFY(app.cards().at(2).contains("Back rank"));
        QVERIFY(!app.cards().at(2).contains("won"));
        app.clickCard(2);
        app.press("Done");
        QCOMPARE(app.remark().spoken(), "Back rank\nFind the checkmate!");
    }

    void gamesThatAreNoPuzzles_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a head start") << "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1\"]\n1. e4 *";
        QTest::newRow("our own export") << "[RooklingId \"x\"]\n" + QString(backRank) + "1. Ra2 *";
        QTest::newRow("a bare position") << "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1";
        QTest::newRow("a long line") << backRank + QString("Ra2 Kh8 Ra3 Kg8 Ra4 Kh8 Ra5 Kg8 Ra6 Kh8 Rb6 Kg8 Rb5 Kh8 "
                                                           "Rb4 Kg8 Rb3 Kh8 Rb2 Kg8 Rc2 *");
    }

    void gamesThatAreNoPuzzles()
    {
        QFETCH(const QString, text);
        const HomeworkDriver app;
        app.paste(text);
        QCOMPARE(app.savedCount(), 1);
        QVERIFY(app.services().homework.sets().isEmpty());
    }

    void longSetsHavePagesAndSeveralSetsAList()
    {
        const HomeworkDriver app;
        QByteArray many;
        for (int number = 1; number <= 10; ++number) {
            many += backRank + ("{Task " + QByteArray::number(number) + "} 1. Ra8# *\n\n");
        }
        app.bringHome(forksFile);
        app.bringHome(many, "Mates.pgn");
        QCOMPARE(app.button("Puzzle 9"), nullptr);
        app.press("Next page");
        app.press("Puzzle 10");
        QCOMPARE(app.remark().text, "Task 10");
        app.press("Puzzles");
        QVERIFY(app.button("Puzzle 10"));
        app.press("Puzzles");
        QCOMPARE(app.descriptionOf("Homework"), "Solved: 0 of 12");
        app.press("Homework");
        QCOMPARE(app.descriptionOf("Mates"), "Solved: 0 of 10");
        app.press("Forks");
        QVERIFY(app.button("exercise 2"));
    }
};

ROOKLING_TEST(HomeworkTest)

} // namespace rookling::test

#include "homework_test.moc"
