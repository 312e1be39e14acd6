#include "notation/fen.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

class FenTest : public QObject {
    Q_OBJECT

private slots:
    void tidiesWhatItReads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("tidy");
        QTest::newRow("four fields") << " 4k3/8/8/8/8/8/8/4K2R\tb K -\r\n"
                                     << "4k3/8/8/8/8/8/8/4K2R b K - 0 1";
        QTest::newRow("rights without rooks") << "4k3/8/8/8/8/8/8/4K2R w KQkq - 3 9"
                                              << "4k3/8/8/8/8/8/8/4K2R w K - 3 9";
        QTest::newRow("rights without the king at home") << "4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1"
                                                         << "4k3/8/8/8/8/8/8/R2K3R w - - 0 1";
        QTest::newRow("en passant with no taker") << "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"
                                                  << "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1";
        QTest::newRow("en passant with no victim") << "4k3/8/8/8/3p4/8/8/4K3 b - e3 0 1"
                                                   << "4k3/8/8/8/3p4/8/8/4K3 b - - 0 1";
        QTest::newRow("en passant on the wrong rank") << "4k3/8/8/8/8/3pP3/8/K7 b - e2 0 1"
                                                      << "4k3/8/8/8/8/3pP3/8/K7 b - - 0 1";
        QTest::newRow("playable en passant") << "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"
                                             << "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1";
        QTest::newRow("move number zero") << "4k3/8/8/8/8/8/8/4K2R w - - 0 0"
                                          << "4k3/8/8/8/8/8/8/4K2R w - - 0 1";
    }

    void tidiesWhatItReads()
    {
        QFETCH(QString, text);
        QTEST(fenOf(positionOf(text)), "tidy");
    }

    void readsTheEndOfAGameWithoutCheck()
    {
        const RuleSet rules = rulesOf("capture-the-king");
        QCOMPARE(gameOf("4Q3/8/8/8/8/8/8/4K3 b - - 0 1", {}, rules).outcome(),
                 (Outcome{Ending::KingCaptured, Color::White}));
        QCOMPARE(readFen("4Q3/8/8/8/8/8/8/8 b - - 0 1", rules).error().problem.kind, SetupProblem::Kind::MissingKing);
    }

    void headStartTakesCastlingRightsAlong()
    {
        const SquareSet squares{Square::A1, Square::D1, Square::E1};
        QCOMPARE(fenOf(withHeadStart(Position::standardStart(), Color::Black, squares)),
                 "1nb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
    }
};

ROOKLING_TEST(FenTest)

} // namespace rookling::test

#include "fen_test.moc"
