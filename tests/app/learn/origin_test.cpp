#include "app/homework/homework_driver.h"
#include "coach/names.h"
#include "learning/journey_progress.h"
#include "pages/page.h"
#include "pages/shared/journey_way.h"
#include "storage/disk.h"

#include <QFile>

namespace rookling::test {

/// A game counts for what it was started for, and for nothing else.
class OriginTest : public QObject {
    Q_OBJECT

    static constexpr auto ladder =
        "[Event \"Ladder\"]\n[FEN \"r3k2r/8/8/8/4K3/8/8/8 b - - 0 1\"]\n\n{Mate with two rooks.} *";

    static const JourneyStep& withBumble() { return *journey().findStep("game-with-bumble/standard"); }
    static JourneyPlace placeOf(const Driver& app) { return app.services().family.activePlayer().journey; }

    static void beginWithBumble(const Driver& app)
    {
        const Sitting sitting = Sitting::begin(app.services().family, journey().stopOf(withBumble()), {&withBumble()});
        emit app.visible<Page>().constFirst()->visit(afterStep(app.services(), sitting));
        app.drag("e2e4");
    }

    static void giveUp(const Driver& app)
    {
        for (const QString& name :
             QStringList{"More", "Give up", Names::of(app.services().family.activePlayer()).name + " gives up"}) {
            app.press(name);
        }
    }

    static void winASetUpMateInOne(const Driver& app)
    {
        Variant variant = *findVariant(standardChessId);
        variant.start = positionOf("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        emit app.visible<Page>().constFirst()->visit(to::Opponents{variant});
        app.press("Bumble");
        app.playIfAsked();
        app.drag("a1a8");
        QVERIFY(app.game().isOver());
    }

private slots:
    void noOtherGameDoesTheJourneysStep()
    {
        HomeworkDriver app;
        beginWithBumble(app);
        const QString id = app.session().record().id;
        const JourneyPlace before = placeOf(app);
        app.goHome();
        winASetUpMateInOne(app);
        QVERIFY(app.lacksButton("Go on"));
        app.bringHome(ladder);
        app.press("Play it out");
        giveUp(app);
        QVERIFY(app.lacksButton("Go on"));
        QVERIFY(placeOf(app) == before);

        app.restart();
        emit app.visible<Page>().constFirst()->visit(to::Board{app.services().games.load(id)});
        giveUp(app);
        QVERIFY(placeOf(app).done.contains(withBumble().id));
        QVERIFY(app.button("Go on"));
    }

    void aNewGameInItsPlaceIsStillTheJourneys()
    {
        const HomeworkDriver app;
        beginWithBumble(app);
        app.press("More");
        app.press("New game");
        giveUp(app);
        QVERIFY(placeOf(app).done.contains(withBumble().id));
    }

    void aJourneyGameFromFormat2GoesOn()
    {
        HomeworkDriver app;
        app.restart([&app] {
            QVERIFY(QDir(app.dataPath()).removeRecursively());
            const auto files = filesUnder(ROOKLING_SOURCE_DIR "/tests/data/format-2/journey-game");
            for (const auto& [path, bytes] : files.asKeyValueRange()) {
                putBytes(app.dataPath() + u'/' + path, bytes);
            }
            putBytes(app.dataPath() + "/start-pictures.cache", "pixels");
        });
        app.restart();
        QVERIFY(!QFile::exists(app.dataPath() + "/start-pictures.cache"));
        QCOMPARE(app.moves(), "e2e4 e7e5");
        giveUp(app);
        QVERIFY(placeOf(app).done.contains(withBumble().id));
        QVERIFY(app.button("Go on"));
    }

    void aPlayOutFromFormat2StillCounts()
    {
        HomeworkDriver app;
        app.bringHome(ladder);
        app.press("Play it out");
        app.restart([path = app.dataPath() + "/games/" + app.session().record().id + ".json"] {
            QJsonObject json = QJsonDocument::fromJson(bytesAt(path)).object();
            json.remove("origin");
            json["version"] = 2;
            putBytes(path, QJsonDocument(json).toJson());
        });
        giveUp(app);
        app.goHome();
        app.openSet("Ladder");
        QCOMPARE(app.descriptionOf("Ladder"), "Try this one again. Stars: 0 of 3");
    }
};

ROOKLING_TEST(OriginTest)

} // namespace rookling::test

#include "origin_test.moc"
