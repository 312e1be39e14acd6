#include "app/games/games_driver.h"
#include "content/variants.h"
#include "games/new_game.h"
#include "rules/setup.h"
#include "support/program.h"

#include <QApplication>
#include <QClipboard>
#include <QStandardPaths>

namespace rookling::test {

class ExportTest : public QObject {
    Q_OBJECT

    /// A few moves of `variant`, with an awkward name, a computer friend, and by turns a head start or a resignation.
    static GameRecord sampleOf(const Family& family, const Variant& variant, Random& random, int number)
    {
        const Seats seats{
            {Seat{.name = QString("Zoë \"%1\" \\ ]").arg(number), .picture = "cat"}, Seat::ofFriend(1 + number % 8)}};
        GameRecord record = newGame(family, variant, seats, 1);
        Variant played = variant;
        if (variant.start == Position::standardStart() && number % 3 != 1) {
            record.terms.headStarts[Color::Black] = {Square::A1, Square::D1};
            played.start = withHeadStart(played.start, Color::Black, record.terms.headStarts[Color::Black]);
        }
        record.game = randomGame(played, random, 24);
        if (number % 2 == 0 && !record.game.isOver()) {
            record.game.conclude({Ending::Resignation, Color::Black});
        }
        return record;
    }

    static void exportAll(const GamesDriver& app)
    {
        app.openMyGames();
        app.press("Export all");
        app.passGate();
        app.answerDialog(app.pathOf("all"));
        QVERIFY(app.shows("Saved!"));
        app.press("OK");
    }

private slots:
    void everyRuleSetComesBackWhole()
    {
        const GamesDriver app;
        Random random(3);
        QMap<QString, GameRecord> originals;
        for (const Variant& variant : variantsWithSwitches()) {
            const GameRecord record =
                sampleOf(app.services().family, variant, random, static_cast<int>(originals.size()));
            app.services().games.save(record);
            originals.insert(record.seats[Color::White].name, record);
        }
        exportAll(app);
        const auto keepAll = [&app] {
            app.openFile(app.pathOf("all.pgn"));
            app.press("Keep all");
            GamesDriver::waitForWork();
        };
        keepAll();
        QCOMPARE(app.savedCount(), originals.size());

        for (const GameRecord& record : originals) {
            app.services().games.discard(record.id);
        }
        keepAll();
        QCOMPARE(app.savedCount(), originals.size());
        for (const QString& id : app.services().folder.list("games")) {
            const GameRecord back = *app.services().games.load(id);
            const GameRecord original = originals.take(back.seats[Color::White].name);
            QCOMPARE(back.variantId, original.variantId);
            QVERIFY(back.game.rules() == original.game.rules());
            QVERIFY(back.game.start() == original.game.start());
            QVERIFY(back.game.moves() == original.game.moves());
            QVERIFY(back.game.outcome() == original.game.outcome());
            QVERIFY(back.terms.headStarts == original.terms.headStarts);
            QVERIFY(back.seats[Color::White] == original.seats[Color::White]);
            QCOMPARE(back.seats[Color::Black].friendLevel, original.seats[Color::Black].friendLevel);
            QCOMPARE(back.started.toLocalTime().date(), original.started.toLocalTime().date());
        }
    }

    void pgnExtractReadsAnExport()
    {
        const QString program = QStandardPaths::findExecutable(
            "pgn-extract", qEnvironmentVariable("PATH").split(QDir::listSeparator()) << "/usr/games");
        if (program.isEmpty()) {
            QSKIP("pgn-extract is not installed.");
        }
        const GamesDriver app;
        Random random(4);
        for (int number = 0; number < 12; ++number) {
            GameRecord record = sampleOf(app.services().family, *findVariant(standardChessId), random, number);
            record.seats[Color::White].name += "\n[Event";
            app.services().games.save(record);
        }
        exportAll(app);
        const ProgramResult result = runProgram(program, {"-s", "--quiet", app.pathOf("all.pgn")});
        QCOMPARE(result.errors, "");
        QCOMPARE(result.output.count("[Result "), 12);
    }

    void theBoardCopiesAndSaves()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        QTest::keySequence(app.window().windowHandle(), QKeySequence::Copy);
        const QString pgn = QApplication::clipboard()->text();
        QVERIFY(pgn.contains("[White \"Fox\"]"));
        QVERIFY(pgn.contains("\n1. e4 *"));
        const auto share = [&app](const QString& way) {
            app.press("More");
            app.press("Share");
            app.press(way);
        };
        share("Copy position (FEN)");
        QCOMPARE(QApplication::clipboard()->text(), fenOf(app.game().position()));
        app.press("Copy game (PGN)");
        QCOMPARE(QApplication::clipboard()->text(), pgn);
        app.press("Export game (PGN)");
        app.passGate();
        app.answerDialog(app.pathOf("one.pgn"));
        QCOMPARE(app.readFile("one.pgn"), pgn.toUtf8());
        app.press("OK");

        share("Save a picture");
        GamesDriver::waitForWork();
        const QImage picture(QDir(app.services().picturesPath).entryInfoList({"*.png"}).constFirst().filePath());
        const BoardGeometry geometry(picture.rect());
        const auto colorOn = [&](Square at) { return picture.pixelColor(geometry.rectOf(at).center().toPoint()); };
        QCOMPARE(colorOn(Square::C4), colorsOf(BoardStyle::Storybook).light);
        QVERIFY(colorOn(Square::E4) != colorOn(Square::E2));
    }

    void aFailedExportIsSaid()
    {
        const GamesDriver app;
        app.paste("1. e4");
        app.openMyGames();
        app.press("Export all");
        app.passGate();
        app.answerDialog(app.writeFile("not a folder", "kept") + "/all.pgn");
        QVERIFY(app.shows("That could not be saved"));
        QCOMPARE(app.readFile("not a folder"), "kept");
    }
};

ROOKLING_TEST(ExportTest)

} // namespace rookling::test

#include "export_test.moc"
