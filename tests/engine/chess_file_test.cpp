#include "notation/identifiers.h"
#include "pgn/decoding.h"
#include "pgn/read_error.h"
#include "pgn/tags.h"
#include "pgn/text.h"
#include "reading.h"
#include "support/chess.h"
#include "support/test_runner.h"

#include <QStringEncoder>

namespace rookling::test {

class ChessFileTest : public QObject {
    Q_OBJECT

    using Kind = pgn::ReadError::Kind;

    static QByteArray nested(int levels)
    {
        return "1. e4 " + QByteArray("(1. d4 ").repeated(levels) + QByteArray(levels, ')');
    }
    static QByteArray longestGame() { return QByteArray("Nf3 Nf6 Ng1 Ng8 ").repeated(pgn::maxPlies / 4); }

private slots:
    void namesTheFault_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QByteArray& bytes, Kind kind, int line, const char* text) {
            QTest::newRow(name) << bytes << kind << line << text;
        };
        row("empty", "", Kind::NotChess, 0, "");
        row("a picture", "\x89PNG\r\n\x1A\n\x01\x02\x03\x04\x05\ne4\n", Kind::NotChess, 0, "");
        row("rich text", "{\\rtf1 1. e4 e5}", Kind::NotChess, 0, "");
        row("too large", QByteArray(pgn::maxFileSize + 1, ' '), Kind::FileTooLarge, 0, "");
        row("too deep", nested(pgn::maxNesting + 1), Kind::TooDeep, 1, "(");
        row("too long", longestGame() + "e4", Kind::TooManyPlies, 1, "e4");
        row("too many tags", QByteArray("[A \"\"]\n").repeated(pgn::maxTags + 1), Kind::TooManyTags, 1001, "[A \"\"]");
        row("illegal", "1. e4 e5\r\n\r2. Ke3", Kind::IllegalMove, 3, "Ke3");
        row("illegal in German", "1. Sf3 Sf6\n2. Lc4", Kind::IllegalMove, 2, "Lc4");
        row("after mate", "1. f3 e5 2. g4 Qh4# 3. a3", Kind::IllegalMove, 1, "a3");
        row("an unknown letter", "1. Xf3", Kind::IllegalMove, 1, "Xf3");
        row("a capital is no file", "1. h4 g5 2. Hg5", Kind::IllegalMove, 1, "Hg5");
        row("an unknown Cyrillic letter", "1. e4 e5 2. Жf3", Kind::UnknownWord, 1, "Жf3");
        row("illegal in Russian", "1. e4 e5 2. Кf1", Kind::IllegalMove, 1, "Кf1");
        row("a Latin K is no knight", "1. e4 e5 2. Kf3", Kind::IllegalMove, 1, "Kf3");
        row("half of a castling", "1. e4 e5 2. 0 0", Kind::UnknownWord, 1, "0");
        row("a misspelt move after a semicolon", "1. e4 e5; 2. Nf3 Nc9; 3. Bc4 1-0", Kind::UnknownWord, 1, "Nc9");
        row("a misspelt move below the rest", "1. e4 e5 2. Nf3\nNcc", Kind::UnknownWord, 2, "Ncc");
        row("moves go on after words", "1. e4 e5\nand then came 2. Nf3 Nc6", Kind::UnknownWord, 2, "and");
        row("a lost row after move 0", "0. e4 e5 2. Nf3 Nc6", Kind::MovesMissing, 1, "Nf3");
        row("a file that stops in a tag", "[White \"An", Kind::BrokenTag, 1, "[White \"An");
        row("a word for a move", "e4\ne5\ncastles\nNf6", Kind::UnknownWord, 3, "castles");
        row("a misspelt last move", "1. e4 e5 2.\nNff", Kind::UnknownWord, 2, "Nff");
        row("a misspelt only move", "[White \"A\"]\n1. e9 *", Kind::UnknownWord, 2, "e9");
        row("postal notation", "[White \"A\"]\n1. 5254 5755", Kind::UnknownWord, 2, "5254");
        row("ambiguous", "1. Nf3 d5 2. d3 e6 3. Nd2", Kind::AmbiguousMove, 1, "Nd2");
        row("no promotion", "7k/P7/8/8/8/8/8/K7 w - -\n1. a8", Kind::PromotionMissing, 2, "a8");

