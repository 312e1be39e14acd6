#include "computer/evaluation.h"
#include "computer/player.h"
#include "content/friends.h"
#include "content/variants.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

class ComputerTest : public QObject {
    Q_OBJECT

    static QString choice(const Game& game, int level, std::uint64_t seed)
    {
        return namesOf(std::vector{chooseMove(game, strengthOf(level), seed, StopFlag()).value_or(Move{})});
    }

    /// Plays until the game is over, a draw could be claimed or `plies` are played.
    static Game playedOut(Game game, const ByColor<int>& levels, std::uint64_t seed, int plies = 300)
    {
        while (game.claims().empty() && game.plyCount() < plies) {
            const std::optional<Move> move =
                chooseMove(game, strengthOf(levels[game.position().sideToMove()]), seed, StopFlag());
            if (!move || !game.play(*move)) {
                break;
            }
        }
        return game;
    }

    static bool isWonBy(const Game& game, Color color) { return game.outcome().value_or(Outcome()).winner == color; }

private slots:
    void everyLevelPlaysLegalMovesInEveryGame()
    {
        Random random(4);
        for (const Variant& variant : variantsWithSwitches()) {
            for (int round = 0; round < 3 * strongestLevel(); ++round) {
                const Game game = randomGame(variant, random, static_cast<int>(random.below(round < 16 ? 16 : 160)));
                const std::optional<Move> move =
                    chooseMove(game, strengthOf(1 + round % strongestLevel()), random.next(), StopFlag());
                QCOMPARE(move.has_value(), !game.isOver());
                QVERIFY2(!move || game.legalMoves().contains(*move), qPrintable(fenOf(game.position())));
            }
        }
    }

    void oneSeedGivesOneGameAndOthersVary()
    {
        for (int level = weakestLevel; level <= strongestLevel(); ++level) {
            const auto opening = [level](std::uint64_t seed) {
                return playedOut(Game(), {{level, level}}, seed, 6).moves();
            };
            QVERIFY(opening(1) == opening(1));
            QVERIFY(opening(1) != opening(2) || opening(1) != opening(3));
        }
    }

    void fromLevelThreeNoQueenTakesAGuardedPawn()
    {
        const Game game = gameOf("r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 13");
        for (int level = 3; level <= 6; ++level) {
            for (std::uint64_t seed = 0; seed < 60; ++seed) {
                QVERIFY(!QString("h5e5 h5f7 h5h7").contains(choice(game, level, seed)));
            }
        }
    }

    void bumbleTriesTheFourMoveMate()
    {
        const Game game = gameOf(fenOf(Position::standardStart()), "e2e4 e7e5 f1c4 b8c6");
        QCOMPARE(choice(game, 3, 1), "d1h5");
    }

