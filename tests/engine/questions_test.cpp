#include "computer/player.h"
#include "computer/warnings.h"
#include "content/friends.h"
#include "session/seats/person_here.h"
#include "support/chess.h"
#include "support/test_runner.h"

#include <QTest>

namespace rookling::test {

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    /// She moves at random against Pip, and tries another move whenever she is asked.
    void aCarelessChildIsSeldomStopped()
    {
        constexpr int games = 6;
        constexpr int movesInAGame = 31;
        int moves = 0;
        int questions = 0;
        for (std::uint32_t seed = 1; seed <= games; ++seed) {
            Random random(seed);
            GameRecord record;
            Game& game = record.game;
            PersonHere person(record);
            person.setHelp({{firstStepsHelp, firstStepsHelp}});
            connect(&person, &PersonHere::confirmationNeeded, this, [&questions] { ++questions; });
            connect(&person, &PersonHere::moveChosen, this,
                    [&game](const MoveRequest& chosen) { game.play(*game.findMove(chosen)); });
            for (int turn = 0; turn < movesInAGame && !game.isOver(); ++turn, ++moves) {
                person.startAfresh();
                const int earlier = questions;
                for (const int ply = game.plyCount(); game.plyCount() == ply;) {
                    const Move move = random.pick(game.legalMoves());
                    person.tryMove(move.from(), move.to());
                    person.check().finish();
                }
                QVERIFY(questions - earlier <= 1);
                if (!game.isOver()) {
                    game.play(*chooseMove(game, strengthOf(1), seed, StopFlag()));
                }
            }
        }
        QVERIFY(questions > 0);
        QVERIFY2(questions * movesInAGame <= 7 * moves, qPrintable(QString::number(questions)));
    }

    void onlyTheKingTheGameAndTheQueenAreWorthAQuestion()
    {
        using enum Risk::Kind;
        for (const Risk::Kind kind : {LosesKing, Stalemates, AllowsMate, LeadsToMate, LosesGame}) {
            QVERIFY(isWorthAQuestion({kind}));
        }
        QVERIFY(isWorthAQuestion({LosesPiece, PieceType::Queen}));
        QVERIFY(!isWorthAQuestion({LosesPiece, PieceType::Rook}));
        QVERIFY(!isWorthAQuestion({AllowsTactic}));
        QVERIFY(!isWorthAQuestion({LosesPoints}));
    }
};

ROOKLING_TEST(QuestionsTest)

} // namespace rookling::test

#include "questions_test.moc"
