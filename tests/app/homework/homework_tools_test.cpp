#include "app/homework/homework_driver.h"
#include "disk/safe_write.h"
#include "games/game_formats.h"
#include "homework/homework_shelf.h"

#include <QLineEdit>

namespace rookling::test {

class HomeworkToolsTest : public QObject {
    Q_OBJECT

    static void type(const Driver& app, const QString& fieldName, const QString& words)
    {
        QList<QLineEdit*> fields = app.visible<QLineEdit>();
        fields.removeIf([&fieldName](const QLineEdit* field) { return field->accessibleName() != fieldName; });
        QCOMPARE(fields.size(), 1);
        fields.first()->selectAll();
        QTest::keyClicks(fields.first(), words);
    }

    static void openEditor(const HomeworkDriver& app)
    {
        app.openMyGames();
        app.press("Set up");
    }

private slots:
    void aGrownUpReplaysItWithItsCommentsAndPlaysOn()
    {
        const HomeworkDriver app;
        app.bringHome(forksFile);
        app.chooseForSet("Replay, or play on");
        app.clickCard(0);
        QVERIFY(app.remark().text.startsWith("Win the rook."));
        app.press("Next");
        QVERIFY(app.remark().text.endsWith("Both at once!"));
        app.press("Play on");
        QCOMPARE(app.moves(), "d5c7");
    }

    void aSavedGameKeepsItsCommentsForItsOwnMoves()
    {
        HomeworkDriver app;
        app.paste("1. e4 {<b>The centre</b>} e5 {The same.} *");
        app.restart();
        app.openMyGames();
        app.choose(0, "Keep playing");
        app.press("Oops");
        app.drag("c7c5");
        const QByteArray pgn = recordToPgn(app.session().record(), {});
        QVERIFY2(pgn.contains("1. e4 {<b>The centre</b>} 1... c5 *"), pgn);
        app.openMyGames();
        app.choose(0, "Study");
        app.press("Next");
        QVERIFY(app.remark().text == "<b>The centre</b>");
    }

    void theWorksheetHasEveryPuzzleAndThenTheAnswers()
    {
        const HomeworkDriver app;
        QByteArray file = QByteArray(forksFile) + "\n1. e4 e5 *\n\n";
        for (int number = 1; number <= 65; ++number) {
            file += "[FEN \"6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1\"]\n{" + QByteArray::number(number) + "} 1. Ra8# *\n\n";
        }
        app.bringHome(file);
        app.press("Print");
        QCOMPARE(app.button("Worksheet: Save as PDF"), nullptr);
        app.passGate();
        QVERIFY(app.shows("Puzzles 1 to 60, and then their answers. Pages: 20."));
        app.press("The next puzzles");
        QVERIFY(app.shows("Puzzles 61 to 67,"));
        app.press("Worksheet: Save as PDF");
        app.answerDialog(app.pathOf("sheet.pdf"));
        QCOMPARE(app.readFile("sheet.pdf").count("/MediaBox"), 4);
    }

    void anExportedSetIsTheSameInAnotherFamily()
    {
        QByteArray exported;
        {
            const HomeworkDriver app;
            app.bringHome(forksFile);
            app.chooseForSet("Export for another family");
            app.answerDialog(app.pathOf("out.pgn"));
            exported = app.readFile("out.pgn");
        }
        QVERIFY(!exported.contains("Fox"));
        const HomeworkDriver other;
        other.bringHome(exported);
        QCOMPARE(other.services().homework.sets().first().title, "Forks");
        QCOMPARE(other.services().homework.sets().first().toPgn(), exported);
        other.press("exercise 1");
        other.tryMoves("d5f6");
        QVERIFY(other.shows("Only a check."));
    }

    void aSetComesBackFromTheBinAndFromABackup()
    {
        HomeworkDriver app;
        app.bringHome(forksFile);
        app.press("exercise 1");
        app.tryMoves("d5c7 c7a8");
        app.restart();
        app.openGrownUps("Data");
        app.press("Save a backup");
        app.answerDialog(app.pathOf("all.rookling-backup"));
        QVERIFY(app.shows("Sets of homework: 1"));
        app.press("OK");
        const auto moveToBin = [&app] {
            for (const char* step : {"Children", "Give, replay or export", "Move to the bin"}) {
                app.press(step);
            }
            QVERIFY(app.services().homework.sets().isEmpty());
        };
        moveToBin();
        app.press("Data");
        QTRY_VERIFY(app.button("Bring it back"));
        app.press("Bring it back");
        QCOMPARE(app.services().homework.sets().size(), 1);
        moveToBin();
        app.press("Data");
        app.press("Choose a backup");
        app.answerDialog(app.pathOf("all.rookling-backup"));
        app.press("Yes, restore");
        QTRY_VERIFY(app.shows("Everything is restored"));
        app.press("OK");
        app.goHome();
        app.press("Puzzles");
        QCOMPARE(app.descriptionOf("Forks"), "Solved: 1 of 2");
    }