    void theStrongerFriendsPlayRealOpenings()
    {
        for (int level = 5; level <= strongestLevel(); ++level) {
            const OpeningBook& book = *strengthOf(level).book;
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                const Game game = playedOut(Game(), {{level, level}}, seed, 4);
                for (int ply = 0; ply < game.plyCount(); ++ply) {
                    const auto [first, last] = book.equal_range(game.positionAt(ply).hash());
                    QVERIFY(
                        std::any_of(first, last, [&](const auto& entry) { return entry.second == game.moveAt(ply); }));
                }
            }
        }
    }

    void eachNotchSeesMoreThanTheLast()
    {
        int last = std::numeric_limits<int>::max();
        for (int level = 4; level <= 6; ++level) { // Below that, a friend's habits count for more than its sight.
            for (int notch = -furthestNotch; notch <= furthestNotch; ++notch) {
                int overlooked = 0;
                for (std::uint64_t seed = 0; seed < 2'000; ++seed) {
                    overlooked += strengthAt(level, notch, seed).blindSpots.ownCapture;
                }
                QVERIFY2(overlooked < last, qPrintable(QString("Level %1, notch %2").arg(level).arg(notch)));
                last = overlooked;
            }
        }
    }

    void aStoppedSearchAnswersAtItsFirstNode()
    {
        const Game game;
        const StopFlag stopped = true;
        const SearchResult result = search(game, allCandidates(game), {}, stopped);
        QCOMPARE(result.nodes, 1U);
        QVERIFY(game.legalMoves().contains(result.move));
    }

    void limitsEndASearch()
    {
        const Game game;
        QCOMPARE(search(game, allCandidates(game), {5'000}, StopFlag()).nodes, 5'000U);
        QCOMPARE(search(game, allCandidates(game), {1'000'000, 3}, StopFlag()).depth, 3);
        QVERIFY(search(game, allCandidates(game), {.time = std::chrono::milliseconds(0)}, StopFlag()).nodes < 1'000);
    }

    void anUnfinishedSearchLeavesNoFalseScore()
    {
        // White is a queen ahead, so no line is anywhere near the zero that a search gives when it breaks off.
        const Game game = gameOf("6k1/pp3ppp/2n5/8/8/2N5/PP3PPP/3Q2K1 w - -", "");
        for (std::uint64_t nodes = 500; nodes < 5'000; nodes += 100) {
            TranspositionTable table(nodes);
            search(game, allCandidates(game), {.nodes = nodes, .table = &table}, StopFlag());
            for (const Move move : game.legalMoves()) {
                const auto known = table.find(game.position().after(move).hash(), 1);
                QVERIFY(!known || known->score != 0);
            }
        }
    }

    void anAttackOnAnOpenKingIsWorthMoreThanAPawn()
    {
        const auto scoreOf = [](const char* fen) { return evaluate(gameOf(fen, "").position(), RuleSet()); };
        const Centipawns sheltered = scoreOf("r1bq1rk1/pp3ppp/2n5/8/8/2NQ1R2/PPPB2PP/6K1 w - -");
        const Centipawns open = scoreOf("r1bq1rk1/pppp1p2/2n5/8/8/2NQ1R2/PPPB2PP/6K1 w - -");
        QVERIFY(open > sheltered + 100);
    }

    void findsTheMove_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("best");
        QTest::newRow("back rank mate") << "standard"
                                        << "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
                                        << "a1a8";
        QTest::newRow("mate in two by a sacrifice") << "standard"
                                                    << "4r2k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1"
                                                    << "d5g8";
        QTest::newRow("quiet mate in two") << "standard"
                                           << "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
                                           << "a1a6";
        QTest::newRow("mate on the fiftieth move") << "standard"
                                                   << "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 99 80"
                                                   << "a1a8";
        QTest::newRow("knight fork") << "standard"
                                     << "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1"
                                     << "d5c7";
        QTest::newRow("promotion to a knight") << "standard"
                                               << "8/2q1P1k1/8/8/8/8/P7/7K w - - 0 1"
                                               << "e7e8n";
        QTest::newRow("king before queen") << "capture-the-king"
                                           << "4k3/8/8/8/q3R3/8/8/7K w - - 0 1"
                                           << "e4e8";
        QTest::newRow("pawn arrives") << "pawn-race"
                                      << "8/P6p/8/3p4/4P3/8/8/8 w - - 0 1"
                                      << "a7a8";
        QTest::newRow("stops the runner") << "rook-vs-pawns"
                                          << "8/7p/8/8/8/8/p6R/8 w - - 0 1"
                                          << "h2a2";
    }

    void findsTheMove()
    {
        QFETCH(QString, rules);
        QFETCH(QString, fen);
        QFETCH(QString, best);
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            QCOMPARE(choice(gameOf(fen, {}, rulesOf(rules)), strongestLevel(), seed), best);
        }
    }

    void aLoserRepeatsAndAWinnerDoesNot()
    {
        const QString fen = "6nk/6pp/8/8/8/8/q5PP/6NK w - - 0 1";
        QCOMPARE(choice(gameOf(fen, "g1f3 g8h6 f3g1 h6g8"), strongestLevel(), 1), "g1f3");
        const Game winning = gameOf(fen, "g1f3 g8h6 f3g1");
        QCOMPARE(search(winning, {{moveIn(winning.position(), "h6g8")}}, {1'000}, StopFlag()).score, 0);
        QVERIFY(choice(winning, strongestLevel(), 1) != "h6g8");
    }

    void finishesAgainstABareKing_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("practice");
        for (const char* rules : {"standard", "capture-the-king"}) {
            for (const char* practice : {"mate-queen-and-rook", "mate-two-rooks", "mate-queen", "mate-rook"}) {
                QTest::addRow("%s, %s", rules, practice) << rules << practice;
            }
        }
    }

    void finishesAgainstABareKing()
    {
        QFETCH(QString, rules);
        QFETCH(QString, practice);
        for (const int level : {4, strongestLevel()}) {
            const Game start(findVariant(practice)->start, rulesOf(rules));
            const Game game = playedOut(start, {{level, 6}}, static_cast<std::uint64_t>(level));
            QVERIFY2(isWonBy(game, Color::White), qPrintable(fenOf(game.position())));
        }
    }

    void aChildWhoOnlyGrabsPiecesBeatsTheWeakest()
    {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Game game(Position::standardStart(), rulesOf("capture-the-king"));
            Random random(seed);
            while (!game.isOver()) {
                MoveList moves = game.legalMoves();
                random.shuffle(moves);
                const auto size = [&game](Move move) {
                    const std::optional<Piece> victim = game.position().capturedBy(move);
                    return victim ? static_cast<int>(victim->type) : -1;
                };
                game.play(
                    *std::max_element(moves.begin(), moves.end(), [&](Move a, Move b) { return size(a) < size(b); }));
                game = playedOut(game, {{weakestLevel, weakestLevel}}, seed, game.plyCount() + 1);
            }
            wins += isWonBy(game, Color::White) ? 1 : 0;
        }
        QVERIFY2(wins >= 14, qPrintable(QString::number(wins)));
    }

    void aStrongFriendBeatsAWeakOne_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"standard", "capture-the-king", "pawn-race", "bishop-vs-pawns", "knight-vs-pawns",
                               "rook-vs-pawns", "queen-vs-pawns", "quest-cards"}) {
            QTest::newRow(id) << id;
        }
    }

    void aStrongFriendBeatsAWeakOne()
    {
        QFETCH(QString, id);
        const Game start(findVariant(id)->start, rulesOf(id));
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            wins += isWonBy(playedOut(start, {{5, weakestLevel}}, seed), Color::White) ? 1 : 0;
            wins += isWonBy(playedOut(start, {{weakestLevel, 5}}, seed), Color::Black) ? 1 : 0;
        }
        QVERIFY2(wins >= 4, qPrintable(QString::number(wins)));
    }

    void everyLevelCollectsCrowns()
    {
        RuleSet rules = rulesOf(questCardsId);
        for (int level = weakestLevel; level <= strongestLevel(); ++level) {
            rules.questSeed = level;
            const Game game = playedOut(Game(Position::standardStart(), rules), {{level, level}}, 9, 100);
            QCOMPARE(game.outcome().value_or(Outcome()).ending, Ending::FiveCrowns);
        }
    }

    void acceptsADrawUnlessAhead_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<bool>("white");
        QTest::addColumn<bool>("black");
        QTest::newRow("level") << startFen << true << true;
        QTest::newRow("a pawn up") << "4k3/pp6/8/8/8/8/PPP5/4K3 w - - 0 1" << false << true;
        QTest::newRow("about to take back") << "4k3/pp6/8/8/8/8/PP6/3qK3 w - - 0 1" << true << true;
        QTest::newRow("behind but mating") << "6k1/5ppp/8/8/8/7K/1q6/R7 w - - 0 1" << false << true;
    }

    void acceptsADrawUnlessAhead()
    {
        QFETCH(QString, fen);
        QTEST(acceptsDraw(gameOf(fen), Color::White), "white");
        QTEST(acceptsDraw(gameOf(fen), Color::Black), "black");
    }
};

ROOKLING_TEST(ComputerTest)

} // namespace rookling::test

#include "computer_test.moc"
