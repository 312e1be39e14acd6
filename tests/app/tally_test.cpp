#include "app/driver.h"
#include "coach/names.h"
#include "games/new_game.h"
#include "games/tally.h"
#include "voice/narrator.h"

#include <QSignalSpy>

#include <cmath>
#include <random>

namespace rookling::test {

class TallyTest : public QObject {
    Q_OBJECT

    static Color colorOf(const Driver& app, const QString& picture)
    {
        return app.session().record().seats[Color::White].picture == picture ? Color::White : Color::Black;
    }

    /// The loser gives up on her own turn, and the next game begins.
    static void lose(const Driver& app, const QString& picture, int games = 1)
    {
        for (int game = 0; game < games; ++game) {
            app.drag(colorOf(app, picture) == Color::White ? "e2e4 e7e5" : "e2e4");
            app.press("Give up");
            app.press(Names::ofPicture(picture).name + " gives up");
            app.press("Play again");
        }
    }

    static int piecesOf(const Driver& app, const QString& picture)
    {
        return app.game().position().pieces(colorOf(app, picture)).size();
    }

private slots:
    void itShowsAtTheStartAndTheEndForThatPairOnly()
    {
        Driver app;
        app.startGame("Standard Chess");
        QVERIFY(app.remark().banner);
        app.drag("f2f3");
        QVERIFY(!app.remark().banner);
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        app.drag("e7e5 g2g4 d8h4");
        QVERIFY(app.shows("Wins so far: Fox 0, Owl 1."));
        QVERIFY(said.last().first().toString().contains("Wins so far"));
        app.press("Play again");
        QVERIFY(app.shows("Wins so far: Owl 1, Fox 0."));
        for (const char* name : {"More", "Draw", "Yes, a draw", "Play again"}) {
            app.press(name);
        }
        app.restart();
        QVERIFY(app.shows("Wins so far: Fox 0, Owl 1. Draws: 1."));

        for (const char* name : {"Home", "Standard Chess", "Someone beside me", "Cat", "Let's play"}) {
            app.press(name);
        }
        QVERIFY(app.lacks("Wins so far"));
        lose(app, "cat");
        QVERIFY(app.shows("Wins so far: Cat 0, Fox 1."));
        app.goHome();
        app.startGame("Standard Chess", "Pip");
        QVERIFY(!app.remark().banner);
    }

    void anotherEndingOfTheSameGameTakesThePlaceOfTheFirst()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5 g2g4 d8h4");
        app.press("Oops");
        app.press("Give up");
        app.press("Owl gives up");
        QVERIFY(app.shows("Wins so far: Fox 1, Owl 0."));
    }

    void aHeadStartIsOfferedGrowsAndIsTakenAway()
    {
        Driver app;
        app.startGame("Standard Chess");
        lose(app, "owl", 2);
        QVERIFY(app.lacksButton("Head start"));
        lose(app, "owl");
        QVERIFY(app.shows("Shall Owl have a head start?"));
        QCOMPARE(namesOf(app.marks().crossed), "a8");
        QVERIFY(app.button("Head start")->accessibleDescription().contains("next step"));
        app.press("Head start");
        app.restart();
        QCOMPARE(piecesOf(app, "fox"), 15);
        QVERIFY(app.lacksButton("Head start"));

        lose(app, "owl", 2);
        app.press("Head start");
        QVERIFY(app.game().position().pieces(colorOf(app, "fox"), PieceType::Queen).empty());
        lose(app, "fox", 2);
        QVERIFY(app.shows("Owl is getting stronger!"));
        QCOMPARE(app.game().position().pieces(colorOf(app, "fox"), PieceType::Queen).size(), 1);
        QCOMPARE(piecesOf(app, "fox"), 15);
        lose(app, "fox", 2);
        QVERIFY(app.shows("So Fox has all the pieces again."));
        QCOMPARE(app.game().start(), Position::standardStart());
        QCOMPARE(piecesOf(app, "owl"), 16);
    }

    void aNoLastsForAnotherRunAndAllPiecesEndsIt()
    {
        const Driver app;
        app.startGame("Standard Chess");
        lose(app, "owl", 3);
        app.press("No, thanks");
        for (int game = 0; game < 3; ++game) {
            QVERIFY(app.lacksButton("Head start"));
            lose(app, "owl");
        }
        app.press("Head start");
        app.press("All pieces");
        QCOMPARE(app.game().start(), Position::standardStart());
        QVERIFY(app.lacksButton("Head start"));
    }

    void aParentSwitchesEachOffAndHerOwnHeadStartStands_data()
    {
        QTest::addColumn<QString>("control");
        QTest::addColumn<bool>("tally");
        QTest::addColumn<bool>("offer");
        QTest::newRow("tally") << "Keep a tally" << false << true;
        QTest::newRow("offers") << "Let the coach propose fair games" << true << false;
        QTest::newRow("her own") << "Fox: No queen" << true << false;
    }

    void aParentSwitchesEachOffAndHerOwnHeadStartStands()
    {
        QFETCH(const QString, control);
        QFETCH(const bool, tally);
        QFETCH(const bool, offer);
        Driver app;
        app.setAndRestart("This computer", {control});
        app.startGame("Standard Chess");
        lose(app, "owl", 3);
        QCOMPARE(app.shows("Wins so far"), tally);
        QCOMPARE(static_cast<bool>(app.remark().banner), tally);
        QCOMPARE(app.button("Head start") != nullptr, offer);
    }

    /// Alone, the weaker one would win one game in a thousand. Each step makes her odds ten times better.
    void bothWinSometimes()
    {
        const Driver app;
        Family& family = app.services().family;
        const Seats seats = seatsForTwo(family);
        std::mt19937 dice(1);
        int weakerWins = 0;
        for (int game = 0; game < 60; ++game) {
            const HeadStartAdvice evening = headStartAdviceFor(family, seats);
            GameRecord record{.id = QString::number(game), .seats = seats};
            setHeadStartStep(record, evening.proposed.value_or(evening.next));
            const double chance = 1 / (1 + std::pow(10, 3 - record.terms.headStartStep));
            const bool weakerWon = static_cast<double>(dice() % 1000) < 1000 * chance;
            weakerWins += weakerWon ? 1 : 0;
            record.game.conclude({Ending::Resignation, weakerWon ? Color::Black : Color::White});
            family.changePlayer(seats[Color::White].playerId, [&record](Player& player) {
                player.results.set(GameResult::of(record, Color::White));
            });
        }
        QVERIFY(weakerWins >= 15);
        QVERIFY(weakerWins <= 35);
    }
};

ROOKLING_TEST(TallyTest)

} // namespace rookling::test

#include "tally_test.moc"
