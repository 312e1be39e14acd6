#include "app/driver.h"
#include "content/variants.h"
#include "games/new_game.h"
#include "table/player_card.h"
#include "voice/narrator.h"
#include "widgets/guide.h"

#include <QSignalSpy>

namespace rookling::test {

/// Finishing a won game, leaving a lost one, and what the computer friend makes of it.
class EndgameTest : public QObject {
    Q_OBJECT

    static void playPip(const Driver& app, const HelpSettings& help, const QString& fen, const QString& moves = {})
    {
        Family& family = app.services().family;
        family.changePlayer(family.activePlayer().id, [&help](Player& player) { player.help = help; });
        app.goHome();
        app.startGame("Standard Chess", "Pip");
        GameRecord record = app.session().record();
        record.game = gameOf(fen, moves);
        app.session().open(record);
        QTest::qWait(1);
    }

    static void moveAndWait(const Driver& app, const QString& move)
    {
        const int plies = app.game().plyCount();
        app.drag(move);
        QTRY_VERIFY(app.game().isOver() || app.game().plyCount() == plies + 2);
        QTest::qWait(1); // For the coach's new buttons to be laid out.
    }

    static const QWidget* nextStepOf(const Driver& app)
    {
        return app.window().findChild<Guide*>()->screen()->nextStep().widget;
    }

    static Reaction reactionOfPip(const Driver& app)
    {
        const QList<PlayerCard*> cards = app.visible<PlayerCard>();
        return (cards.first()->contents().persona.name == "Pip" ? cards.first() : cards.last())->reaction();
    }

private slots:
    void theStarsAloneLeadToCheckmate()
    {
        Driver app;
        playPip(app, firstStepsHelp, "8/8/5k2/R7/8/8/6PP/1R2K3 w - -");
        QCOMPARE(nextStepOf(app), app.button("Show me how"));
        app.press("Show me how");
        QCOMPARE(app.remark().title, "Push him back!");
        QCOMPARE(namesOf(app.marks().fence), "b5 c5 d5 e5 f5 g5 h5");
        QCOMPARE(nextStepOf(app), &app.board());
        moveAndWait(app, "b1b6");
        app.restart();
        for (int turn = 0; turn < 12 && !app.game().isOver(); ++turn) {
            QVERIFY2(app.marks().stars.any(), qPrintable(app.shownText()));
            moveAndWait(app, namesOf(app.marks().framed) + namesOf(app.marks().stars).right(2));
        }
        QCOMPARE(app.remark().title, "Fox wins!");
        QVERIFY(app.remark().text.startsWith("You did it! Checkmate!"));
        QCOMPARE(reactionOfPip(app).words, "You got me! Peep, hooray!");
    }

    void theOfferIsMadeOnceAndCanBeTakenUpLater()
    {
        const Driver app;
        playPip(app, learningHelp, "8/8/8/4k3/8/8/8/3QK3 w - -");
        app.press("By myself");
        moveAndWait(app, "d1d2");
        QVERIFY(app.lacks("You are far ahead!"));
        QVERIFY(app.marks().fence.empty());
        app.press("Show me how");
        QVERIFY(app.marks().stars.any());

        playPip(app, clubRulesHelp, "8/8/8/4k3/8/8/8/3QK3 w - -");
        QVERIFY(app.lacksButton("Show me how"));
    }

    void theTipWarnsOfStalemate()
    {
        const Driver app;
        playPip(app, learningHelp, "k7/3Q4/8/8/8/8/8/4K3 w - -");
        app.press("Show me how");
        QCOMPARE(app.remark().title, "Bring your king!");
        QVERIFY(app.shows("or it is stalemate"));
    }

    void firstStepsSaysThatMateIsThereButNotWhere()
    {
        const Driver app;
        playPip(app, firstStepsHelp, startFen, "e2e4 f7f6 d2d4 g7g5");
        QCOMPARE(app.remark().title, "Look closely: you can win now!");
        QVERIFY(app.marks().arrows.empty());
        playPip(app, learningHelp, startFen, "e2e4 f7f6 d2d4 g7g5");
        QVERIFY(app.lacks("Look closely: you can win now!"));
    }

