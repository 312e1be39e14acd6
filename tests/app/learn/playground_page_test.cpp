#include "app/learn/learner.h"

#include "learning/journey_progress.h"
#include "learning/playground_keeper.h"

namespace rookling::test {

class PlaygroundPageTest : public QObject {
    Q_OBJECT

    static const Player& child(const Driver& app) { return app.services().family.activePlayer(); }

private slots:
    void itGoesOnAndOnAndHerLevelFollowsHer()
    {
        Learner app;
        app.stopMotion();
        app.press("Playground");
        QCOMPARE(app.board().options().size, 4);
        QVERIFY(app.board().options().land != nullptr);
        app.solveAndGoOn(14);
        QCOMPARE(child(app).playground.level(), 6);
        QCOMPARE(app.board().options().size, 6);
        app.press("Skip");
        app.restart();
        QCOMPARE(child(app).playground.level(), 5);
        QVERIFY(app.services().family.progress(child(app).id).records().isEmpty());
    }

    void everyKindIsSolvedByHand()
    {
        const Learner app;
        app.stopMotion();
        app.services().family.changePlayer("first", [](Player& player) {
            player.journey.from = journey().stops().last()->id;
            player.playground.points = 48;
        });
        app.press("Playground");
        QSet<QString> prompts;
        for (int count = 0; count < 80 && prompts.size() < 7; ++count) {
            prompts << app.screen()->exercise().prompt;
            app.solveAndGoOn();
        }
        QCOMPARE(prompts.size(), 7);
    }

    void sheMayCarryHerPieceToAllThatItAttacks()
    {
        const Learner app;
        app.press("Playground");
        for (int count = 0; count < 60 && app.screen()->exercise().task.goal != Goal::TapAttacked; ++count) {
            app.press("Skip");
        }
        const TaskSession& session = app.screen()->session();
        const QString own = namesOf(session.task().squares);
        app.click(own);
        app.click(own);
        for (const Step& step : session.solution()) {
            app.drag(own + namesOf(std::get<Square>(step)));
        }
        QVERIFY(session.isSolved() && !session.wasMissed());
    }

    void itUsesOnlyWhatSheHasBeenTaught()
    {
        const Learner app;
        Family& family = app.services().family;
        QVERIFY(taughtTo(family, child(app)).pieces.empty());
        family.changePlayer("first", [](Player& player) { player.journey.from = "queen"; });
        const playground::Taught taught = taughtTo(family, child(app));
        QVERIFY(taught.pieces == (std::vector{PieceType::Bishop, PieceType::Rook}));
        QVERIFY(!taught.danger && !taught.check && !taught.mate);
    }

    void theKeyboardStaysOnASmallBoard()
    {
        const Learner app;
        app.press("Playground");
        for (int count = 0; count < 6; ++count) {
            app.key(Qt::Key_Up);
            app.key(Qt::Key_Right);
        }
        QCOMPARE(namesOf(app.board().cursorSquare()), "d4");
        QVERIFY(app.shows("d4") && !app.shownText().contains("e4"));
    }
};

ROOKLING_TEST(PlaygroundPageTest)

} // namespace rookling::test

#include "playground_page_test.moc"
