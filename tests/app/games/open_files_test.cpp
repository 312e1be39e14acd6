#include "app/games/games_driver.h"
#include "pgn/read_error.h"
#include "session/background_job.h"
#include "support/program.h"

#include <QDropEvent>
#include <QJsonDocument>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>

namespace rookling::test {

class OpenFilesTest : public QObject {
    Q_OBJECT

    static constexpr auto threeGames = "[White \"<b>Ann</b> & Co\"]\n[Date \"2020.02.03\"]\n\n1. e4 e5 1-0\n\n"
                                       "[White \"Bo\"]\n\n1. e4 Ke7 *\n\n"
                                       "[White \"Cy\"]\n\n1. d4 (1. c4) d5 *\n";

private slots:
    void oneGameOpensOntoTheBoardAndItsFileIsLeftAlone()
    {
        const GamesDriver app;
        const QByteArray pgn = "1. e4 e5 *";
        app.openFile(app.writeFile("one.pgn", pgn));
        app.drag("g1f3");
        QCOMPARE(app.moves(), "e2e4 e7e5 g1f3");
        QCOMPARE(app.savedCount(), 1);
        QCOMPARE(app.readFile("one.pgn"), pgn);
    }

    void theSameGameIsKeptOnceUntilItIsPlayedOn()
    {
        GamesDriver app;
        app.paste("1. e4 e5 2. Nf3");
        app.restart();
        app.paste("1.e2-e4 e7-e5 2.Sf3");
        QCOMPARE(app.savedCount(), 1);
        app.drag("b8c6");
        app.paste("1. e4 e5 2. Nf3");
        QCOMPARE(app.moves(), "e2e4 e7e5 g1f3");
        QCOMPARE(app.savedCount(), 2);
    }

