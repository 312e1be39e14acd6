#include "content/catalogue.h"
#include "notation/fen.h"
#include "session/pace.h"
#include "session/task_session.h"
#include "support/chess.h"
#include "support/test_runner.h"

#include <QSignalSpy>

namespace rookling::test {

class TaskSessionTest : public QObject {
    Q_OBJECT

    using Kind = Mistake::Kind;

    /// A session without pauses that keeps what it was told.
    struct Pupil {
        Pace pace;
        TaskSession session{pace};
        QSignalSpy mistakes{&session, &TaskSession::mistakeMade};
        QSignalSpy refusals{&session, &TaskSession::moveRefused};
        QSignalSpy hints{&session, &TaskSession::hintGiven};
        QSignalSpy played{&session, &TaskSession::movePlayed};
        QSignalSpy solved{&session, &TaskSession::solved};

        explicit Pupil(const Task& task, int pause = 0)
        {
            pace.lessonReply = std::chrono::milliseconds(pause);
            session.start(task);
        }

        void move(const QString& moves)
        {
            for (const QString& uci : moves.split(u' ')) {
                move(request(uci));
            }
        }

        void move(const MoveRequest& wanted)
        {
            session.requestMove(wanted.from, wanted.to);
            if (wanted.promotion) {
                session.choosePromotion(*wanted.promotion);
            }
            session.check().finish();
        }

        void take(Step step)
        {
            if (const Move* made = std::get_if<Move>(&step)) {
                move({made->from(), made->to(), made->promotion()});
            } else if (const Square* tapped = std::get_if<Square>(&step)) {
                session.touch(*tapped);
            } else {
                session.answer(std::get<Answer>(step));
            }
        }

        int stars() const { return solved.size() == 1 ? solved.first().first().toInt() : 0; }
        Mistake mistake() const { return mistakes.value(0).value(0).value<Mistake>(); }
        TaskHint hint() const { return hints.value(hints.size() - 1).value(0).value<TaskHint>(); }
    };

    static Task taskOf(const QString& id) { return findChapter(id.section(u'-', 0, -2))->find(id)->task; }

    static QString arrowsOf(const Mistake& mistake)
    {
        std::vector<Move> arrows;
        for (const Attack& attack : mistake.attacks) {
            arrows.emplace_back(attack.from, attack.to);
        }
        return namesOf(arrows);
    }

    /// One mistake with these facts, and then another go that earns what is left of the stars.
    static void verifyMistake(Pupil& pupil, const Position& before)
    {
        QCOMPARE(pupil.mistakes.size(), 1);
        QTEST(static_cast<int>(pupil.mistake().kind), "kind");
        QTEST(arrowsOf(pupil.mistake()), "arrows");
        QVERIFY(pupil.session.board().snapshot.position == before);
        QVERIFY(pupil.session.wasMissed());
        for (const Step& step : pupil.session.solution()) {
            pupil.take(step);
        }
        const int afterSlip = pupil.mistake().kind == Kind::Wall ? 3 : 2;
        QCOMPARE(pupil.stars(), pupil.session.choices().empty() ? afterSlip : 1);
    }

private slots:
    void hintsLeadThroughEveryLessonForOneStar()
    {
        for (const Chapter& chapter : lessonStops()) {
            for (const Exercise& exercise : chapter.exercises) {
                Pupil pupil(exercise.task);
                for (int step = 0; step < exercise.task.par; ++step) {
                    pupil.session.requestHint();
                    QVERIFY2(pupil.hint().squares.any(), qPrintable(exercise.id));
                    const TaskHint first = pupil.hint();
                    const bool hasOnePiece = pupil.session.board().snapshot.movable.size() == 1;
                    pupil.session.requestHint();
                    const bool isAMove = std::holds_alternative<Move>(pupil.hint().step.value_or(Square()));
                    QVERIFY2(first.step.has_value() == (isAMove && hasOnePiece), qPrintable(exercise.id));
                    pupil.take(pupil.hint().step.value_or(Step()));
                }
                QVERIFY2(pupil.stars() == 1, qPrintable(exercise.id));
                QVERIFY2(pupil.mistakes.isEmpty(), qPrintable(exercise.id));
            }
        }
    }

    void ratesAgainstPar_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("stars");
        QTest::newRow("par") << "b1b4 b4e4" << 3;
        QTest::newRow("par by another road") << "b1e1 e1e4" << 3;
        QTest::newRow("two more") << "b1b2 b2b3 b3b4 b4e4" << 2;
        QTest::newRow("three more") << "b1b2 b2b3 b3b4 b4c4 c4e4" << 1;
        QTest::newRow("sliding over a star") << "b1e1 e1e5" << 0;
    }

    void ratesAgainstPar()
    {
        QFETCH(const QString, moves);
        Pupil pupil(taskOf("rook-4"));
        pupil.move(moves);
        QTEST(pupil.stars(), "stars");
        QVERIFY(!pupil.session.wasMissed());
    }

