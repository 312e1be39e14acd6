#include "games/game_intake.h"
#include "pgn/chess_file.h"
#include "storage/disk.h"

namespace rookling::test {

class GameIntakeTest : public QObject {
    Q_OBJECT

private slots:
    void gamesKeepTheOrderOfTheirFile()
    {
        std::string text;
        for (const char file : std::string_view("abcdefgh")) {
            text += std::string("1. ") + file + "3 *\n\n1. " + file + "4 *\n\n";
        }
        const auto file = pgn::ChessFile::read(text, variantsWithSwitches());
        QVERIFY(file);
        const Disk disk;
        AppCopy app(disk.path);
        GameIntake intake(app.games, {});
        QStringList newestFirst;
        for (std::size_t index = 0; index < file->size(); ++index) {
            newestFirst.prepend(intake.keep(*file->game(index)).id);
        }
        QCOMPARE(newestFirst.size(), 16);
        QCOMPARE(app.games.ids(), newestFirst);
    }
};

ROOKLING_TEST(GameIntakeTest)

} // namespace rookling::test

#include "game_intake_test.moc"