    void aDroppedPositionIsReadyToPlay()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.press("More");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.writeFile("é.fen", "7k/8/6K1/8/8/8/8/R7 w - -"))});
        // Qt 6.4 takes only a QPoint here, which the newest Qt deprecates.
        using Point = std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                                 Qt::MouseButtons, Qt::KeyboardModifiers>,
                                         QPointF, QPoint>;
        QDragEnterEvent enter(Point(50, 50), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&app.window(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent drop({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&app.window(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        GamesDriver::waitForWork();
        app.drag("a1a8");
        QCOMPARE(app.remark().title, "Fox wins!");
    }

    void theChooserOpensGoodGamesAndExplainsBrokenOnes()
    {
        const GamesDriver app;
        app.openMyGames();
        app.press("Open");
        app.passGate();
        app.answerDialog(app.writeFile("club.pgn", threeGames));
        QCOMPARE(app.cards().size(), 3);
        QVERIFY(app.cards().at(0).startsWith("<b>Ann</b> & Co and Team Plum"));
        QVERIFY(app.cards().at(0).endsWith("2020"));
        QCOMPARE(app.cards().at(1), "Game 2, line 8\nThe move Ke7 cannot be played in this position.");
        QCOMPARE(app.savedCount(), 0);
        app.press("Cannot be read: 1");
        QCOMPARE(app.list().currentIndex().row(), 1);
        app.choose(1, "Close");
        app.clickCard(2);
        QVERIFY(app.shows("d5, black pawn"));
        app.press("Close");
        QCOMPARE(app.list().currentIndex().row(), 2);
        app.press("Keep all");
        GamesDriver::waitForWork();
        QCOMPARE(app.cards().size(), 2);
        QCOMPARE(app.savedCount(), 2);
    }

    void faultsAreSaidAndCostNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("empty") << QByteArray() << "no chess game";
        QTest::newRow("picture") << QByteArray("\x89PNG\r\n\x1a\n\1\2\3\4") << "no chess game";
        QTest::newRow("too large") << QByteArray(pgn::maxFileSize + 5, ' ') << "32 MiB";
        QTest::newRow("variant") << QByteArray("[Variant \"Atomic %1\"]\n1. e4") << "“Atomic %1”";
        QTest::newRow("no first move") << QByteArray("\n1. Nf4") << "line 2\nThe move Nf4 cannot be played";
        QTest::newRow("short rank") << QByteArray("[FEN \"4k3/8/8/8/8/8/8/4K2 w - - 0 1\"]\n*") << "“4K2”";
        QTest::newRow("no king") << QByteArray("8/8/8/8/8/8/8/4K3 w - - 0 1") << "needs a black king";
    }

    void faultsAreSaidAndCostNothing()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        const GamesDriver app;
        app.paste("1. e4");
        app.openFile(app.writeFile("bad.pgn", bytes));
        QVERIFY2(app.shows("bad.pgn cannot be opened"), qPrintable(app.shownText().right(400)));
        QVERIFY2(app.shows(words), qPrintable(app.shownText().right(400)));
        app.press("OK");
        app.drag("e7e5");
        QCOMPARE(app.moves(), "e2e4 e7e5");
    }

    void anIllegalMoveIsShownAndTheGameOpensUpToThere()
    {
        const GamesDriver app;
        app.paste("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Be3 d6 1-0");
        QVERIFY(app.shows("Something is wrong with White's move 4"));
        QVERIFY(app.shows("The move Be3 cannot be played"));
        QVERIFY(app.shows("Somebody is in the way."));
        app.press("Close");
        QCOMPARE(app.savedCount(), 0);

        app.paste("1. d4 d5\n2. Nf3 e6 3. Nd2 0-1");
        QVERIFY(app.shows("line 2\nThe move Nd2 is ambiguous"));
        app.press("Open the game up to here");
        GamesDriver::waitForWork();
        app.drag("b1d2");
        QCOMPARE(app.moves(), "d2d4 d7d5 g1f3 e7e6 b1d2");

        app.paste("1. c4 *\n\n1. f3 e5 2. g4 Qh4# 3. a3");
        app.clickCard(1);
        QVERIFY(app.shows("The game was already over."));
        app.press("Open the game up to here");
        GamesDriver::waitForWork();
        QVERIFY(app.shows("h4, black queen"));
    }

    void whatMayBeMeantOtherwiseIsSaid_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("letters") << QByteArray("1. d4 d5 2. Rd2") << "Português), so Rd2 means ♔d2.";
        QTest::newRow("code page") << QByteArray("[White \"\xCC\xE0\xF8\xE0\"]\n1. e4") << "the file is not Unicode";
        QTest::newRow("semicolons") << QByteArray("1. e4 e5; 2. Nf3") << "Semicolons were read";
        QTest::newRow("remark") << QByteArray("1. e4 e5\nand then Nf3") << "“and then Nf3” was left out";
        QTest::newRow("board alone") << QByteArray("R5k1/8/8/8/8/8/8/6K1") << "so Black moves first";
    }

    void whatMayBeMeantOtherwiseIsSaid()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        const GamesDriver app;
        app.openFile(app.writeFile("game.pgn", bytes));
        QVERIFY2(app.shows(words), qPrintable(app.shownText().right(400)));
    }

    void theLettersOfTheAppsLanguageNeedNoRemark()
    {
        const GamesDriver app({.ofSystem = {"fr"}});
        app.paste("1. d4 d5 2. Rd2");
        QCOMPARE(app.moves(), "d2d4 d7d5 e1d2");
        QVERIFY(!app.shows("Português"));
        app.paste("1. Sf3");
        QVERIFY(app.shows("Deutsch"));
    }

    void aFolderAndAnEmptyClipboardAreExplained()
    {
        const GamesDriver app;
        app.openFile(app.pathOf({}));
        QVERIFY(app.shows("it is a folder"));
        app.paste({});
        QVERIFY(app.shows("nothing to paste"));
        QVERIFY(app.lacks("it is a folder"));
        app.press("OK");
        QVERIFY(app.button("My games"));
    }

    void aTextFieldKeepsPasteToItself()
    {
        const GamesDriver app;
        app.openMyGames();
        app.press("Fox");
        QLineEdit* field = app.visible<QLineEdit>().first();
        field->setFocus();
        app.paste("1. e4");
        QCOMPARE(app.savedCount(), 0);
        QCOMPARE(field->text(), "1. e4");
    }

    void aLongReadCanBeCancelled()
    {
        const GamesDriver app;
        const QByteArray game = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nc3 Nc6 4. Nb1 Nb8 *\n\n";
        app.window().openFile(app.writeFile("long.pgn", game.repeated(qsizetype{pgn::maxFileSize} / game.size())));
        QTRY_VERIFY(app.button("Cancel"));
        app.press("Cancel");
        QVERIFY(workerThreads()->waitForDone(30'000));
        GamesDriver::waitForWork();
        QVERIFY(app.button("My games"));
    }

    void theCommandLineOpensAFile()
    {
        GamesDriver app;
        const QString path = app.writeFile("game.pgn", "1. c4 c5");
        app.restart([&] {
            QProcess program;
            program.start(ROOKLING_PROGRAM, {"--data-dir", app.dataPath(), path});
            const auto isOnTheBoard = [&app] {
                QFile settings(app.dataPath() + "/settings.json");
                return settings.open(QIODevice::ReadOnly) &&
                       !QJsonDocument::fromJson(settings.readAll())["currentGame"].toString().isEmpty();
            };
            const bool opened = QTest::qWaitFor(isOnTheBoard, 30'000);
            program.kill();
            program.waitForFinished();
            QVERIFY(opened);
        });
        QCOMPARE(app.moves(), "c2c4 c7c5");
    }

    void theCommandLineNamesAMissingFile()
    {
        const ProgramResult result = runProgram(ROOKLING_PROGRAM, {"no such.pgn"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("There is no file called \"no such.pgn\"."));
    }
};

ROOKLING_TEST(OpenFilesTest)

} // namespace rookling::test

#include "open_files_test.moc"
