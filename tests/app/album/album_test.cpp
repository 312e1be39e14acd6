#include "album/album_keeper.h"
#include "album/sticker_goals.h"
#include "app/games/games_driver.h"
#include "coach/names.h"
#include "content/variants.h"
#include "learning/journey_progress.h"
#include "pages/castle/castle_page.h"
#include "shell/sticker_news.h"
#include "table/player_card.h"
#include "voice/narrator.h"
#include "widgets/art.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QSvgRenderer>

namespace rookling::test {

class AlbumTest : public QObject {
    Q_OBJECT

    static constexpr auto scholarsMate = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7";

    static const Player& playerOf(const Driver& app, const QString& id)
    {
        return *app.services().family.findPlayer(id);
    }

    static QString earnedBy(const Driver& app, const QString& id) { return playerOf(app, id).album.earned.join(u' '); }
    static QString due(const Player& player, const Progress& progress = {})
    {
        return stickersDue(player, progress).join(u' ');
    }

private slots:
    void goalsAreQuestionsToTheResults()
    {
        using enum GameResult::Score;
        Player player;
        QCOMPARE(due(player), "");
        player.results.set({"1", "standard", 2, Lost});
        QCOMPARE(due(player), "");
        player.results.set({"2", "mate-rook", 3, Won, false});
        QCOMPARE(due(player), "lone-king after-a-loss");
        player.album.earned = stickersDue(player, {});
        player.results.set({"3", "standard", 2, Won});
        player.results.set({"4", "pawn-race", 0, Drawn});
        QCOMPARE(due(player), "first-game dot together draw");
        QCOMPARE(stepsTowards(findSticker("games-10")->goal, player, {}), 4);
    }

    void goalsAreQuestionsToTheProgress()
    {
        Progress progress;
        progress.noteFinished("rook-1", 3, false);
        progress.noteFinished("rook-2", 3, false);
        progress.noteMistake("rook-3");
        QCOMPARE(due({}, progress), "");
        progress.noteFinished("rook-3", 2, true);
        QCOMPARE(due({}, progress), "rook");
        for (int number = 0; number < 24; ++number) {
            progress.noteFinished("retired-puzzle-" + QString::number(number), 1, false);
        }
        QCOMPARE(due({}, progress), "rook first-puzzle");
        QCOMPARE(stepsTowards(findSticker("try-again")->goal, {}, progress), 1);
        QCOMPARE(stepsTowards(findSticker("stars-30")->goal, {}, progress), 32);
        QCOMPARE(stepsTowards(findSticker("puzzles-25")->goal, {}, progress), 24);
    }

    void aFinishedLandEarnsItsSticker()
    {
        Player player;
        JourneyProgress onJourney(player, {});
        for (const JourneyStop& stop : journey().lands.front().stops) {
            QCOMPARE(due(player), "");
            for (const JourneyStep& step : stop.steps) {
                onJourney.noteDone(step);
            }
            player.journey = onJourney.place();
        }
        QCOMPARE(due(player), "meadow");
    }

    void everyPictureIsThere()
    {
        const auto isDrawn = [](const QString& name) { return QSvgRenderer(":/" + name + ".svg").isValid(); };
        QSet<QString> backdrops;
        for (const Sticker* sticker : allStickers()) {
            QVERIFY2(isDrawn(sticker->clue), qPrintable(sticker->id));
            for (const StickerLayer& layer : sticker->layers) {
                QVERIFY2(isDrawn(layer.picture), qPrintable(layer.picture));
            }
            backdrops << sticker->layers.at(0).picture;
        }
        QCOMPARE(backdrops.size(), std::ssize(allStickers()));
        for (const QString& picture : playerPictures()) {
            QVERIFY(!QSvgRenderer(":/players/" + picture + ".svg").boundsOnElement("hat").isEmpty());
        }
        for (const Hat hat : {Hat::Party, Hat::Pirate, Hat::Wizard, Hat::Crown}) {
            QVERIFY(stickerFor(hat));
            QVERIFY(isDrawn("hats/" + idOf(hat)));
        }
        QVERIFY(stickerFor(BoardStyle::Seaside));
        QVERIFY(stickerFor(BoardStyle::Snowy));
    }

