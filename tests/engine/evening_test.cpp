#include "computer/hint.h"
#include "computer/player.h"
#include "computer/review.h"
#include "content/friends.h"
#include "content/variants.h"
#include "help/king_safety.h"
#include "rules/legal_moves.h"
#include "rules/random.h"
#include "session/history.h"
#include "support/chess.h"
#include "support/test_runner.h"

#include <algorithm>

namespace rookling::test {

/// Piece cards, turns of the board, and the coach's steps.
class EveningTest : public QObject {
    Q_OBJECT

    using Way = Evening::Way;

    static Game withCards(const QString& fen, int handSize, std::uint32_t seed, RuleSet rules = {})
    {
        rules.cards = {{{handSize, handSize}}, seed};
        return Game(positionOf(fen, rules), rules);
    }

    static void checkHand(const Game& game, int handSize)
    {
        const Position& position = game.position();
        const MoveList all = legalMoves(position, game.rules());
        const std::vector<PieceType>& hand = game.handsAt(game.plyCount())->of(position.sideToMove());
        const bool isInDanger = position.kingAttackers(position.sideToMove()).any();
        const auto typeOf = [&position](Move move) { return position.pieceAt(move.from())->type; };
        for (const Move move : all) {
            QCOMPARE(game.legalMoves().contains(move), isInDanger || std::ranges::count(hand, typeOf(move)) > 0);
        }
        if (!isInDanger) {
            QCOMPARE(static_cast<int>(hand.size()), handSize);
            QVERIFY(
                std::ranges::all_of(hand, [&](PieceType card) { return std::ranges::count(all, card, typeOf) > 0; }));
        }
    }

    /// The steps for White's wins (+), Black's (-) and draws, if each proposal is taken.
    static QString stepsAfter(const QString& games, Evening first = {})
    {
        std::vector<PairResult> results;
        QStringList steps;
        for (const QChar game : games) {
            const std::optional<Color> winner = game == u'+' ? Color::White : Color::Black;
            results.push_back({results.empty() ? first : proposedAfter(results), game == u'=' ? std::nullopt : winner});
            const Evening next = proposedAfter(results);
            steps << QString(" tcp").at(static_cast<int>(next.way)) + QString::number(next.step);
        }
        return steps.join(u' ').simplified();
    }

private slots:
    void aHandIsFullAndAliveAndDangerFreesEveryPiece()
    {
        Random random(1);
        for (std::uint32_t seed = 0; seed < 24; ++seed) {
            const int handSize = 1 + 2 * static_cast<int>(seed % 3);
            Game game = withCards(startFen, handSize, seed,
                                  findVariant(seed % 2 == 0 ? standardChessId : captureTheKingId)->rules);
            while (!game.isOver() && game.plyCount() < 120) {
                checkHand(game, handSize);
                QVERIFY(game.play(random.pick(game.legalMoves())));
            }
        }
    }

    void aPieceWithoutACardIsRefusedAndOopsBringsNoOtherCard()
    {
        Game game = withCards(startFen, 1, 1);
        const bool showsPawn = game.handsAt(0)->of(Color::White).front() == PieceType::Pawn;
        const MoveRequest held = request(showsPawn ? "g1f3" : "e2e4");
        QVERIFY(!game.play(Move(held.from, held.to)));
        QVERIFY(explainRefusal(game, held).reason == RefusalReason::NoCard);
        QVERIFY(explainStuckPiece(game, held.from)->reason == RefusalReason::NoCard);

        const Move move = game.legalMoves()[0];
        game.play(move);
        const std::vector<PieceType> dealt = game.handsAt(1)->of(Color::Black);
        game.undo();
        game.play(move);
        QVERIFY(game.handsAt(1)->of(Color::Black) == dealt);
    }

    void hintsFriendsAndTheLookBackKeepToTheCards()
    {
        int blocked = 0;
        for (std::uint32_t seed = 0; seed < 8; ++seed) {
            Game game = withCards("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -", 1, seed);
            QVERIFY(game.legalMoves().contains(suggestHint(game, StopFlag())->move));
            QVERIFY(game.legalMoves().contains(*chooseMove(game, strengthOf(3), seed, StopFlag())));
            const bool hasRook = game.freePieces().contains(Square::A1);
            QCOMPARE(couldWinAtOnce(game, 0), hasRook);
            blocked += hasRook ? 0 : 1;
            game.play(game.legalMoves()[0]);
            QCOMPARE(std::ranges::count(reviewGame(game, StopFlag()).moments, Moment::Kind::MissedMate, &Moment::kind) >
                         0,
                     hasRook);
        }
        QVERIFY(blocked > 0 && blocked < 8);
    }