        row("a French knight or a German pawn", "1. e4 e5 2. Dh5 d6 3. cxc3", Kind::AmbiguousAlphabet, 1, "cxc3");
        row("two rooks, not a French king", "7k/8/8/8/8/8/4K3/R4R2 w - -\n1. Rd1", Kind::AmbiguousMove, 2, "Rd1");
        row("a pass", "1. e4 -- 2. d4", Kind::NullMove, 1, "--");
        row("a lost row", "1. e4 e5\n3. Nf3 Nc6", Kind::MovesMissing, 2, "Nf3");
        row("a comment swallows moves", "1. e4 {good e5 2. d4 {fine} d5", Kind::UnclosedComment, 1, "{good e5 2. d4 ");
        row("a variant", "\n[Variant \"Atomic\"]\n1. P@e4", Kind::UnsupportedVariant, 2, "Atomic");
        row("a switch", "[Switches \"no-queens\"]", Kind::UnsupportedRule, 1, "no-queens");
        row("a seed", "[Variant \"Quest Cards\"][QuestSeed \"-1\"]", Kind::UnsupportedRule, 1, "-1");
        row("a FEN", "[White \"A\"]\n[FEN \"8/8 w - -\"]", Kind::BadFen, 2, "8/8 w - -");
    }

    void namesTheFault()
    {
        QFETCH(QByteArray, bytes);
        const auto game = firstGameIn(bytes);
        QVERIFY(!game);
        QTEST(game.error().kind, "kind");
        QTEST(game.error().line, "line");
        QTEST(toQString(game.error().text), "text");
    }

    void readsUpToTheLimits()
    {
        QCOMPARE(firstGameIn(longestGame())->game.moves().size(), pgn::maxPlies);
        QVERIFY(firstGameIn(nested(pgn::maxNesting))->variationsLeftOut);
        QVERIFY(!firstGameIn("1. e4 (=) e5 (5:30)")->variationsLeftOut);
        QCOMPARE(gamesIn(nested(pgn::maxNesting + 1) + " *\n1. d4"), "broken | d4 *");
    }

    void countsGamesAndLines()
    {
        const auto file = readBytes("1. e4 {two\nlines} *\n\n1. d4 *\n1. c4\nc4 *");
        QCOMPARE(file->brokenCount(), 1U);
        QVERIFY(file->isBroken(2));
        QCOMPARE(file->game(2).error().game, 3);
        QCOMPARE(file->game(2).error().line, 6);
    }

    void readsJoinedFilesInEachEncoding()
    {
        const QString text = "[White \"Zoë “Z” €\"]\r\n1. e4 *\r\n";
        const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
        };
        const QList<QByteArray> files{text.toUtf8(), encoded(QStringConverter::Utf8),
                                      encoded(QStringConverter::Utf16LE), encoded(QStringConverter::Utf16BE),
                                      "[White \"Zo\xEB \x93Z\x94 \x80\"]\r1. e4 *\r"};
        for (const QByteArray& bytes : files) {
            const auto file = readBytes(bytes + bytes);
            QCOMPARE(file->size(), 2U);
            QCOMPARE(toQString(pgn::tagValue(file->game(0)->tags, "White")), "Zoë “Z” €");
            QCOMPARE(file->game(1)->tags, file->game(0)->tags);
        }
    }

    void validUtf8AlwaysReadsExactly()
    {
        const QStringList words =
            QString(
                "the knight is at its best in the centre of board und der Springer 1. e4 Nf3 2bk4/3p1p2/8 w - - 0 \n")
                .split(u' ');
        const QStringList others{"ë", "’", "ß", "♘", "ж", "馬", "🐻", "é"};
        Random random(21);
        for (int round = 0; round < 600; ++round) {
            QString text = round % 5 == 0 ? QString(QChar::ByteOrderMark) : QString();
            const std::size_t length = 1 + random.below(round % 3 == 0 ? 3000 : 40);
            for (std::size_t count = 0; count < length; ++count) {
                text += random.pick(words) + u' ';
            }
            for (int count = round % 4; count > 0; --count) {
                text.insert(text.indexOf(u' ', static_cast<qsizetype>(random.below(text.size()))), random.pick(others));
            }
            const pgn::Decoded decoded = pgn::decode(text.toStdString());
            QCOMPARE(decoded.text, text);
            QVERIFY(decoded.isSure);
        }
        QVERIFY(firstGameIn("2bk4/3p1p2/8/2b5/4P3/6P1/8/q1BQKB2"));
    }

    void aLastLatin1LetterIsNotTakenForCutUtf8()
    {
        QVERIFY(pgn::decode("1. e4 e5 ; This is the game that we played with Zo\xEB").text.endsWith(u"Zoë"));
    }

    void aCurlyQuoteLateInAWindowsFileIsRead()
    {
        const QByteArray filler = QByteArray("[White \"Ann\"]\n\n1. e4 e5 *\n\n").repeated(400);
        const QString text =
            pgn::withoutControls(pgn::decode((filler + "[White \"O\x92Neil\x96Pat\"]\n").toStdString()).text);
        QVERIFY(text.endsWith(u"[White \"O’Neil–Pat\"]\n"));
    }

    void keepsNamesAndFaultsAsWritten()
    {
        const QString name = "O’Neil–Müller\u200D 1 - 0 🐻";
        const auto game = firstGameIn(("[White \"" + name + "\"]\n1.\u00A0e\u00AD4 1\u00A0–\u00A00").toUtf8());
        QCOMPARE(toQString(pgn::tagValue(game->tags, "White")), name);
        QCOMPARE(game->game.outcome().value().winner, Color::White);
        QCOMPARE(toQString(firstGameIn("1. e4 e5 2. ♘ × e5").error().text), "♘ × e5");
    }

    void readsTags_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("[White \"Sam \"Rocket\" B\"]") << "Sam \"Rocket\" B";
        QTest::newRow("[White \"C:\\\"]") << "C:\\";
        QTest::newRow("[White “Sam”]") << "Sam";
        QTest::newRow("[White „Sam“]") << "Sam";
        QTest::newRow("[ white  \"Sam\" ]") << "Sam";
        QTest::newRow("[White Sam]") << "Sam";
        QTest::newRow("[White \"Sam\"") << "Sam";
        QTest::newRow("[Black \"B\"][White \"{a} ; [b]\"]") << "{a} ; [b]";
    }

    void readsTags()
    {
        const auto game = firstGameIn(QTest::currentDataTag() + QByteArray("\n1. e4"));
        QCOMPARE(game->game.plyCount(), 1);
        QTEST(toQString(pgn::tagValue(game->tags, "White")), "name");
    }

    void knowsOrdinaryChessByItsOtherNames()
    {
        for (const QByteArray name : {"Standard", "chess", "From Position", "normal", "Standard Chess", "", "?"}) {
            QCOMPARE(firstGameIn("[Variant \"" + name + "\"] 1. e4")->variantId, "standard");
        }
    }

    void settlesTheResult_data()
    {
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<bool>("corrected");
        QTest::newRow("1. e4 1-0") << "recorded white" << false;
        QTest::newRow("[Result \"0-1\"] 1. e4 *") << "recorded black" << false;
        QTest::newRow("[Result \"0-1\"] 1. e4 1-0") << "recorded black" << true;
        QTest::newRow("[Result \"1-0\"] 1. f3 e5 2. g4 Qh4") << "checkmate black" << true;
        QTest::newRow("[Termination \"Time forfeit\"] 1. e4 1-0") << "time white" << false;
        QTest::newRow("[Termination \"Tim won by resignation\"] 1. e4 1-0") << "resignation white" << false;
        QTest::newRow("[Ending \"checkmate\"] 1. e4 1-0") << "recorded white" << false;
        QTest::newRow("[FEN \"k7/8/8/8/8/8/8/KN6 w - -\"] 1. Nc3 1-0") << "recorded white" << false;
    }

    void settlesTheResult()
    {
        const auto imported = firstGameIn(QTest::currentDataTag());
        const Outcome outcome = imported->game.outcome().value();
        QTEST(toQString(idOf(outcome.ending)) + ' ' + toQString(idOf(outcome.winner.value())), "outcome");
        QTEST(imported->resultCorrected, "corrected");
    }

    void reportsProgressAndCanBeCancelled()
    {
        const QByteArray bytes = QByteArray("1. e4 e5 *").repeated(1000);
        QList<int> reported;
        const auto readUntil = [&](int last) {
            reported.clear();
            return readBytes(bytes, [&](int percent) { return (reported << percent).last() != last; });
        };
        QCOMPARE(readUntil(-1)->size(), 1000U);
        QCOMPARE(reported.size(), 100);
        QCOMPARE(readUntil(3).error().kind, Kind::Cancelled);
        QCOMPARE(reported, (QList{1, 2, 3}));
    }
};

ROOKLING_TEST(ChessFileTest)

} // namespace rookling::test

#include "chess_file_test.moc"
