#include "notation/san.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

class SanTest : public QObject {
    Q_OBJECT

private slots:
    void writes_data()
    {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("san");
        const auto row = [](const char* name, const char* fen, const char* move, const char* san,
                            const char* variant = "standard") { QTest::newRow(name) << variant << fen << move << san; };
        row("pawn", startFen, "e2e4", "e4");
        row("short castling", "r3k3/8/8/8/8/8/8/4K2R w Kq -", "e1g1", "O-O");
        row("long castling", "r3k3/8/8/8/8/8/8/4K2R b Kq -", "e8c8", "O-O-O");
        row("en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6");
        row("under-promotion", "1r5k/P7/8/8/8/8/8/K7 w - -", "a7b8r", "axb8=R+");
        row("mate", "7k/8/6K1/8/8/8/8/R7 w - -", "a1a8", "Ra8#");
        row("no mate without check", "7k/8/6K1/8/8/8/8/R7 w - -", "a1a8", "Ra8", "capture-the-king");
        row("by file", "k7/8/8/8/8/8/8/1N2KN2 w - -", "b1d2", "Nbd2");
        row("by rank", "7k/8/8/R7/8/8/8/R3K3 w - -", "a1a3", "R1a3");
        row("by both", "1k6/8/8/8/4Q2Q/8/8/K6Q w - -", "h4e1", "Qh4e1");
        row("a pinned rival does not count", "k3r3/8/8/8/8/8/4N3/1N2K3 w - -", "b1c3", "Nc3");
        row("unless there is no check", "k3r3/8/8/8/8/8/4N3/1N2K3 w - -", "b1c3", "Nbc3", "capture-the-king");
        row("an arriving pawn stays a pawn", "8/P7/8/8/8/7p/8/8 w - -", "a7a8", "a8", "pawn-race");
    }

    void writes()
    {
        QFETCH(QString, variant);
        QFETCH(QString, fen);
        QFETCH(QString, move);
        const RuleSet rules = rulesOf(variant);
        const Position position = positionOf(fen, rules);
        QTEST(toQString(toSan(position, rules, moveIn(position, move, rules))), "san");
    }
};

ROOKLING_TEST(SanTest)

} // namespace rookling::test

#include "san_test.moc"
