#include "computer/hint.h"
#include "content/friends.h"
#include "content/variants.h"
#include "rules/legal_moves.h"
#include "rules/random.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

/// What can and cannot happen in each piece's little game.
class LittleGamesProofTest : public QObject {
    Q_OBJECT

    static Game played(const QString& id, const QString& moves)
    {
        Game game(findVariant(id)->start, findVariant(id)->rules);
        for (const QString& move : moves.split(u' ')) {
            game.playOn(game.findMove(request(move)).value());
        }
        return game;
    }

private slots:
    void theFirstGameCannotBeLost()
    {
        const Variant& variant = *findVariant("rook-round-up");
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            Game game(variant.start, variant.rules);
            while (!game.isOver()) {
                const MoveList moves = game.legalMoves();
                game.playOn(moves[random.below(moves.size())]);
            }
            QCOMPARE(game.outcome(), (Outcome{Ending::EnoughCaptured, Color::White}));
        }
        QCOMPARE(explainRefusal(played("rook-round-up", "d1d2"), request("d6d2")).reason, RefusalReason::OnlyRuns);
    }

    void eachGameEndsInItsOwnWay()
    {
        QCOMPARE(played("bishop-tag", "c1h6 f8h6 b1h7 g8h7").outcome(),
                 (Outcome{Ending::EnoughCaptured, Color::Black}));
        QCOMPARE(played("knights-flag", "b1c3 e5f5 c3d5 f5g5 d5c7 g5h5 c7e8").outcome(),
                 (Outcome{Ending::FinishReached, Color::White}));
        const QString dodging = "d1d2 a8b8 d2d1 b8a8 d1d2 a8b8 d2d1 b8a8 d1d2 a8b8 d2d1";
        QVERIFY(!played("queen-on-the-run", dodging).isOver());
        QCOMPARE(played("queen-on-the-run", dodging + " b8a8").outcome(), (Outcome{Ending::Survived, Color::White}));
        QCOMPARE(played("queen-on-the-run", "d1d7 c8d7").outcome(), (Outcome{Ending::AllCaptured, Color::Black}));
    }

    void aChildWhoTakesEveryHintBeatsPip_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"rook-round-up", "bishop-tag", "queen-on-the-run", "king-race", "knights-flag",
                               "past-the-king", "half-army"}) {
            QTest::newRow(id) << id;
        }
    }

    void aChildWhoTakesEveryHintBeatsPip()
    {
        QFETCH(const QString, id);
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            Game game(findVariant(id)->start, findVariant(id)->rules);
            while (!game.isOver() && game.plyCount() < 80) {
                game.playOn(game.plyCount() % 2 == 0 ? suggestHint(game, StopFlag())->move
                                                     : *chooseMove(game, strengthOf(1), seed, StopFlag()));
            }
            QCOMPARE(game.outcome().value_or(Outcome()).winner, Color::White);
        }
    }
};

ROOKLING_TEST(LittleGamesProofTest)

} // namespace rookling::test

#include "little_games_proof_test.moc"
