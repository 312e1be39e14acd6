#include "computer/player.h"
#include "content/friends.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

/// Weak friends err as children do.
class SightTest : public QObject {
    Q_OBJECT

    static constexpr int seeds = 200;

    static int percentPlaying(const Game& game, int level, const QString& uci)
    {
        const Move wanted = moveIn(game.position(), uci, game.rules());
        int times = 0;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            times += chooseMove(game, strengthOf(level), seed, StopFlag()) == wanted ? 1 : 0;
        }
        return 100 * times / seeds;
    }

    static int percentNoticing(const Game& game, const QString& from, const QString& to)
    {
        int times = 0;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            times += Sight(game, {50, 50}, seed).notices(game.position(), Move(square(from), square(to))) ? 1 : 0;
        }
        return 100 * times / seeds;
    }

private slots:
    void higherLevelsOverlookFewerCaptures()
    {
        const Game game = gameOf(startFen, "e2e4 g8f6 d2d4 f6d5");
        const int first = percentPlaying(game, 1, "e4d5");
        const int third = percentPlaying(game, 3, "e4d5");
        QVERIFY(first > 0);
        QVERIFY(first < 50);
        QVERIFY(third > first);
        QVERIFY(percentPlaying(game, 5, "e4d5") > third);
    }

    void longDiagonalsAndBackwardMovesAreHarderToSee()
    {
        const Game game = gameOf("k6n/8/8/2p5/3Q4/2p5/8/7K w - - 0 1");
        const int nearby = percentNoticing(game, "d4", "c5");
        QVERIFY(percentNoticing(game, "d4", "h8") < nearby - 10);
        QVERIFY(percentNoticing(game, "d4", "c3") < nearby - 10);
    }

    void anOlderThreatIsForgotten()
    {
        const int fresh = percentNoticing(gameOf("k7/8/4p3/8/3N4/8/8/7K b - - 0 1", "e6e5"), "e5", "d4");
        QVERIFY(percentNoticing(gameOf("k7/8/8/4p3/3N4/8/8/7K b - - 0 1", "a8b8"), "e5", "d4") < fresh - 10);
    }

    void weakFriendsTakeDefendedPieces()
    {
        const Game game = gameOf(startFen, "e2e4 e7e5 d1f3 g8f6");
        QVERIFY(percentPlaying(game, 2, "f3f6") > 5);
        QVERIFY(percentPlaying(game, 7, "f3f6") < 2);
    }

    void dotGrabsAQueenThatPipLeaves()
    {
        const Game game = gameOf(startFen, "e2e4 d7d5 d1g4");
        QVERIFY(percentPlaying(game, 2, "c8g4") >= 80);
        QVERIFY(percentPlaying(game, 1, "c8g4") < 30);
    }

    void aBeginnersFriendsOftenAnswerAsTheLessonsDo()
    {
        for (int level = weakestLevel; level <= 4; ++level) {
            const int percent = percentPlaying(gameOf(startFen, "e2e4"), level, "e7e5");
            QVERIFY(percent > 40);
            QVERIFY(percent < 80);
        }
    }

    void lateInAGameTheWeakestTakesItsWin()
    {
        QVERIFY(percentPlaying(gameOf("7k/8/6K1/8/8/8/8/R7 w - - 0 20"), 1, "a1a8") < 50);
        QCOMPARE(percentPlaying(gameOf("7k/8/6K1/8/8/8/8/R7 w - - 0 60"), 1, "a1a8"), 100);
    }

    void theWeakestSometimesMissesAKing()
    {
        const RuleSet rules = rulesOf("capture-the-king");
        const int takes = percentPlaying(gameOf(startFen, "e2e4 f7f6 d1h5 a7a6", rules), 1, "h5e8");
        const int shields = percentPlaying(gameOf(startFen, "e2e4 f7f6 d1h5", rules), 1, "g7g6");
        QVERIFY(takes > 0);
        QVERIFY(takes < 100);
        QVERIFY(shields > 10);
        QVERIFY(shields < 100);
        QCOMPARE(percentPlaying(gameOf(startFen, "e2e4 f7f6 d1h5 a7a6", rules), 5, "h5e8"), 100);
    }
};

ROOKLING_TEST(SightTest)

} // namespace rookling::test

#include "sight_test.moc"