    void aGameEarnsStickersThatOutliveIt()
    {
        GamesDriver app;
        app.startFrom(startFen);
        app.drag(scholarsMate);
        const QString earned = "first-capture check checkmate together";
        QCOMPARE(earnedBy(app, "first"), earned);
        QCOMPARE(earnedBy(app, "second"), "together");

        app.services().keeper.remove(GameRecord(app.session().record()));
        app.restart();
        QCOMPARE(app.savedCount(), 0);
        QCOMPARE(earnedBy(app, "first"), earned);
        QVERIFY(app.shows("4 of 50 stickers."));
    }

    void aSetUpCheckmateIsNoDeed()
    {
        const Driver app;
        app.startFrom("6k1/5ppp/8/8/8/8/8/2R1K3 w - - 0 1");
        app.drag("c1c8");
        QCOMPARE(earnedBy(app, "first"), "together");
    }

    void deedsInTheLastReleasesGamesCount()
    {
        Driver app;
        app.restart([&app] {
            QVERIFY(QDir(app.dataPath()).removeRecursively());
            const QDir released(ROOKLING_SOURCE_DIR "/tests/data/format-1/folder");
            for (QDirIterator each(released.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
                const QString copy = app.dataPath() + u'/' + released.relativeFilePath(each.next());
                QVERIFY(QDir().mkpath(QFileInfo(copy).path()));
                QVERIFY(QFile::copy(each.filePath(), copy));
            }
        });
        QTRY_VERIFY(!app.services().albums.isSearching());
        QStringList earned = playerOf(app, "second").album.earned;
        earned.sort();
        QCOMPARE(earned.join(u' '), "first-capture king-capture together");
        QCOMPARE(playerOf(app, "first").results.games().size(), 1);

        app.restart();
        QVERIFY(!app.services().albums.isSearching());
        QCOMPARE(playerOf(app, "second").album.earned.size(), 3);
    }

    void theSearchGoesThroughEveryGameAndKeepsBadges()
    {
        Driver app;
        for (int number = 100; number <= 220; ++number) {
            GameRecord record{QString::number(number), standardChessId,
                              gameOf(startFen, number == 220 ? "b1c3 e7e6 c3b5 d8f6 b5c7" : "e2e4")};
            record.seats = {{playerOf(app, "first").seat(), Seat::ofFriend(1)}};
            app.services().games.save(record);
        }
        app.services().family.changePlayer("first", [](Player& player) {
            player.album.gamesSearched = false;
            player.results.set({.friendLevel = 3, .score = GameResult::Score::Won});
        });
        app.restart();
        QTRY_VERIFY(!app.services().albums.isSearching());
        QCOMPARE(earnedBy(app, "first"), "first-capture bumble check fork");
    }

    void afterAGameNewsIsOnHerOwnCard()
    {
        const Driver app;
        app.startFrom(startFen);
        app.drag("f2f3 e7e5 g2g4 d8h4");
        QTRY_VERIFY(app.button("Fox") != nullptr &&
                    app.button("Fox")->accessibleDescription().contains("A new sticker for Fox!"));
        QVERIFY(app.visible<StickerNews>().isEmpty());
        app.session().view(0);
        QVERIFY(app.lacks("A new sticker for"));
    }

    void newsWaitsForTheEndOfPlayAndForTheCoach()
    {
        const Driver app;
        app.startFrom(startFen);
        app.drag("e2e4 d7d5 e4d5");
        QTest::qWait(1200);
        QVERIFY(app.visible<StickerNews>().isEmpty());

        // The coach has more to say after each sentence, until it is let go.
        Narrator& narrator = app.services().narrator;
        const auto talking = connect(&narrator, &Narrator::sentenceBegun, this, [&narrator] { narrator.say("More."); });
        app.goHome();
        QTRY_VERIFY(app.shows("1 of 50 stickers."));
        QVERIFY(app.visible<StickerNews>().isEmpty());
        disconnect(talking);

        const QSignalSpy said(&narrator, &Narrator::said);
        QTRY_COMPARE(app.visible<StickerNews>().size(), 1);
        QVERIFY(said.contains(QVariantList{"A new sticker for Fox!\nGot one!"}));
        const QWidget* step = app.visible<Page>().constFirst()->nextStep().widget;
        QVERIFY(step->isEnabled());
        const QRect wayOn(step->mapTo(&app.window(), QPoint()), step->size());
        QVERIFY(!app.visible<StickerNews>().constFirst()->geometry().intersects(wayOn));
        QVERIFY(playerOf(app, "first").album.untold.isEmpty());

        app.press("A new sticker for Fox!");
        QVERIFY(app.visible<StickerNews>().isEmpty());
        QCOMPARE(app.visible<CastlePage>().constFirst()->nextStep().widget.data(), app.button("Got one!"));
        QVERIFY(playerOf(app, "first").album.unseen.isEmpty());
    }

    void anEmptyPlaceSaysHowToFillIt()
    {
        const Driver app;
        app.services().family.changePlayer("first", [](Player& player) { player.switches.enPassant = false; });
        app.services().family.changeProgress("first",
                                             [](Progress& progress) { progress.noteFinished("rook-1", 3, false); });
        app.press("My castle");
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        app.press("Rook express");
        QCOMPARE(said.constLast().first(), "Rook express\nSolve three tasks with the rook.\nYou have 1 of 3.");
        for (const char* name : {"Close", "More stickers", "More stickers", "More stickers", "Sneaky pawn"}) {
            app.press(name);
        }
        QVERIFY(said.constLast().first().toString().endsWith("Ask a grown-up to switch this move on first."));
    }

    void aStickerUnlocksItsBoardAndItsHat()
    {
        Driver app;
        app.startFrom(startFen);
        for (const char* name : {"More", "Board and pieces", "Seaside board"}) {
            app.press(name);
        }
        QVERIFY(app.shows("This comes with a sticker. Castle in a game."));
        QCOMPARE(playerOf(app, "first").look.board, BoardStyle::Storybook);
        app.press("OK");
        app.press("Close");

        app.drag("e2e4 e7e5 g1f3 b8c6 f1e2 g8f6 e1g1");
        app.session().resign(Color::Black);
        app.goHome();
        app.services().family.changePlayer("first", [](Player& player) { player.album.earned << "first-game"; });
        // A first tap puts a sticker up, and a second shows it.
        for (const char* name : {"My castle", "My first games", "My first games", "Wear the hat", "Safe in the castle",
                                 "Safe in the castle", "Use the board"}) {
            app.press(name);
        }
        app.restart();
        app.startFrom(startFen);
        QCOMPARE(app.board().scene().look.board, BoardStyle::Seaside);
        const QString hatted = Names::of(playerOf(app, "first")).picture;
        const QImage withHat = art::pixmap(hatted, {64, 64}).toImage();
        QVERIFY(qAlpha(withHat.pixel(32, 8)) > 0);
        QCOMPARE(qAlpha(art::pixmap("players/fox", {64, 64}).toImage().pixel(32, 8)), 0);
        QVERIFY(std::ranges::any_of(app.visible<PlayerCard>(), [&hatted](const PlayerCard* card) {
            return card->contents().persona.picture == hatted;
        }));
        for (const char* name : {"More", "Board and pieces", "No hat"}) {
            app.press(name);
        }
        QCOMPARE(playerOf(app, "first").look.hat, Hat::None);
    }

    void noSceneryStandsOnASquare()
    {
        const Driver app;
        app.startFrom(startFen);
        const QImage board = app.board().grab().toImage();
        for (const Square square : ~app.game().position().occupied()) {
            const QImage part = board.copy(app.board().boardGeometry().rectOf(square).toRect());
            QImage plain = part;
            plain.fill(part.pixel(0, 0));
            QCOMPARE(part, plain);
        }
    }

    void theAlbumPrintsBehindTheGate()
    {
        const GamesDriver app;
        app.startFrom(startFen);
        app.drag(scholarsMate);
        app.goHome();
        app.press("My castle");
        app.press("Print");
        const QString save = "Fox's castle: Save as PDF";
        QVERIFY(!app.button(save));
        app.passGate();
        app.press(save);
        app.answerDialog(app.pathOf("album.pdf"));
        GamesDriver::waitForWork();
        const QByteArray pdf = app.readFile("album.pdf");
        QCOMPARE(pdf.count("/Type /Page\n"), 4);
        QVERIFY(pdf.contains("/ShadingType")); // It is in colour.
    }
};

ROOKLING_TEST(AlbumTest)

} // namespace rookling::test

#include "album_test.moc"
