#include "content/catalogue.h"
#include "disk/json_fields.h"
#include "learning/journey_progress.h"
#include "support/test_runner.h"

namespace rookling::test {

class JourneyProgressTest : public QObject {
    Q_OBJECT

    static Progress withStarsFor(const QString& chapterIds)
    {
        Progress progress;
        for (const QString& chapter : chapterIds.split(u' ', Qt::SkipEmptyParts)) {
            for (const QString& id : findChapter(chapter)->exerciseIds({})) {
                progress.noteFinished(id, 3, false);
            }
        }
        return progress;
    }

    static void finish(JourneyProgress& onJourney, const JourneyStop& stop)
    {
        for (const JourneyStep& step : stop.steps) {
            onJourney.noteDone(step);
        }
    }

private slots:
    void aChildWhoHasNotSetOutLandsByHerAnswerAndHerStars_data()
    {
        QTest::addColumn<Stage>("stage");
        QTest::addColumn<QString>("chapters");
        QTest::addColumn<QString>("stop");
        const QString pieces = "rook bishop queen king knight pawn ";
        const auto row = [](const char* name, Stage stage, const QString& chapters, const QString& stop) {
            QTest::newRow(name) << stage << chapters << stop;
        };
        row("new", Stage::New, {}, "rook");
        row("knows the moves", Stage::KnowsMoves, {}, "pawn-race");
        row("plays", Stage::Plays, {}, "values");
        row("two pieces", Stage::New, "rook bishop", "queen");
        row("a peek ahead", Stage::New, "rook checkmate", "bishop");
        row("all pieces", Stage::New, pieces, "pawn-race");
        row("as far as sums", Stage::New, pieces + "capturing setup squares values", "safety");
        row("as far as check", Stage::New, pieces + "capturing setup squares values safety check", "ways-out");
    }

    void aChildWhoHasNotSetOutLandsByHerAnswerAndHerStars()
    {
        QFETCH(const Stage, stage);
        QFETCH(const QString, chapters);
        Player player;
        player.stage = stage;
        QTEST(JourneyProgress(player, withStarsFor(chapters)).here().id, "stop");
    }

    void sheGoesOnFromTheStopThatSheFinishedLast()
    {
        JourneyProgress onJourney({}, {});
        onJourney.noteDone(journey().findStop("check")->steps.front());
        QCOMPARE(onJourney.here().id, "rook");
        finish(onJourney, *journey().findStop("queen"));
        QCOMPARE(onJourney.here().id, "king");
        finish(onJourney, *journey().findStop("bishop"));
        QCOMPARE(onJourney.here().id, "king");
    }

    void theWholeWayFinishesEveryLandAndLeavesOutASwitchedOffRule()
    {
        Player player;
        player.switches.enPassant = false;
        JourneyProgress onJourney(player, {});
        QStringList visited;
        while (!onJourney.hasFinished(onJourney.here())) {
            QCOMPARE(onJourney.finishedLands().size(), &journey().landOf(onJourney.here()) - journey().lands.data());
            visited << onJourney.here().id;
            finish(onJourney, onJourney.here());
        }
        QCOMPARE(onJourney.finishedLands().join(u' '), "meadow village forest mountain castle sky harbour town");
        QCOMPARE(visited.size(), journey().stops().size() - 1);
        QVERIFY(!visited.contains("en-passant"));
        QCOMPARE(onJourney.sittingAt(onJourney.here()).last()->subject, "standard");
    }

    void aLatecomerHearsTheLandsStoryOnce()
    {
        Player player;
        player.stage = Stage::Plays;
        JourneyProgress onJourney(player, {});
        const JourneyStep* first = onJourney.sittingAt(onJourney.here()).first();
        QCOMPARE(first->subject, "castle-start");
        onJourney.noteDone(*first);
        QCOMPARE(onJourney.sittingAt(onJourney.here()).first()->subject, "values");
    }

    void aLostGameNeverBlocksTheWay()
    {
        JourneyProgress onJourney({}, {});
        const JourneyStep& game = *journey().findStep("standard/standard");
        onJourney.noteGame(game, false);
        QVERIFY(onJourney.hasDone(game));
        QVERIFY(onJourney.place().missedWin);
    }

    void sailingPassesOnlyThePracticeOfThatLesson()
    {
        JourneyProgress onJourney({}, {});
        onJourney.skipPracticeAfter(*journey().findStep("checkmate/checkmate"));
        QCOMPARE(onJourney.place().done, QStringList{"checkmate/mate-in-one"});
    }

    void aChildFromTheFirstEditionLandsSensibly_data()
    {
        QTest::addColumn<QString>("lastStop");
        QTest::addColumn<QString>("way");
        QTest::newRow("in the meadow") << "queen"
                                       << "king knight pawn pawn-race";
        QTest::newRow("in the village") << "queen-vs-pawns"
                                        << "half-army quest-cards capturing safety";
        QTest::newRow("past the village") << "check"
                                          << "ways-out checkmate stalemate ladder-mate";
        QTest::newRow("in the castle") << "standard"
                                       << "values castling stop-mate mating-patterns";
        QTest::newRow("in the sky") << "castling"
                                    << "values en-passant opening squares";
        QTest::newRow("high in the sky") << "values"
                                         << "fork pin skewer game-with-bumble";
    }

    /// She has done every step up to the end of `lastStop`, as release 0.2 listed them.
    void aChildFromTheFirstEditionLandsSensibly()
    {
        QFETCH(const QString, lastStop);
        QFile file(ROOKLING_SOURCE_DIR "/tests/data/format-2/journey-steps.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QStringList done = QString(file.readAll()).simplified().split(u' ');
        while (!done.last().startsWith(lastStop + u'/')) {
            done.removeLast();
        }
        Player player;
        JsonFields::read({{"journey", QJsonObject{{"from", lastStop}, {"done", QJsonArray::fromStringList(done)}}}},
                         [&player](JsonFields& fields) { player.describe(fields); });
        JourneyProgress onJourney(player, {});
        QVERIFY(onJourney.hasFinished(*journey().findStop("rook")));
        QStringList way;
        while (way.size() < 4) {
            way << onJourney.here().id;
            finish(onJourney, onJourney.here());
        }
        QTEST(way.join(u' '), "way");
    }

    void herPlaceIsKeptInHerFile()
    {
        Player player;
        player.journey = {"queen", {"rook/rook", "queen/queen"}, "standard/standard", true};
        Player read;
        JsonFields::read(JsonFields::write([&player](JsonFields& fields) { player.describe(fields); }),
                         [&read](JsonFields& fields) { read.describe(fields); });
        QCOMPARE(read.journey, player.journey);
    }
};

ROOKLING_TEST(JourneyProgressTest)

} // namespace rookling::test

#include "journey_progress_test.moc"
