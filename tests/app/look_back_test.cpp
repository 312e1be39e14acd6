#include "app/games/games_driver.h"
#include "content/variants.h"
#include "pages/study/study_page.h"
#include "table/moves_card.h"

namespace rookling::test {

class LookBackTest : public QObject {
    Q_OBJECT

    static void lookBackAtTheTwoMoveMate(const Driver& app)
    {
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5 g2g4 d8h4");
        app.press("Look back");
        QTRY_VERIFY(app.button("Next moment"));
    }

    static const Game& line(const Driver& app) { return app.visible<StudyPage>().constFirst()->session().line(); }

private slots:
    void theMoveThatAllowsMateIsAskedAbout()
    {
        Driver app;
        app.setForChild("Fox", {"Ask before a risky move"});
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5");
        QTRY_VERIFY(app.session().person().warnings().isReady());
        app.drag("g2g4");
        QVERIFY(app.shows("their queen could give checkmate"));
        QCOMPARE(app.game().plyCount(), 2);
    }

    void aHintNamesAndDrawsAFork()
    {
        const Driver app;
        app.startFrom("r1bqkb1Q/ppp1ppp1/3p1n2/8/2Pn4/P7/1P1PPPPP/RNB1KBNR b - -");
        app.press("Hint");
        QTRY_VERIFY(app.shows("Look at this piece."));
        app.press("Hint");
        QVERIFY(app.shows("Your knight attacks the king and the rook at once!"));
        QCOMPARE(app.marks().threats, (std::vector<Attack>{{Square::C2, Square::E1}, {Square::C2, Square::A1}}));
    }

    void theLoserSeesWhyFirst()
    {
        const Driver app;
        lookBackAtTheTwoMoveMate(app);
        QCOMPARE(line(app).plyCount(), 2);
        QVERIFY(app.shows("their queen could give checkmate"));
        QCOMPARE(app.marks().threats, (std::vector<Attack>{{Square::D8, Square::H4}, {Square::H4, Square::E1}}));
    }

    void aTryIsJudged()
    {
        const Driver app;
        lookBackAtTheTwoMoveMate(app);
        app.drag("g2g4");
        QTRY_COMPARE(app.remark().title, "That is the same move.");
        app.press("Try again");
        QCOMPARE(line(app).plyCount(), 2);
        app.drag("b1c3");
        QTRY_COMPARE(app.remark().title, "Yes, that works!");
        app.click("a4");
        QCOMPARE(app.remark().title, "Yes, that works!");
        app.press("Next moment");
        QCOMPARE(app.remark().title, "Good move, Owl!");
        app.press("Close");
        QCOMPARE(app.remark().title, "Owl wins!");
        QCOMPARE(app.game().plyCount(), 4);
    }

    void aSmallChildSeesOnlyTheMomentsAndChangesNothing()
    {
        const Driver app;
        Family& family = app.services().family;
        GameRecord lost =
            newGame(family, *findVariant(standardChessId), {{family.activePlayer().seat(), Seat::ofFriend(1)}}, 1);
        lost.game = gameOf(startFen, "f2f3 e7e5 g2g4 d8h4");
        emit app.visible<Page>().constFirst()->visit(to::Board{lost});
        for (const char* name : {"More", "Board and pieces", "Picture table", "Close", "Look back"}) {
            app.press(name);
        }
        QTRY_VERIFY(app.shows("Can you find a better move?"));
        QVERIFY(app.visible<MovesCard>().isEmpty() && app.board().options().land != nullptr);
        app.press("Hint");
        app.drag(namesOf({*app.remark().shownMove}));
        QTRY_COMPARE(app.remark().title, "Yes, that works!");
        QCOMPARE(app.session().record().margin, Margin());
    }

    void captureTheKingHasItsOwnWords()
    {
        const Driver app;
        app.startGame("Capture the King");
        app.drag("f2f3 e7e5 g2g4 d8h4 a2a3 h4e1");
        app.press("Look back");
        QTRY_VERIFY(app.shows("your king could be trapped"));
        QVERIFY(!app.shownText().contains("check", Qt::CaseInsensitive));
    }

    void itOpensFromMyGames()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5 g2g4 d8h4");
        app.goHome();
        app.openMyGames();
        app.clickCard(0);
        app.press("Look back");
        QTRY_VERIFY(app.shows("their queen could give checkmate"));
        app.drag("e2e4");
        QTRY_COMPARE(app.remark().title, "Yes, that works!");
        app.press("Back to the game");
        QVERIFY(app.shows("Can you find a better move?"));
        while (app.button("Next moment") != nullptr) {
            app.press("Next moment");
        }
        app.press("Done");
        QCOMPARE(app.remark().title, "Owl wins!");
    }
};

ROOKLING_TEST(LookBackTest)

} // namespace rookling::test

#include "look_back_test.moc"