    void aMatingPracticeTeachesFromANewStartEachTime()
    {
        const Driver app;
        playPip(app, firstStepsHelp, startFen);
        app.goHome();
        app.press("Little games");
        app.startGame("Mate with Two Rooks", "Pip");
        QSet<QString> starts;
        for (int round = 0; round < 3; ++round) {
            QVERIFY(app.marks().stars.any());
            starts << fenOf(app.game().start());
            app.press("More");
            app.press("New game");
        }
        QVERIFY(starts.size() > 1);
    }

    void farBehindSheMaySwapSidesOnce()
    {
        const Driver app;
        // Pip's pieces are shut in behind their pawns, so that its reply cannot be a check.
        const QString fen = "rnbqkbnr/pppppppp/8/8/8/8/PP6/K2Q4 w - -";
        const QString queenLost = "d1d7 b8d7";
        playPip(app, learningHelp, fen, queenLost);
        moveAndWait(app, "a1b1");
        QCOMPARE(nextStepOf(app), app.button("Swap sides"));
        app.press("Keep playing");
        moveAndWait(app, "b1a1");
        QVERIFY(app.lacksButton("Swap sides"));

        playPip(app, learningHelp, fen, queenLost);
        moveAndWait(app, "a1b1");
        const GameRecord lost = app.session().record();
        app.press("Swap sides");
        QCOMPARE(app.session().record().seats, swapped(lost.seats));
        QCOMPARE(app.game().start(), lost.game.position());
        QCOMPARE(app.services().games.load(lost.id)->game.plyCount(), lost.game.plyCount());
        app.session().resign(Color::White);
        QVERIFY(!app.services().family.activePlayer().results.hasBeaten(1));
        QTest::qWait(1);
        app.press("Play again");
        app.playIfAsked();
        QCOMPARE(app.game().start(), Position::standardStart());
    }

    void losingGetsSomethingTrueAndKind()
    {
        const Driver app;
        playPip(app, {}, startFen, "e2e4 e7e5 d2d4 d8g5 c1g5 a7a6");
        app.session().resign(Color::White);
        QCOMPARE(app.remark().title, "Good try, Fox!");
        QVERIFY(app.remark().text.endsWith("You captured a queen!"));
        playPip(app, {}, startFen, "e2e4 e7e5");
        app.session().resign(Color::White);
        QVERIFY(app.lacks("You captured a queen!"));
    }

    void aFriendGreetsReactsAndThenKeepsQuiet()
    {
        const Driver app;
        const QSignalSpy heard(&app.services().narrator, &Narrator::sentenceBegun);
        app.startGame("Standard Chess", "Pip");
        QTRY_VERIFY(app.shows("Peep! Let's play!"));
        QTRY_VERIFY(heard.last()[1].toDouble() > 0);

        app.services().pace.friendsReply = std::chrono::hours(1);
        playPip(app, {}, startFen, "e2e4 e7e5 d2d4 d8g5");
        app.drag("c1g5");
        QCOMPARE(reactionOfPip(app).words, "Peep! Where did it go?");
        app.press("Oops");
        QCOMPARE(reactionOfPip(app).face, "");
        app.drag("c1g5");
        QCOMPARE(reactionOfPip(app).face, "friends/1-surprised");
        QCOMPARE(reactionOfPip(app).words, "");
    }

    void aParentCanSilenceTheFriends()
    {
        Driver app;
        app.setForChild("Fox", {"Friends talk"});
        playPip(app, {}, startFen, "e2e4 f7f6 d2d4 g7g5");
        app.drag("d1h5");
        QCOMPARE(reactionOfPip(app).face, "friends/1-happy");
        QCOMPARE(reactionOfPip(app).words, "");
    }
};

ROOKLING_TEST(EndgameTest)

} // namespace rookling::test

#include "endgame_test.moc"
