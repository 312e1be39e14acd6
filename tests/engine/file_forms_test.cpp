#include "reading.h"
#include "support/test_runner.h"

namespace rookling::test {

/// What people and programs put in chess files, and the games that must come of it.
class FileFormsTest : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("games");
    }
    static void row(const char* name, const QByteArray& text, const char* games)
    {
        QTest::newRow(name) << text << games;
    }
    static QByteArray from(const char* fen, const char* moves) { return "[FEN \"" + QByteArray(fen) + "\"]\n" + moves; }
    static void compare()
    {
        QFETCH(QByteArray, text);
        QTEST(gamesIn(text), "games");
    }

private slots:
    void titles_data()
    {
        QTest::addColumn<QByteArray>("title");
        for (const char* title : {"12.03.2024 Anna - Ben 1-0",
                                  "2024-03-01",
                                  "1. Runde",
                                  "1st game",
                                  "Lesson 3: e4 openings",
                                  "The 1. e4 opening",
                                  "1. e4 openings for kids",
                                  "Italian: 1.e4 e5 2.Nf3 Nc6 3.Bc4",
                                  "Italian (1. e4 e5)",
                                  "B12 Caro-Kann",
                                  "U10",
                                  "Mate on f7",
                                  "*** Sunday ***",
                                  "-----",
                                  "Game 1 :)",
                                  "1-0 for Anna!",
                                  "No.\tWhite\tBlack",
                                  "Move;White;Black",
                                  "[Club night]",
                                  "1/2 final",
                                  "O-O is good",
                                  "https://example.org/a/b/c/d/e"}) {
            QTest::newRow(title) << QByteArray(title);
        }
    }
    void titles()
    {
        QFETCH(QByteArray, title);
        QCOMPARE(gamesIn(title + "\n1. d4 d5"), "d4 d5 *");
        QCOMPARE(gamesIn(title + "\n\n[White \"A\"]\n1. d4 d5"), "d4 d5 *");
        QCOMPARE(gamesIn("1. c4 c5 0-1\n\n" + title + "\n\n1. d4 d5"), "c4 c5 0-1 | d4 d5 *");
    }

    void moves_data()
    {
        addColumns();
        const char* const promoting = "7k/P7/8/8/8/8/8/K7 w - -";
        const char* const pawnOrBishop = "7k/8/8/8/8/2n5/1P1B4/K7 w - -";
        row("colons capture", "1. e4 d5 2. e:d5 Qd5: 3. Nc3 Qe5++", "e4 d5 exd5 Qxd5 Nc3 Qe5+ *");
        row("a capture without its rank", "1. e4 d5 2. exd", "e4 d5 exd5 *");
        row("spaces inside", "1. e4 d5 2. e4 x d5 ♞ f6", "e4 d5 exd5 Nf6 *");
        row("capitals", "1. E4 D5 2. EXD5 NF6 3. BC4", "e4 d5 exd5 Nf6 Bc4 *");
        row("small French letters", "1. e4 e5 2. cc3 cf6 3. fc4 de7", "e4 e5 Nc3 Nf6 Bc4 Qe7 *");
        row("a Dutch knight is no pawn", "1. Pf3 Pc6", "Nf3 Nc6 *");
        row("ep", "1. e4 a6 2. e5 d5 3. exd6ep", "e4 a6 e5 d5 exd6 *");
        row("brackets", from(promoting, "1. a8(R)+"), "a8=R+ *");
        row("a slash", from(promoting, "1. a8/Q"), "a8=Q+ *");
        row("a German promotion", from(promoting, "1. a8T"), "a8=R+ *");
        row("b is a pawn first", from(pawnOrBishop, "1. bxc3"), "bxc3 *");
        row("B is a bishop", from(pawnOrBishop, "1. Bxc3"), "Bxc3+ *");
        row("capitals cannot tell them apart", from(pawnOrBishop, "1. BXC3"), "broken");
        row("b is a bishop otherwise", from(pawnOrBishop, "1. be3"), "Be3 *");
        row("bb4 is no pawn step", from(pawnOrBishop, "1. bxc3 kg8 2. c4 kh8 3. bb4"), "bxc3 Kg8 c4 Kh8 Bb4 *");
        row("king onto rook", from("4k3/8/8/8/8/8/8/R3K3 w Q -", "e1a1"), "O-O-O *");
        row("spaced castling", from("4k3/8/8/8/8/8/8/R3K3 w Q -", "1. 0 - 0 - 0"), "O-O-O *");
        row("a misprinted square is no French knight", "e2e4 e7e5 c1f3", "broken");
    }
    void moves() { compare(); }

    void layouts_data()
    {
        addColumns();
        row("numbers", "1.e4 1 ... e5 2 Nf3 2… Nc6 3.-Bb5 a6 4: Ba4", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 *");
        row("numbers with brackets", "1) e4 e5 2) Nf3 (2) Bc4 Nf6) Nc6", "e4 e5 Nf3 Nc6 *");
        row("a slip in a number", "1. e4 e5 22. Nf3 Nc6 3. Bb5", "e4 e5 Nf3 Nc6 Bb5 *");
        row("a spreadsheet", "No;White;Black\n1;e4;e5\n2;Nf3;", "e4 e5 Nf3 *");
        row("quoted cells", "\"1\",\"e4\",\"e5\"\n\"2\",\"Nf3\",\"\"", "e4 e5 Nf3 *");
        row("blocks side by side", "1. e4 e5  3. Bb5 a6\n2. Nf3 Nc6  4. Ba4", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 *");
        row("a header on the second page", "1 e4 e5\nNo White Black\n2 Nf3", "e4 e5 Nf3 *");
        row("times and evaluations", "1. e4 0:05 e5 +0.35 2. Nf3 [%clk 0:04:00]", "e4 e5 Nf3 *");
        row("no tags and no results", "1. e4 e5\n1. d4\n\nGame 3\n1. c4 c5", "e4 e5 * | d4 * | c4 c5 *");
        row("a label on each line", "Anna-Ben: 1. e4 e5 1-0\nCy-Di: 1. d4 d5 0:1", "e4 e5 1-0 | d4 d5 0-1");
        row("tags alone", "[Event \"A\"]\n[Event \"B\"]\n1. e4", "* | e4 *");
        row("positions", "FEN: k7/8/8/8/8/8/8/KR6 w – –\nk7/8/8/8/8/8/8/KR6 b - - 0 7\n7... Ka7", "* | Ka7 *");
        row("EPD", "k7/8/8/8/8/8/8/KR6 w - - bm Rb2; id \"one\";", "*");
        row("a result in words", "1. e4 Black resigns\n\n1. d4 d5 resigns", "e4 1-0 | d4 d5 0-1");
        row("results", "1. e4 (1-0)\n\n1. d4 1/2 - 1/2\n1. c4 0.5-0.5", "e4 1-0 | d4 1/2-1/2 | c4 1/2-1/2");
        row("Ctrl-Z", "1. e4 e5 1-0\x1A[White \"B\"]\n1. d4\x1A", "e4 e5 1-0 | d4 *");
        row("a tag in a comment", "1. e4 {see\n[Event \"B\"]\n1. d4} e5", "e4 e5 *");
    }
    void layouts() { compare(); }

    void aBrokenGameCostsOnlyItself_data()
    {
        QTest::addColumn<QByteArray>("broken");
        for (const char* text :
             {"1. e4 {oops e5 *", "1. e4 (1. d4 e5", "1. e4 e5) 2. Nf3", "1. e4 e9", "1. e9", "1. Xf3 d5",
              "1.] Nf3 d5 2. d3 e6", "1. e4 e5 2. Nf3 oops Nc6", "[White \"A\"]\n1. e4 oops",
              "[White \"A\"]\n1. Nff oops *", "[White \"A\n1. e4", "[Variant \"Chess960\"]\n1. e4 *"}) {
            QTest::newRow(text) << QByteArray(text);
        }
    }
    void aBrokenGameCostsOnlyItself()
    {
        QFETCH(QByteArray, broken);
        for (const char* tags : {"", "[White \"B\"]\n"}) {
            QCOMPARE(gamesIn("1. c4 *\n" + broken + "\n\n" + tags + "1. d4 {fine} d5"), "c4 * | broken | d4 d5 *");
        }
    }
};

ROOKLING_TEST(FileFormsTest)

} // namespace rookling::test

#include "file_forms_test.moc"