    void explainsMistakes_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("move");
        QTest::addColumn<int>("answer");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("arrows");
        const auto moved = [](const char* id, const char* move, Kind kind, const char* arrows = "") {
            QTest::addRow("%s %s", id, move) << id << move << 0 << static_cast<int>(kind) << arrows;
        };
        const auto said = [](const char* id, Answer answer, Kind kind, const char* arrows = "") {
            QTest::newRow(id) << id << "" << static_cast<int>(answer) << static_cast<int>(kind) << arrows;
        };
        moved("rook-6", "c1c6", Kind::Wall);
        moved("rook-10", "a1a5", Kind::Guarded, "b6a5");
        moved("pawn-4", "f2f4", Kind::DeadEnd);
        moved("check-1", "a3a4", Kind::NoCheck);
        moved("ways-out-5", "e1d1", Kind::OtherWayOut);
        moved("checkmate-3", "h1h7", Kind::NoCheck);
        moved("checkmate-4", "a7d7", Kind::KingEscapes, "e8f8");
        moved("checkmate-2", "a7a8", Kind::KingEscapes, "e8d7 e8e7 e8f7");
        moved("checkmate-5", "d3h7", Kind::KingEscapes, "g8h8");
        moved("checkmate-5", "h5f7", Kind::CheckerTaken, "f8f7 g8f7");
        moved("stalemate-8", "g1g6", Kind::Risky, "g6g7 g6g8 g6h7");
        moved("values-9", "d4b5", Kind::Risky, "f5b5");
        moved("safety-3", "d4e5", Kind::Risky, "f6e5");
        moved("safety-5", "d4f5", Kind::NotProtected);
        moved("promotion-1", "b7b8r", Kind::NotAQueen);
        moved("promotion-1", "e1e2", Kind::NoQueenInTime);
        moved("stop-mate-1", "b4b5", Kind::Risky, "e8e1");
        moved("stop-mate-8", "f8b4", Kind::Risky, "h5f7");
        moved("stop-mate-3", "d1b3", Kind::Risky, "h4h2");
        moved("counting-9", "g1h2", Kind::NotProtected);
        moved("pawn-square-6", "e5d5", Kind::OutsideSquare);
        moved("opposition-1", "e4d5", Kind::NotFacing);
        said("counting-1", Answer::No, Kind::MoreAttackers, "b2e5 d6e5 f3e5");
        said("counting-2", Answer::Yes, Kind::EnoughGuards, "c3d5 e6d5");
        said("pawn-square-1", Answer::No, Kind::KingCatches);
        said("pawn-square-2", Answer::Yes, Kind::KingTooFar);
        moved("castling-1", "e1f1", Kind::NotCastling);
        moved("en-passant-1", "e5e6", Kind::NotEnPassant);
        moved("first-moves-1", "g1f3", Kind::OtherPiece);
        moved("first-moves-1", "a2a4", Kind::OtherTarget);
        moved("setup-5", "e1", Kind::NotHome);
        moved("setup-1", "a1", Kind::NotLightCorner);
        moved("squares-6", "d5", Kind::OtherSquare);
        moved("values-3", "b4", Kind::NotMostValuable);
        moved("check-8", "e8", Kind::NotChecker);
        moved("safety-2", "e4", Kind::NotEndangered);
        said("check-6", Answer::No, Kind::KingIsAttacked, "b4e1");
        said("stalemate-2", Answer::Checkmate, Kind::KingIsNotAttacked);
        said("stalemate-6", Answer::Stalemate, Kind::CanStillMove, "g4g5");
        said("stalemate-4", Answer::Neither, Kind::CannotMove, "e2d1 e2f1 e3d2 e3e2 e3f2");
        said("castling-6", Answer::Yes, Kind::MoveIsRefused, "f8f1");
        said("castling-7", Answer::No, Kind::MoveIsAllowed, "e1g1");
        said("values-5", Answer::BadTrade, Kind::TradeWins, "c6d5 e4d5");
        said("values-6", Answer::GoodTrade, Kind::TradeLoses, "d1d5 e6d5");
        said("values-7", Answer::GoodTrade, Kind::TradeIsEven, "c7d6 d1d6");
    }

    void explainsMistakes()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, move);
        QFETCH(const int, answer);
        Pupil pupil(taskOf(id));
        if (move.size() > 2) {
            pupil.move(move);
        } else {
            pupil.take(move.isEmpty() ? Step(static_cast<Answer>(answer)) : square(move));
        }
        verifyMistake(pupil, pupil.session.task().start);
    }

    void startingAgainBuysNoStarsBack()
    {
        Pupil pupil(taskOf("stalemate-2"));
        pupil.session.answer(Answer::Checkmate);
        pupil.session.restart();
        pupil.session.answer(Answer::Stalemate);
        QCOMPARE(pupil.stars(), 1);
    }

    void aWayWalkedAgainAloneEarnsEveryStar()
    {
        Pupil pupil(taskOf("rook-1"));
        pupil.session.requestHint();
        pupil.move("b1b4");
        QCOMPARE(pupil.stars(), 2);
        pupil.solved.clear();
        pupil.session.restart();
        pupil.move("b1b4");
        QCOMPARE(pupil.stars(), 3);
    }

    void aCheckThatWinsMoreCountsAsARescue()
    {
        Pupil pupil({Goal::Save, rulesFor(Goal::Save), *parseFen("5rk1/8/8/8/3n4/2R2B1b/8/5RK1 w - - 0 1")});
        pupil.move("f3d5");
        QCOMPARE(pupil.stars(), 3);
    }

    void aCheckOnlyPutsAMateOff()
    {
        Pupil pupil({Goal::StopMate, rulesFor(Goal::StopMate), *parseFen("4r1k1/6p1/7p/N7/B7/8/5PPP/6K1 w - - 0 1")});
        pupil.move("a4b3");
        QCOMPARE(pupil.mistake().kind, Kind::OnlyDelays);
    }

    void aTradeIsPlayedOut()
    {
        Pupil pupil(taskOf("remove-defender-2"));
        pupil.move("g5f6");
        QVERIFY(!pupil.session.isSolved());
        QCOMPARE(pupil.played.last().first().value<PlayedMove>().move, Move(Square::G7, Square::F6));
        pupil.move("d1d5");
        QCOMPARE(pupil.stars(), 3);
    }

    void sleepingPiecesGuardNothing()
    {
        Pupil pupil(taskOf("rook-8"));
        pupil.move("c1c4 c4b4 b4b5 b5c5");
        QVERIFY(pupil.mistakes.isEmpty());
        QVERIFY(pupil.session.isSolved());
    }

    void refusesWhatTheRulesRefuse()
    {
        Pupil pupil(taskOf("rook-1"));
        pupil.move("b1c2");
        QCOMPARE(pupil.refusals.value(0).value(0).value<Refusal>().reason, RefusalReason::WrongShape);
        QCOMPARE(pupil.session.movesMade(), 0);
    }

    void explainsAStuckPiece()
    {
        Pupil pupil(taskOf("ways-out-7"));
        const QSignalSpy stuck(&pupil.session, &TaskSession::pieceStuck);
        pupil.session.touch(Square::D3);
        pupil.session.touch(Square::G2);
        QCOMPARE(stuck.size(), 1);
        QCOMPARE(stuck.first().first().value<Refusal>().reason, RefusalReason::StillInCheck);
    }

    void wallsLimitTheReach()
    {
        const Pupil pupil(taskOf("rook-6"));
        QCOMPARE(namesOf(pupil.session.board().snapshot.reach[Square::C1].moves & SquareSet::file(2)), "c2");
    }

    void defenderRepliesAfterAPause()
    {
        Pupil pupil(taskOf("checkmate-8"), 1);
        pupil.move("b1b7 a6a8");
        QCOMPARE(pupil.played.size(), 1);
        QVERIFY(pupil.session.board().snapshot.movable.empty());
        QVERIFY(pupil.played.wait());
        pupil.move("a6a8");
        QCOMPARE(pupil.stars(), 3);
    }

    void restartCancelsTheReply()
    {
        Pupil pupil(taskOf("checkmate-8"), 60000);
        pupil.move("b1b7");
        QVERIFY(pupil.session.isWaiting());
        pupil.session.restart();
        QVERIFY(!pupil.session.isWaiting());
        QVERIFY(pupil.session.board().snapshot.position == pupil.session.task().start);
    }

    void showsTheLeadInFirst()
    {
        Pupil pupil(taskOf("en-passant-1"), 60000);
        QVERIFY(pupil.session.board().snapshot.position.pieceAt(Square::D7));
        pupil.session.skipWait();
        QCOMPARE(pupil.played.size(), 1);
        pupil.move("e5d6");
        QCOMPARE(pupil.stars(), 3);
    }

    void cancelledPromotionChangesNothing()
    {
        Pupil pupil(taskOf("promotion-1"));
        const QSignalSpy asked(&pupil.session, &TaskSession::promotionNeeded);
        pupil.move("b7b8");
        pupil.session.withdrawMove();
        pupil.session.choosePromotion(PieceType::Queen);
        QCOMPARE(asked.size(), 1);
        QCOMPARE(pupil.session.movesMade(), 0);
    }

    void ignoresInputOfAnotherKind()
    {
        Pupil pupil(taskOf("stalemate-1"));
        pupil.move("g1f1");
        pupil.session.touch(Square::G1);
        pupil.session.answer(Answer::Yes);
        QVERIFY(pupil.mistakes.isEmpty());
        QVERIFY(pupil.refusals.isEmpty());
        QVERIFY(pupil.solved.isEmpty());
        QVERIFY(pupil.session.board().snapshot.startled.empty());
    }
};

ROOKLING_TEST(TaskSessionTest)

} // namespace rookling::test

#include "task_session_test.moc"
