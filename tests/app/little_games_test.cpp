#include "app/driver.h"
#include "coach/names.h"
#include "coach/words/quest_remarks.h"
#include "computer/player.h"
#include "content/friends.h"
#include "content/variants.h"
#include "games/new_game.h"
#include "notation/coordinates.h"
#include "pages/page.h"

#include <span>

namespace rookling::test {

class LittleGamesTest : public QObject {
    Q_OBJECT

    /// Drags the moves that a middling friend would choose for the people at the board, until the game is over.
    static void playOut(const Driver& app, const std::function<void()>& afterEachMove = {})
    {
        const StopFlag never{false};
        for (int turn = 0; turn < 400 && !app.game().isOver(); ++turn) {
            const int plies = app.game().plyCount();
            app.drag(toQString(toUci(*chooseMove(app.game(), strengthOf(4), 1, never))));
            QTRY_VERIFY(app.game().plyCount() > plies);
            QTRY_VERIFY(app.session().isTurnHere() || app.game().isOver());
            if (afterEachMove) {
                afterEachMove();
            }
        }
    }

private slots:
    void aLonePieceHearsItsOwnGoalAndGetsTheMoveAsItsFirstHint()
    {
        const Driver app;
        app.press("Little games");
        app.startGame("Queen against Pawns");
        QVERIFY(app.shows("Catch all the pawns."));
        app.press("Hint");
        QTRY_COMPARE(app.remark().title, "Try this move.");
        app.drag("d1d2");
        QVERIFY(app.shows("Get a pawn to the far side"));
        app.press("Hint");
        QTRY_COMPARE(app.remark().title, "Look at this piece.");
    }

    void theRunnersAreAlwaysTheFriendsAndHerCapturesAreCounted()
    {
        const Driver app;
        app.press("Little games");
        app.press("Rook Round-up");
        QVERIFY(app.lacksButton("Someone beside me"));
        app.press("Pip");
        QVERIFY(app.shows("Capture 3 more"));
        app.drag("d1d6");
        QTRY_VERIFY(app.shows("Capture 2 more"));
        for (const char* name : {"More", "Give up", "Fox gives up", "Play again"}) {
            app.press(name);
        }
        QVERIFY(app.session().record().seats[Color::Black].isComputer());
    }

    void theHandLeadsNobodyToASiblingsGame()
    {
        const Driver app;
        const auto nextStep = [&app] { return app.visible<Page>().constFirst()->nextStep().widget.data(); };
        app.startGame("Capture the King", "Pip");
        app.drag("e2e4");
        app.goHome();
        QCOMPARE(nextStep(), app.button("Keep playing"));
        app.press("Fox");
        app.press("Owl");
        QVERIFY(app.lacksButton("Keep playing"));
        QCOMPARE(nextStep(), app.button("My journey"));
        QVERIFY(app.lacks("Your game is waiting."));
    }

    void homesShowOnlyInSettingUp()
    {
        const Driver app;
        app.startGame("Capture the King");
        QVERIFY(!app.board().scene().showsHomes);
        emit app.visible<Page>().constFirst()->visit(to::Editor{});
        QVERIFY(app.board().scene().showsHomes);
    }

    void everyGameHasATileThatStartsIt()
    {
        const Driver app;
        for (const Variant& variant : std::span(offeredVariants()).subspan(2)) {
            const QString id = toQString(variant.id);
            app.press("Little games");
            app.startGame(Names::ofGame(id), "Pip");
            QCOMPARE(app.session().record().variantId, id);
            for (const PieceType type : allPieceTypes) {
                QCOMPARE(app.board().scene().position.pieces(type).size(), variant.start.pieces(type).size());
            }
            QVERIFY(isMatingPractice(id) || app.board().scene().position == variant.start);
            app.press("Home");
        }
    }

    void aPawnRaceEndsWithoutAPromotionQuestion()
    {
        Driver app;
        app.press("Little games");
        app.startGame("Pawn Race");
        app.drag("a2a4 h7h5 a4a5 h5h4 a5a6 h4h3");
        app.restart();
        app.drag("a6b7 h3g2 b7b8");
        QVERIFY(app.shows("Fox wins!"));
        QVERIFY(app.shows("A pawn reached the far side!"));
        QVERIFY(app.shows("b8, white pawn"));
    }

    void inMatingPracticeTheFriendKeepsTheBareKing()
    {
        const Driver app;
        for (const char* name : {"Little games", "Mate with Two Rooks", "Pip"}) {
            app.press(name);
        }
        playOut(app);
        QVERIFY(app.shows("Fox wins!"));
        QVERIFY(!app.services().family.activePlayer().results.hasBeaten(1));
        app.press("Play again");
        app.playIfAsked();
        QVERIFY(app.button("Pip, playing Black"));
    }

    void questCardsIsPlayedToFiveCrowns()
    {
        Driver app;
        app.press("Little games");
        app.startGame("Quest Cards");
        app.drag("e2e4 e7e5");
        const QuestState dealt = *app.game().quests();
        app.restart();
        QVERIFY(*app.game().quests() == dealt);
        QVERIFY(app.shows(QuestRemarks::task(dealt.of(Color::White))));
        QVERIFY(app.shows(QuestRemarks::task(dealt.of(Color::Black))));

        int crownsAnnounced = 0;
        playOut(app, [&] { crownsAnnounced += app.remark().title.startsWith("A crown for") ? 1 : 0; });
        QVERIFY(app.game().isOver());
        QVERIFY(app.shows("crown"));
        QVERIFY(app.button("Play again"));
        QVERIFY(crownsAnnounced > 0);
    }

    void everyCardHasItsOwnSentence()
    {
        QSet<QString> sentences;
        for (const QuestCard& card : shuffledQuestDeck(0)) {
            sentences << QuestRemarks::task({card});
        }
        sentences.remove({});
        QCOMPARE(sentences.size(), 30);
    }
};

ROOKLING_TEST(LittleGamesTest)

} // namespace rookling::test

#include "little_games_test.moc"
