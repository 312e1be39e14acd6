#include "app/learn/learner.h"
#include "disk/json_fields.h"

namespace rookling::test {

class OwnPuzzlesTest : public QObject {
    Q_OBJECT

    static const MistakeLog& logOf(const Driver& app) { return app.services().family.activePlayer().mistakes; }

    /// Fox is White.
    static void lose(const Driver& app, const QString& moves)
    {
        const qsizetype before = logOf(app).all().size();
        app.startGame("Standard Chess");
        app.drag(moves);
        QTRY_VERIFY(logOf(app).all().size() > before);
        app.goHome();
    }

    static void fallForBothMates(const Driver& app)
    {
        lose(app, "f2f3 e7e5 g2g4 d8h4");
        lose(app, "e2e4 e7e5 b1c3 f8c5 f1c4 d8h4 g1f3 h4f2");
    }

    static bool isOfferedAfter(Driver& app, int days)
    {
        app.now().day = app.now().day.addDays(days);
        app.goHome();
        app.press("Puzzles");
        return app.button("From my games") != nullptr;
    }

private slots:
    void bothMatesComeBackAfterARestart()
    {
        Learner app;
        QVERIFY(!isOfferedAfter(app, 0));
        app.goHome();
        fallForBothMates(app);
        app.restart();
        QVERIFY(isOfferedAfter(app, 0));
        app.press("From my games");
        QVERIFY(app.shows("A checkmate is coming. Stop it!"));
        app.solveAndGoOn();
        QVERIFY(app.shows("Now you are the other team: give checkmate!"));
        app.solveAndGoOn();
        QVERIFY(app.lacksButton("From my games"));
    }

    void aPuzzleReturnsEverLaterUntilItIsRightTwice()
    {
        Learner app;
        lose(app, "f2f3 e7e5 g2g4 d8h4");
        QVERIFY(isOfferedAfter(app, 0));
        app.press("From my games");
        app.screen()->session().skipWait();
        app.press("Hint");
        app.solveAndGoOn();
        for (const int days : {1, 3}) {
            QVERIFY(!isOfferedAfter(app, days - 1));
            QVERIFY(isOfferedAfter(app, 1));
            app.press("From my games");
            app.solveAndGoOn();
        }
        QVERIFY(!isOfferedAfter(app, 100));
    }

    void theSameMistakeInAnotherGameIsOnePuzzle()
    {
        const Learner app;
        lose(app, "f2f3 e7e5 g2g4 d8h4");
        lose(app, "f2f3 e7e5 g2g4 d8h4");
        QCOMPARE(logOf(app).dueOn(QDate::currentDate()).size(), 1);
    }

    void aSpoiltPuzzleIsLeftOut()
    {
        Learner app;
        app.services().family.changePlayer(app.services().family.activePlayer().id, [](Player& player) {
            const QJsonObject spoilt{{"game", "x"}, {"kind", "allowed-mate"}, {"goal", "mate"}, {"fen", "8/8"}};
            OwnMistake mistake;
            JsonFields::read(spoilt, [&mistake](JsonFields& fields) { mistake.describe(fields); });
            player.mistakes.add(mistake);
        });
        QVERIFY(!isOfferedAfter(app, 0));
    }

    void grownUpsSeeResultsFirstsAndWhatRecurs()
    {
        const Learner app;
        fallForBothMates(app);
        app.openChild("Fox");
        const QString today = app.window().locale().toString(QDate::currentDate(), QLocale::LongFormat);
        for (const QString& words :
             QStringList{"Games finished: 2. Won: 0. Drawn: 0. Lost: 2.", "Time played",
                         "Still hard\nLetting the king be checkmated or trapped. Recent games with this mistake: 2.",
                         "Learnt: 0 of 2.", "On a wooden board: aim your queen and bishop"}) {
            QVERIFY2(app.shows(words), qPrintable(words));
        }
        app.openChild("Owl");
        QVERIFY(app.shows("Games finished: 2. Won: 2. Drawn: 0. Lost: 0."));
        QVERIFY(app.shows("First win at Standard Chess: " + today));
    }
};

ROOKLING_TEST(OwnPuzzlesTest)

} // namespace rookling::test

#include "own_puzzles_test.moc"
