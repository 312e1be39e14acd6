#include "app/games/games_driver.h"
#include "content/variants.h"
#include "pages/play/play_page.h"

namespace rookling::test {

class LookBackTest : public QObject {
    Q_OBJECT

    static void lookBackAtTheTwoMoveMate(const Driver& app)
    {
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5 g2g4 d8h4");
        app.press("Look back");
        QTRY_VERIFY(app.session().isLookingBack());
    }

    static const GameSession& practice(const Driver& app) { return app.visible<PlayPage>().constFirst()->session(); }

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
        QCOMPARE(app.session().viewedPly(), 2);
        QVERIFY(app.shows("their queen could give checkmate"));
        QCOMPARE(app.marks().threats, (std::vector<Attack>{{Square::D8, Square::H4}, {Square::H4, Square::E1}}));
    }

    void aTapUnderAVerdictLeavesTheWayOn()
    {
        const Driver app;
        const Family& family = app.services().family;
        GameRecord lost =
            newGame(family, *findVariant(standardChessId), {{family.activePlayer().seat(), Seat::ofFriend(1)}}, 1);
        lost.game = gameOf(startFen, "f2f3 e7e5 g2g4 d8h4");
        emit app.visible<Page>().constFirst()->visit(to::Board{lost});
        app.press("Look back");
        QTRY_VERIFY(app.button("Try again"));
        app.press("Try again");
        app.drag("b1c3");
        QTRY_VERIFY(app.button("Play on"));
        QVERIFY(app.lacks("Thinking"));
        app.click("a4");
        QCOMPARE(app.remark().title, "Yes, that works!");
        app.click("e2");
        QVERIFY(app.remark().title != "Yes, that works!");
        // Nor does a page that lies over it for a while let the friend move.
        emit app.visible<Page>().constFirst()->visit(to::RuleBook{});
        emit app.visible<Page>().constFirst()->goBack();
        QVERIFY(practice(app).isHeld(Hold::Verdict));
        app.press("Play on");
        QTRY_COMPARE(practice(app).game().plyCount(), 4);
    }

    void aTryIsJudged()
    {
        const Driver app;
        lookBackAtTheTwoMoveMate(app);
        app.press("Try again");
        app.drag("g2g4");
        QTRY_COMPARE(app.remark().title, "That is the same move.");
        app.press("Try again");
        QCOMPARE(practice(app).game().plyCount(), 2);
        app.drag("b1c3");
        QTRY_COMPARE(app.remark().title, "Yes, that works!");
        app.press("My game");
        app.press("Next");
        QCOMPARE(app.remark().title, "Good move, Owl!");
    }

    void aFriendWaitsForTheVerdict()
    {
        const Driver app;
        GameRecord record{.id = newGameId(), .variantId = "standard", .game = gameOf(startFen, "f2f3 e7e5 g2g4 d8h4")};
        record.seats = {{app.services().family.activePlayer().seat(), Seat::ofFriend(1)}};
        emit app.visible<Page>().constFirst()->visit(to::Board{record});
        app.press("Look back");
        QTRY_VERIFY(app.session().isLookingBack());
        app.press("Try again");
        app.drag("e2e4");
        QTRY_COMPARE(app.remark().title, "Yes, that works!");
        QTest::qWait(1000); // Longer than a friend's pause.
        QCOMPARE(practice(app).game().plyCount(), 3);
        app.press("Play on");
        QTRY_COMPARE(practice(app).game().plyCount(), 4);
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
        QVERIFY(app.lacksButton("Back") && app.lacksButton("End")); // Only the coach has a Next.
        app.press("Try again");
        app.drag("e2e4");
        QTRY_COMPARE(app.remark().title, "Yes, that works!");
        app.press("My game");
        app.press("Done");
        QVERIFY(app.button("Back") != nullptr);
        QVERIFY(app.button("Share") != nullptr);
    }
};

ROOKLING_TEST(LookBackTest)

} // namespace rookling::test

#include "look_back_test.moc"
