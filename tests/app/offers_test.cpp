#include "app/games/games_driver.h"
#include "table/card_question.h"
#include "table/player_card.h"
#include "voice/narrator.h"

#include <QSignalSpy>

namespace rookling::test {

/// Two children at one board, and the coach as their referee.
class OffersTest : public QObject {
    Q_OBJECT

    /// The name on the card that lies under a button.
    static QString cardUnder(const Driver& app, const QString& name)
    {
        const QAbstractButton* button = app.button(name);
        for (const PlayerCard* card : app.visible<PlayerCard>()) {
            if (button != nullptr &&
                card->rect().contains(card->mapFromGlobal(button->mapToGlobal(button->rect().center())))) {
                return card->contents().persona.name;
            }
        }
        return {};
    }

    static ByColor<int> takeBacks(const Driver& app) { return app.session().record().takeBacksUsed; }

private slots:
    void herOwnLastMoveComesBackWithNoQuestion()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        app.press("Oops");
        QCOMPARE(app.moves(), "e2e4");
        QVERIFY(app.visible<CardQuestion>().isEmpty());
        QCOMPARE(takeBacks(app), (ByColor<int>{{0, 1}}));
    }

    void eachOfferIsAskedOnTheOtherCardAndAloud_data()
    {
        QTest::addColumn<QStringList>("presses");
        QTest::addColumn<QString>("yes");
        QTest::addColumn<QString>("heard");
        QTest::addColumn<int>("pliesAfterYes");
        QTest::newRow("take-back") << QStringList{"Oops", "Oops"} << "Yes, take it back"
                                   << "Fox would like to take a move back." << 2;
        QTest::newRow("draw") << QStringList{"More", "Draw"} << "Yes, a draw"
                              << "Fox would like a draw." << 4;
        QTest::newRow("new game") << QStringList{"More", "New game"} << "Yes, a new game"
                                  << "Fox would like to start a new game." << 0;
    }

    void eachOfferIsAskedOnTheOtherCardAndAloud()
    {
        QFETCH(const QStringList, presses);
        QFETCH(const QString, yes);
        QFETCH(const QString, heard);
        QFETCH(const int, pliesAfterYes);
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 d7d5 d1g4 c8g4");
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        for (const QString& name : presses) {
            app.press(name);
        }
        QCOMPARE(cardUnder(app, yes), "Owl");
        QVERIFY(said.last().first().toString().contains(heard));
        QCOMPARE(app.shownText().count("next step"), 1);

        app.press("No, keep playing");
        QVERIFY(app.shows("Owl wants to play on."));
        QCOMPARE(app.moves(), "e2e4 d7d5 d1g4 c8g4");
        QCOMPARE(takeBacks(app), ByColor<int>());
        QVERIFY(!app.game().isOver());

        for (const QString& name : presses + QStringList{yes}) {
            app.press(name);
        }
        app.playIfAsked();
        QCOMPARE(app.game().plyCount(), pliesAfterYes);
        QCOMPARE(app.game().isOver(), presses.contains("Draw"));
    }

    void nobodyRewindsTheGameAloneEvenAfterARestart()
    {
        Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5");
        for (int presses = 0; presses < 6; ++presses) {
            app.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(app.game().plyCount(), 5);
        QCOMPARE(app.marks().arrows, (std::vector<Attack>{{Square::C4, Square::F1}}));
        app.press("Yes, take it back");
        app.restart();
        app.press("Oops");
        QCOMPARE(app.game().plyCount(), 4);
        QCOMPARE(cardUnder(app, "Yes, take it back"), "Owl");
        app.press("Yes, take it back");
        QCOMPARE(app.game().plyCount(), 2);
        QCOMPARE(takeBacks(app), (ByColor<int>{{2, 0}}));
    }

    void aMoveEndsTheQuestion()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        app.press("Oops");
        app.press("Oops");
        app.drag("e7e5");
        QVERIFY(app.lacksButton("Yes, take it back"));
        QCOMPARE(takeBacks(app), ByColor<int>());
        app.press("More");
        app.press("Draw");
        app.drag("g1f3");
        app.session().person().answer(true);
        QVERIFY(!app.game().isOver());
    }

    void theQuestionFollowsItsCardAndTakesTheKeyboard()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        for (const char* name : {"More", "Draw", "Flip"}) {
            app.press(name);
        }
        app.window().resize(600, 900);
        QTRY_COMPARE(cardUnder(app, "Yes, a draw"), "Fox");
        app.key(Qt::Key_Tab);
        app.key(Qt::Key_Return);
        QCOMPARE(app.game().outcome(), Outcome{Ending::Agreement});
    }

    void aGameThatIsNotUnderWayStartsAgainUnasked()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        for (const char* moves : {"", "f2f3 e7e5 g2g4 d8h4"}) {
            app.drag(moves);
            const QString id = app.session().record().id;
            app.press("More");
            app.press("New game");
            app.press("Play");
            QVERIFY(app.session().record().id != id);
        }
    }

    void givingUpIsOnHerOwnCardAndTurn()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        QCOMPARE(cardUnder(app, "Give up"), "Owl");
        app.press("More");
        QVERIFY(app.lacksButton("Give up"));
        app.press("Keep playing");
        app.press("Give up");
        QCOMPARE(cardUnder(app, "Owl gives up"), "Owl");
        app.drag("e7e5");
        QVERIFY(!app.button("Owl gives up"));
        QCOMPARE(cardUnder(app, "Give up"), "Fox");
        app.press("Give up");
        app.press("Fox gives up");
        QCOMPARE(app.game().outcome(), (Outcome{Ending::Resignation, Color::Black}));
    }
};

ROOKLING_TEST(OffersTest)

} // namespace rookling::test

#include "offers_test.moc"
