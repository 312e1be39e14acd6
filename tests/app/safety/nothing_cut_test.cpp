#include "app/homework/homework_driver.h"
#include "disk/bin.h"
#include "disk/data_folder.h"
#include "games/game_formats.h"
#include "homework/homework_shelf.h"
#include "support/chess.h"

namespace rookling::test {

/// Files and pasted text change nothing unasked, and whatever is left out of them is named.
class NothingCutTest : public QObject {
    Q_OBJECT

    static QList<BinItem> binOf(const Driver& app)
    {
        app.services().folder.flush();
        return bin::items(app.services().folder);
    }

    static QString barerCopy() { return QString(forksFile).replace("Forks", "Nonsense").remove("{Both at once!}"); }

private slots:
    void onlyAGrownUpReplacesHomeworkAndTheOldSetGoesToTheBin()
    {
        const HomeworkDriver app;
        const HomeworkShelf& shelf = app.services().homework;
        app.bringHome(forksFile);
        const QString whole = shelf.sets().first().toPgn();
        app.paste(barerCopy());
        app.press("Open it");
        app.press("Done");
        app.paste(barerCopy());
        app.press("Replace it");
        app.key(Qt::Key_Escape);
        QCOMPARE(shelf.sets().size(), 1);
        QCOMPARE(shelf.sets().first().toPgn(), whole);

        app.paste(barerCopy());
        app.press("Replace it");
        app.passGate();
        app.press("Done");
        QCOMPARE(shelf.sets().first().title, "Nonsense");
        QCOMPARE(binOf(app).size(), 1);
        app.openGrownUps("Data");
        QTRY_VERIFY(app.button("Bring it back"));
        app.press("Bring it back");
        QCOMPARE(shelf.sets().size(), 2);
        QCOMPARE(shelf.findTitled("Forks")->toPgn(), whole);
    }

    void onlyAGrownUpTakesHomeworkFromAChild()
    {
        const HomeworkDriver app;
        const auto holders = [&app] { return app.services().homework.sets().first().playerIds; };
        app.paste(forksFile);
        for (const char* name : {"Owl", "Fox", "Done"}) {
            app.press(name);
        }
        QCOMPARE(holders(), QStringList{"second"});
        app.paste(forksFile);
        app.press("Owl");
        app.key(Qt::Key_Escape);
        QVERIFY(holders().contains("second"));
        QVERIFY(app.button("Owl")->isChecked());
        app.press("Owl");
        app.passGate();
        QVERIFY(!holders().contains("second"));
    }

    void aLongCommentIsKeptWhole()
    {
        HomeworkDriver app;
        const QString comment = QString("Look at the knight. ").repeated(300) + "The end.";
        app.paste("1. e4 {" + comment + "} e5 *");
        app.restart();
        const GameRecord saved = *app.services().games.load(app.services().games.ids().first());
        QCOMPARE(saved.margin.at(saved.game.positionAt(1)).comment.simplified(), comment);
        app.paste(QString(forksFile).replace("Win the rook.", comment));
        QCOMPARE(app.services().homework.sets().first().puzzles.first().exercise()->prompt.simplified(), comment);
    }

    void commentsBeyondWhatAGameHoldsAreNamed()
    {
        HomeworkDriver app;
        app.paste("1. e4 {" + QString(2'000'001, u'x') + "} e5 *");
        QVERIFY(app.shows("too long to keep whole"));
    }

    void aSetThatIsTooLargeSaysWhatItLeavesOut()
    {
        const HomeworkDriver app;
        QString text;
        for (int number = 0; number < 2100; ++number) {
            text += QString("[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n{Task %1} 1. Ra8# *\n\n")
                        .arg(std::max(number, 8));
        }
        app.paste(text);
        QCOMPARE(app.services().homework.sets().first().puzzles.size(), 2000);
        QVERIFY(app.shows("Puzzles taken: 2,000. Left out: 92, beginning with number 2,009"));
        QVERIFY(app.shows("Repeats left out: 8."));
    }

    void homeworkDecodesItsTextOnce()
    {
        HomeworkDriver app;
        const QString task =
            QString("The knight is at its best in the centre of the board. ").repeated(12) + "It’s not hard.";
        app.bringHome((QChar(QChar::ByteOrderMark) + QString(forksFile).replace("Win the rook.", task)).toUtf8());
        app.restart();
        QCOMPARE(app.services().homework.sets().first().puzzles.first().exercise()->prompt.simplified(), task);
    }

    void anExportThatIsTooLargeToOpenGoesIntoSeveralFiles()
    {
        const HomeworkDriver app;
        constexpr int count = 18;
        for (int number = 0; number < count; ++number) {
            GameRecord record{.id = newGameId(), .variantId = "standard", .game = gameOf(startFen, "e2e4")};
            record.margin.put(record.game.start(), {QString(1'990'000, u'x')});
            app.services().games.save(record);
        }
        app.writeFile("all (2).pgn", "precious");
        app.openMyGames();
        app.press("Export all");
        app.passGate();
        app.answerDialog(app.pathOf("all.pgn"));
        QVERIFY(app.shows("all (3).pgn"));
        QCOMPARE(app.readFile("all (2).pgn"), "precious");
        std::size_t read = 0;
        for (const char* name : {"all.pgn", "all (3).pgn"}) {
            const auto file = pgn::ChessFile::read(app.readFile(name).toStdString(), variants());
            QVERIFY(file);
            read += file->size() - file->brokenCount();
        }
        QCOMPARE(read, count);
    }

    void aNoticeAboutAFileGoesWithIt()
    {
        const HomeworkDriver app;
        const QString words = "Semicolons were read as standing between moves";
        app.paste("1. e4 e5; 2. Nf3 Nc6; 3. Bb5 *");
        QVERIFY(app.shows(words));
        app.paste("1. d4 d5 *");
        QTRY_VERIFY(app.lacks(words));
        app.paste("1. c4 e5; 2. Nf3 Nc6; 3. g3 *");
        app.paste("1. g3 e5; 2. Nf3 Nc6; 3. d3 *");
        QVERIFY(app.shows(words));
        app.goHome();
        QVERIFY(app.lacks(words));
    }
};

ROOKLING_TEST(NothingCutTest)

} // namespace rookling::test

#include "nothing_cut_test.moc"
