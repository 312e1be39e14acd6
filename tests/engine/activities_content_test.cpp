#include "computer/player.h"
#include "content/catalogue.h"
#include "content/friends.h"
#include "support/test_runner.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace rookling::test {

class ActivitiesContentTest : public QObject {
    Q_OBJECT

    static bool pictureExists(QString picture)
    {
        return QFile::exists(
            QString(ROOKLING_SOURCE_DIR "/resources/%1.svg").arg(picture.replace("pieces/", "pieces/classic/")));
    }

    static QJsonObject soundExercise()
    {
        return {{"id", "sample"}, {"goal", "mate"}, {"prompt", "Mate!"}, {"fen", "7k/8/6K1/8/8/8/8/R7 w - - 0 1"}};
    }

private slots:
    void everyFileIsInAnIndex()
    {
        QCOMPARE(QDir(":/activities/lessons").count(), std::ssize(lessonStops()));
        QCOMPARE(QDir(":/activities/puzzles").count(), std::ssize(puzzleSets()));
    }

    void everyPictureExists()
    {
        for (const Chapter& entry : allChapters()) {
            QVERIFY2(pictureExists(entry.picture), qPrintable(entry.id));
        }
    }

    void skipsWhatIsSwitchedOff()
    {
        QVERIFY(findChapter("castling")->exerciseIds({.castling = false}).isEmpty());
        QVERIFY(findChapter("en-passant")->exerciseIds({.enPassant = false}).isEmpty());
        QVERIFY(!findChapter("en-passant")->exerciseIds({.castling = false}).isEmpty());
        QVERIFY(findChapter("no-such-stop") == nullptr);
    }

    void fillsInTheSquaresName()
    {
        const Chapter* chapter = findChapter("squares");
        QCOMPARE(chapter->find("squares-6")->translatedPrompt(), "Find the square e4 and tap it.");
    }

    void malformedExerciseNamesItself_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* change, const char* cause) {
            QTest::newRow(name) << QByteArray(change) << cause;
        };
        row("no prompt", R"({"prompt": ""})", "prompt");
        row("unknown goal", R"({"goal": "dance"})", "goal");
        row("broken FEN", R"({"fen": "8/8 w"})", "FEN");
        row("no kings", R"({"fen": "8/8/8/8/8/8/8/R7 w - -"})", "FEN");
        row("misspelt key", R"({"parr": 2})", "parr");
        row("par as text", R"({"par": "2"})", "par");
        row("par too deep", R"({"par": 9})", "par");
        row("square off the board", R"({"goal": "collect-stars", "stars": "a9"})", "stars");
        row("no stars", R"({"goal": "collect-stars"})", "stars");
        row("star in a wall", R"({"goal": "collect-stars", "stars": "a4", "walls": "a4"})", "one square");
        row("walls in a duel", R"({"walls": "a4"})", "walls");
        row("impossible lead-in", R"({"leadIn": "a1b2"})", "leadIn");
        row("already over", R"({"fen": "R6k/8/6K1/8/8/8/8/8 b - -"})", "over");
        row("no check to escape", R"({"goal": "escape-check"})", "check");
        row("nothing to tap", R"({"goal": "tap-checker"})", "tap");
        row("trade without a capture", R"({"goal": "ask-trade", "move": "a1a2"})", "captures");
        row("name missing from the prompt", R"({"goal": "tap-named", "squares": "e4"})", "%1");
    }

    void malformedExerciseNamesItself()
    {
        QFETCH(const QByteArray, change);
        QFETCH(const QString, cause);
        QVariantMap json = soundExercise().toVariantMap();
        json.insert(QJsonDocument::fromJson(change).object().toVariantMap());
        const auto exercise = exerciseFromJson(QJsonObject::fromVariantMap(json));
        QVERIFY(!exercise);
        QVERIFY2(exercise.error().contains("\"sample\""), qPrintable(exercise.error()));
        QVERIFY2(exercise.error().contains(cause), qPrintable(exercise.error()));
    }

    void malformedChapterNamesItself()
    {
        QJsonObject heading{{"id", "set"}, {"title", "Set"}, {"picture", "art/star"}, {"topic", "rook"}};
        const QJsonObject content{{"exercises", QJsonArray{soundExercise()}}};
        QVERIFY(chapterFromJson(Chapter::Kind::Puzzles, heading, content));
        QVERIFY(chapterFromJson(Chapter::Kind::Puzzles, heading, {}).error().contains("\"set\""));
        QVERIFY(chapterFromJson(Chapter::Kind::Lesson, heading, content).error().contains("demonstration"));
        heading["needs"] = "magic";
        QVERIFY(chapterFromJson(Chapter::Kind::Puzzles, heading, content).error().contains("castling"));
    }

    void everyLevelHasItsFriend()
    {
        QCOMPARE(std::ssize(friends()), strongestLevel());
        for (int level = weakestLevel; level <= strongestLevel(); ++level) {
            QCOMPARE(friends().at(level - 1).level, level);
            for (const char* face : {"", "-happy", "-surprised", "-worried"}) {
                QVERIFY(pictureExists(friendOfLevel(level).picture + face));
            }
            QVERIFY(friendOfLevel(level).pitch != 0);
            QCOMPARE(std::ranges::count(friendOfLevel(level).lines.values, QString()), 0);
        }
    }
};

ROOKLING_TEST(ActivitiesContentTest)

} // namespace rookling::test

#include "activities_content_test.moc"
