#include "support/program.h"
#include "support/test_runner.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace rookling::test {

class JourneyCommandTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheStepsInTheRuleBooksOrder()
    {
        const ProgramResult result = runCli({"journey"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, "");

        QStringList ids;
        QStringList lands;
        QStringList games;
        QList<int> exercisesBeforeGame;
        int exercises = 0;
        int words = 0;
        for (const QString& line : result.output.split(u'\n', Qt::SkipEmptyParts)) {
            const QJsonObject step = QJsonDocument::fromJson(line.toUtf8()).object();
            ids << step["id"].toString();
            lands << step["world"].toString();
            exercises += step["exercises"].toInt();
            words += step["words"].toInt();
            QCOMPARE(step["words"].toInt() > 0, step["kind"] == "story");
            QCOMPARE(step["exercises"].toInt() > 0, step["kind"] == "lesson" || step["kind"] == "puzzles");
            if (step["kind"] == "game") {
                games << step["rules"].toString();
                exercisesBeforeGame << exercises;
            }
        }
        QCOMPARE(ids.removeDuplicates(), 0);
        lands.removeDuplicates();
        QCOMPARE(lands.join(u' '), "meadow village forest mountain castle sky harbour town");
        QCOMPARE_GE(words, 3000);
        QCOMPARE_LE(exercisesBeforeGame.value(0, exercises), 10);
        QCOMPARE_LE(exercisesBeforeGame.value(games.indexOf("capture-the-king"), exercises), 50);

        const QStringList order{"pawn-race", "quest-cards", "capture-the-king", "mate-queen", "standard"};
        games.removeDuplicates();
        games.removeIf([&order](const QString& id) { return !order.contains(id); });
        QCOMPARE(games, order);
    }
};

ROOKLING_TEST(JourneyCommandTest)

} // namespace rookling::test

#include "journey_command_test.moc"