    void aTurnTakesHerClockAlongAndComesBackWithOops()
    {
        using namespace std::chrono_literals;
        GameRecord record = history::start(*findVariant(standardChessId),
                                           {.tokens = {{2, 0}}, .clock = {{TimeControl{3min}, TimeControl{5min}}}}, 1);
        record.seats = {{Seat{.name = "weak"}, Seat{.name = "strong"}}};
        for (const Move move : {Move(Square::E2, Square::E4), Move(Square::E7, Square::E5), boardTurn}) {
            history::play(record, move);
        }
        QCOMPARE(record.seats[record.game.position().sideToMove()].name, "strong");
        QVERIFY(!record.canTurnBoard());
        QVERIFY(record.clock->remaining[Color::Black] == 3min);
        history::play(record, Move(Square::G1, Square::F3));
        QCOMPARE(record.tokensLeftAt(Color::Black, 3), 1);
        QCOMPARE(record.seatsAt(0)[Color::White].name, "weak");
        QCOMPARE(record.seatsAt(2)[Color::White].name, "strong");

        const GameRecord before = record;
        history::undo(record, Color::Black);
        QCOMPARE(namesOf(record.game.moves()), "e2e4 e7e5");
        QCOMPARE(record.seats[Color::White].name, "weak");
        QCOMPARE(record.tokensLeftAt(Color::White, 2), 2);
        QVERIFY(record.clock->remaining[Color::White] == 3min);
        QVERIFY(history::redoneAll(record).line() == before.line());
        QCOMPARE(history::redoneAll(record).seats, before.seats);
    }

    void turnsThatNobodyCouldHaveMadeAreRefused()
    {
        GameRecord record = history::start(*findVariant(standardChessId), {.tokens = {{0, 2}}}, 1);
        history::play(record, Move(Square::E2, Square::E4));
        history::play(record, Move(Square::E7, Square::E5));
        for (const std::vector<int>& turns : std::vector<std::vector<int>>{{1}, {-2}, {4}, {2, 2}, {2, 1}, {0, 1, 2}}) {
            QVERIFY(!history::restoreBoardTurns(record, turns));
        }
        QVERIFY(history::restoreBoardTurns(record, {1, 2}));
    }

    void aFriendTurnsOnlyWhenFarBehind()
    {
        QVERIFY(!wantsToTurnBoard(Game(), strengthOf(3), 1, StopFlag()));
        QVERIFY(wantsToTurnBoard(Game(positionOf("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/4K3 w kq -")), strengthOf(3), 1,
                                 StopFlag()));
    }

    void everyStepIsKnownAgainFromItsTerms()
    {
        for (const Way way : allWays) {
            for (int step = -stepsOf(way); step <= stepsOf(way); ++step) {
                const Evening evening{step == 0 && way != Way::PieceCards ? Way::AsItIs : way, step};
                QVERIFY(eveningOf(evened({}, evening)) == evening);
            }
        }
    }

    void theCoachStepsTowardsTheLoser()
    {
        QCOMPARE(stepsAfter("+-+-"), "0 0 0 0");
        QCOMPARE(stepsAfter("++=++++-"), "0 t1 t1 t2 t3 t4 t4 t3");
        QCOMPARE(stepsAfter("--+-"), "0 t-1 0 t-1");
        QCOMPARE(stepsAfter("-++", {Way::PieceCards, 2}), "c1 c2 c3");
        QCOMPARE(stepsAfter("++", {Way::FewerPieces, 4}), "p5 t3");
        const std::vector<PairResult> twoWins(2, {{}, Color::White});
        QVERIFY(proposedAfter(twoWins, findVariant(captureTheKingId)->rules) == Evening({Way::PieceCards, 1}));
    }
};

ROOKLING_TEST(EveningTest)

} // namespace rookling::test

#include "evening_test.moc"