    void aSpoiltPuzzleIsLeftOutAndASpoiltSetIsSetAside()
    {
        HomeworkDriver app;
        app.restart([&app] {
            writeSafely(app.dataPath() + "/homework/a.json", R"({"version": 2, "puzzles": 7})");
            writeSafely(app.dataPath() + "/homework/b.json",
                        R"({"version": 3, "title": "Torn", "players": ["first"], "puzzles": [
                            {"id": "x", "kind": "line", "pgn": "?"},
                            {"id": "y", "kind": "line", "pgn": "4k3/8/8/8/8/8/8/R3K3 w - -", "foundLine": "a1h8",
                             "proved": true}]})");
        });
        QVERIFY(QFile::exists(app.dataPath() + "/homework/a.json.damaged"));
        app.openSet("Torn");
        QCOMPARE(app.button("Puzzle 1"), nullptr);
        app.chooseForSet("Move to the bin");
        QVERIFY(app.button("Fork"));
    }

    void anAnswerThatFormatTwoGuessedIsProvedOrDropped()
    {
        HomeworkDriver app;
        app.restart([&app] {
            writeSafely(app.dataPath() + "/homework/old.json",
                        R"({"version": 2, "title": "Old", "players": ["first"], "puzzles": [
                {"id": "x", "kind": "line", "pgn": "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "foundLine": "a1a7"},
                {"id": "y", "kind": "line", "pgn": "r3k3/pp6/8/8/8/8/PP6/R3K3 w - -", "foundLine": "a2a4"}]})");
        });
        const auto puzzles = [&app] { return app.services().homework.find("old")->puzzles; };
        QTRY_COMPARE(puzzles().at(0).foundLine, "a1a8");
        QVERIFY(puzzles().at(1).kind == HomeworkPuzzle::Kind::PlayOut);
        app.restart();
        QVERIFY(puzzles().at(0).isProved);
        QCOMPARE(puzzles().at(0).id + puzzles().at(1).id, "xy");
    }

    void aGrownUpMakesAPuzzleWithItsAnswer()
    {
        HomeworkDriver app;
        openEditor(app);
        app.drag("f2f3 e7e5 g2g4");
        app.press("Honey starts");
        app.press("Puzzle");
        QVERIFY(app.lacksButton("Give it"));
        app.passGate();
        type(app, "Title", "Fool");
        type(app, "Task", "Two {silly} pawns!");
        app.drag("a7a6");
        type(app, "Comment", "Taken back.");
        app.press("Oops");
        app.drag("d8h4");
        type(app, "Comment", "The quickest.");
        for (const char* step : {"Give it", "Owl", "Fox", "Done"}) {
            app.press(step);
        }
        GamesDriver::waitForWork();
        app.restart();
        QCOMPARE(app.services().family.activePlayer().id, "second");
        app.openSet("Our own puzzles");
        app.press("Fool");
        QCOMPARE(app.remark().text, "Owl plays for Team Plum!\nTwo (silly) pawns!");
        app.tryMoves("d8h4");
        QCOMPARE(app.remark().text, "The quickest.");
    }

    void puzzlesWithNoAnswerJoinTheSameSet()
    {
        const HomeworkDriver app;
        const auto give = [&app] {
            app.press("Puzzle");
            app.passGate();
            app.press("Give it");
            app.press("Done");
            GamesDriver::waitForWork();
        };
        openEditor(app);
        app.drag("d8f3");
        give();
        openEditor(app);
        app.press("Clear");
        app.press("Puzzle");
        QVERIFY(app.button("Clear")); // An empty board is no puzzle, and the gate does not come.
        app.press("white rook");
        app.click("a1");
        app.press("black pawn");
        app.click("a5");
        give();
        app.press("Puzzle 2");
        app.tryMoves("a1a5");
        app.press("Next");
        QCOMPARE(app.remark().spoken(), "Puzzle 1\nFind the best move!");
        app.tryMoves("g1f3");
        QVERIFY(app.button("Next"));
    }
};

ROOKLING_TEST(HomeworkToolsTest)

} // namespace rookling::test

#include "homework_tools_test.moc"
