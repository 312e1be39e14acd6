#include "album/sticker_goals.h"
#include "app/learn/learner.h"
#include "book/rule_book.h"
#include "coach/coach.h"
#include "coach/words/quest_remarks.h"
#include "content/catalogue.h"
#include "content/variants.h"
#include "games/new_game.h"
#include "session/adviser.h"
#include "session/pace.h"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>

namespace rookling::test {

class TrueWordsTest : public QObject {
    Q_OBJECT

    static void giveFoxAllHelp(const Driver& app)
    {
        app.services().family.changePlayer("first", [](Player& player) { player.help = firstStepsHelp; });
    }

    static bool namesAColour(const QString& words)
    {
        return words.contains(QRegularExpression("\\b(white|black)\\b", QRegularExpression::CaseInsensitiveOption));
    }

private slots:
    void aSmallRiskFrightensThePieceAndStopsNobody()
    {
        const Driver app;
        giveFoxAllHelp(app);
        app.startFrom(startFen);
        app.drag("e2e4 a7a5");
        QTRY_COMPARE(std::ranges::count(app.marks().risks, Attack{Square::F1, Square::A6}), 1);
        QCOMPARE(std::ranges::count(app.marks().risks, Attack{Square::G1, Square::F3}), 0);
        // Owl becomes a pen friend, so that Fox waits for the reply.
        GameRecord record = app.session().record();
        record.seats[Color::Black] = {.kind = Seat::Kind::ByPost};
        app.session().replace(record, false);
        app.session().requestMove(Square::F1, Square::A6);
        QCOMPARE(app.game().plyCount(), 3);
        QCOMPARE(namesOf(app.marks().endangered), "a6");
    }

    void aQueenWhoStaysInDangerIsAskedAboutOnce()
    {
        const Driver app;
        giveFoxAllHelp(app);
        app.startGame("Standard Chess");
        app.drag("e2e4 g8h6 d1f3 a7a6 f3f6");
        app.press("Play it");
        app.drag("a6a5 a2a3");
        QCOMPARE(app.game().plyCount(), 7);
    }

    void aLittleGameShowsItsLineAndWarnsBeforeItIsLost()
    {
        const Driver app;
        giveFoxAllHelp(app);
        app.startFrom("8/6Q1/8/7p/8/8/p7/8 w - -", "queen-vs-pawns");
        QCOMPARE(app.marks().finishLine, SquareSet::rank(0));
        app.drag("g7g3");
        QVERIFY(app.shows("their pawn could reach the finish line"));
        QVERIFY(app.marks().arrows.empty());
        QCOMPARE(namesOf(app.marks().crossed), "g3");
        QCOMPARE(std::ranges::count(app.remark().choices, "icons/yes", &Choice::picture), 0);
    }

    void aCheckmateIsFencedAndCrossesNobodyOut()
    {
        const Driver app;
        app.startFrom("4k3/Q7/4K3/8/8/8/8/8 w - -");
        app.drag("a7e7");
        QCOMPARE(namesOf(app.marks().fence), "d7 d8 f7 f8");
        QCOMPARE(namesOf(app.marks().field), "e8");
        QVERIFY(app.marks().crossed.empty());
        for (const Panel& panel : RuleBook({}).article(Topic::Checkmate).panels) {
            QVERIFY(panel.scene.marks.crossed.empty());
            QVERIFY(panel.scene.marks.fence.any());
        }
    }

    void herOwnCardIsReadAndEachOfHerCrownsIsTold()
    {
        const Driver app;
        GameSession session(app.services().pace);
        Adviser adviser(session);
        Coach coach(session, adviser, app.services().family);
        Remark said;
        connect(&coach, &Coach::remarked, this, [&said](const Remark& remark) { said = remark; });
        const Seats seats{{app.services().family.activePlayer().seat(), Seat::ofFriend(1)}};
        const auto movesPawnsTwice = [](const Game& game) {
            return game.quests()->of(Color::White).card == QuestCard{QuestCard::Task::Move, PieceType::Pawn, 2};
        };
        GameRecord record = makeGame(*findVariant("quest-cards"), seats, {}, 0);
        for (std::uint32_t seed = 1; !movesPawnsTwice(record.game); ++seed) {
            record = makeGame(*findVariant("quest-cards"), seats, {}, seed);
        }
        const ByColor<Persona> sides{{Persona{"Pip", {}}, Persona{"Fox", {}}}};
        session.open(record);
        coach.explainCard(Color::White);
        QCOMPARE(said.text, QuestRemarks::task(record.game.quests()->of(Color::White)));
        QCOMPARE(said.marks.framed, SquareSet::rank(1));
        QCOMPARE(said.marks.stars, SquareSet::rank(2) | SquareSet::rank(3));

        for (const char* move : {"a2a3", "g8h6", "b2b3"}) {
            record.game.play(*record.game.findMove(request(move)));
        }
        const Remark toTheOther = *QuestRemarks::news(record.game, sides, Color::Black);
        QCOMPARE(toTheOther.title, "A crown for Pip!");
        QCOMPARE(toTheOther.text,
                 "Here is your card, Fox. " + QuestRemarks::task(record.game.quests()->of(Color::Black)));

        session.setHeld(Hold::OutOfSight, false);
        session.requestMove(Square::A2, Square::A3);
        QTRY_COMPARE(session.game().plyCount(), 2);
        session.requestMove(Square::B2, Square::B3);
        QTRY_COMPARE(session.game().plyCount(), 4);
        QVERIFY2(said.title.startsWith("A crown for Fox!"), qPrintable(said.title));
    }

    void aNewSideIsSaidAndShownAndLossesSoundDifferent()
    {
        const Driver app;
        app.startGame("Standard Chess", "Pip");
        QVERIFY(app.marks().framed.empty());
        QStringList consolations;
        for (const Color next : {Color::Black, Color::White, Color::Black}) {
            app.session().resign(opposite(next));
            consolations << app.remark().text.section(u'\n', -1);
            QTest::qWait(1);
            app.press("Play again");
            app.playIfAsked();
            QTRY_VERIFY(app.session().isTurnHere());
            QVERIFY2(app.remark().text.startsWith(next == Color::White ? "Fox plays for Team Honey!"
                                                                       : "Fox plays for Team Plum!"),
                     qPrintable(app.remark().spoken()));
            QCOMPARE(app.marks().framed, app.game().position().pieces(next));
            QCOMPARE(app.remark().picture, art::pieceName({next, PieceType::King}));
        }
        QCOMPARE(consolations.removeDuplicates(), 0);
    }

    void aPuzzleTellsOfANewSideOnly()
    {
        const Learner app;
        app.openSet("mate-in-one");
        Color last = Color::White;
        int changes = 0;
        for (int puzzle = 0; puzzle < 8; ++puzzle) {
            const Color side = app.screen()->exercise().task.child();
            QCOMPARE(app.remark().text.startsWith("Fox plays for Team"), side != last);
            changes += side != last ? 1 : 0;
            last = side;
            app.press("Skip");
        }
        QVERIFY(changes > 0);
    }

    void sidesAreCalledWhatSheSees()
    {
        QCOMPARE(Names::playsFor("Fox", Color::Black, PieceStyle::Classic), "Fox plays the black pieces!");
        QVERIFY(namesAColour(RuleBook({}).article(Topic::SetUp).summary));
        for (const Topic topic : RuleBook::topics()) {
            const Article article = RuleBook({}, PieceStyle::Characters).article(topic);
            QString words = article.summary;
            for (const Panel& panel : article.panels) {
                words += u' ' + panel.text;
            }
            QVERIFY2(!namesAColour(words), qPrintable(words));
        }
        for (const Chapter& lesson : lessonStops()) {
            for (const Exercise& exercise : lesson.exercises) {
                QVERIFY2(!namesAColour(exercise.translatedPrompt()), qPrintable(exercise.id));
            }
        }
    }

    void aLittleOrEvenedWinAgainstDotEarnsHerSticker()
    {
        for (const GameResult& win : {GameResult{.variantId = "pawn-race", .wholeGame = false},
                                      GameResult{.evening = {Evening::Way::FewerPieces, -1}}}) {
            GameResult result = win;
            result.gameId = "game";
            result.friendLevel = 2;
            result.score = GameResult::Score::Won;
            Player player;
            player.results.set(result);
            QVERIFY(stickersDue(player, {}).contains("dot"));
        }
    }

    void theMapAndThePuzzlesCountTheSameStars()
    {
        const Learner app;
        app.finishBeforehand({"rook-1", "rook-2"});
        app.press("Puzzles");
        QVERIFY(app.shows("Stars so far: 6"));
    }
};

ROOKLING_TEST(TrueWordsTest)

} // namespace rookling::test

#include "true_words_test.moc"
