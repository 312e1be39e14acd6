#include "content/text.h"
#include "content/variants.h"
#include "games/game_formats.h"
#include "games/saved_games.h"
#include "notation/coordinates.h"
#include "pgn/chess_file.h"
#include "post/letter_meaning.h"
#include "support/chess.h"
#include "support/test_runner.h"

#include <QTest>

#include <random>

namespace rookling::test {

using LetterKind = post::Meaning::Kind;

class LetterTest : public QObject {
    Q_OBJECT

    static GameRecord recordOf(const QString& moves, const QString& key = "0a1b2c3d")
    {
        GameRecord record{.variantId = "standard"};
        givePostKey(record, key);
        record.seats[Color::Black].kind = Seat::Kind::ByPost;
        for (const QString& move : moves.split(u' ', Qt::SkipEmptyParts)) {
            record.game.play(*record.game.findMove(request(move)));
        }
        return record;
    }

    static QString letterOf(const GameRecord& record)
    {
        return post::writeLetter(record, {{"Zoë \"Z\" {Smith}", "Grandma Rose"}},
                                 "Zoë {moves} from e2 to e4. Your turn!");
    }

    static QString letterOf(const QString& moves, std::optional<Outcome> conclusion = std::nullopt)
    {
        GameRecord record = recordOf(moves);
        if (conclusion) {
            record.game.conclude(*conclusion);
        }
        return letterOf(record);
    }

    static QString wrapped(const QString& text, qsizetype width, const QString& prefix)
    {
        QStringList lines{prefix};
        for (const QString& word : text.simplified().split(u' ')) {
            if (lines.constLast().size() + word.size() > width) {
                lines << prefix;
            }
            lines.last() += word + u' ';
        }
        return lines.join("\r\n");
    }

    static QStringList asMessengersPassItOn(const QString& text)
    {
        return {text,
                text.simplified(),
                wrapped(text, 1, {}),
                wrapped(text, 32, {}),
                "On Monday, Rose <rose@example.org> wrote:\n" + wrapped(text, 40, "> > "),
                QString(text).replace(u' ', QChar(QChar::Nbsp)).replace(u'\n', "\u200e\n\n"),
                QString(text).replace(" \"", " “").replace("\"]", "”]"),
                "[25/12, 10:02] Rose: Here you are! " + QString(text).remove(u'*') + " Love you, see you at 5 ❤"};
    }

private slots:
    void aLetterIsOrdinaryPgn()
    {
        const GameRecord record = recordOf("e2e4 e7e5 g1f3");
        const auto file = pgn::ChessFile::read(letterOf(record).toStdString(), variants());
        QVERIFY(file);
        QCOMPARE(file->size(), 1U);
        QCOMPARE(file->game(0)->game.moves(), record.game.moves());
    }

    void everyGameSurvivesEveryMessenger()
    {
        std::mt19937 dice(7);
        for (const Variant& variant : variants()) {
            GameRecord own = recordOf({});
            own.variantId = toQString(variant.id);
            own.game = Game(variant.start, variant.rules);
            for (int ply = 0; ply < 60 && !own.game.isOver(); ++ply) {
                const MoveList moves = own.game.legalMoves();
                const Move move = moves[dice() % moves.size()];
                GameRecord theirs = own;
                theirs.game.play(move);
                if (own.game.position().sideToMove() == Color::Black) {
                    const QStringList forms = asMessengersPassItOn(letterOf(theirs));
                    const QString& text = forms[ply / 2 % forms.size()];
                    QVERIFY2(post::judge(own, post::unwrap(text)).answer.move == move, qPrintable(text));
                }
                own = theirs;
            }
        }
    }

    void onlyALegalExtensionIsAnAnswer_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<LetterKind>("kind");
        QTest::addColumn<QString>("move");
        const auto row = [](const char* name, const QString& text, LetterKind kind, const QString& move = {}) {
            QTest::newRow(name) << text << kind << move;
        };
        const QString own = letterOf("e2e4 e7e5 g1f3");
        const QString reply = letterOf("e2e4 e7e5 g1f3 b8c6");
        row("a letter", reply, LetterKind::Answer, "b8c6");
        row("between quoted ones", own + "\n" + reply + "\n" + letterOf("e2e4"), LetterKind::Answer, "b8c6");
        row("written into ours", QString(own).replace("Nf3 *", "Nf3 Nc6"), LetterKind::Answer, "b8c6");
        row("written after ours", own + " Nc6", LetterKind::Answer, "b8c6");
        row("written above ours", "Nc6\nLove, Rose\n" + wrapped(own, 60, "> "), LetterKind::Answer, "b8c6");
        row("another program", "[Event \"?\"]\n\n1. e4 e5 2. Nf3 Nc6 *", LetterKind::Answer, "b8c6");
        row("moves alone", "1. e4 e5\n2. Nf3 Nc6", LetterKind::Answer, "b8c6");
        for (const char* move :
             {"Nc6", "2... Nc6", "b8c6", "B8-C6", "b8 c6", "Sc6", "♞c6", "Nc6!\nHugs", "7... Nc6", "b8 to c6",
              "knight to c6", "Nc6 😊", "Dear Fox, what a good move! I play my knight from b8 to c6. Love, Grandma",
              "[18:42, 03/01/2027] Grandma: Nc6", "03.01.27, 18:42 - Oma: Sc6", "You played Nf3, so I go Nc6",
              "Not Nf6 this time. My horse goes to c6!", "b8→c6"}) {
            row(move, move, LetterKind::Answer, "b8c6");
        }
        row("own", own, LetterKind::Own);
        row("old", letterOf("e2e4 e7e5"), LetterKind::Old);
        row("repeated move", "e5", LetterKind::Repeated);
        row("another line", letterOf("e2e4 e7e6 g1f3 b8c6"), LetterKind::Differs);
        row("moves for both", letterOf("e2e4 e7e5 g1f3 b8c6 f1b5"), LetterKind::TooFar);
        row("another key", letterOf(recordOf("e2e4 e7e5 g1f3 b8c6", "ffffffff")), LetterKind::Foreign);
        row("other rules", QString(reply).replace("[Date ", "[Variant \"Capture the King\"]\n[Date "),
            LetterKind::Foreign);
        row("another game", "1. d4 d5 2. c4 e6", LetterKind::Foreign);
        row("several games", "1. e4 e5 2. Nf3 Nc6 *\n\n1. d4 d5 *", LetterKind::Several);
        row("illegal in a letter", QString(reply).replace("Nc6", "Nc5"), LetterKind::Unreadable);
        row("illegal alone", "Nc5", LetterKind::NoLegalMove);
        row("two moves", "Nc6 or Nf6?", LetterKind::Several);
        row("either knight or none", "Lovely day! How is school?", LetterKind::NoMoves);
        row("claims to have won", letterOf("e2e4 e7e5 g1f3 b8c6", Outcome{Ending::Resignation, Color::Black}),
            LetterKind::FalseWin);
    }

    void onlyALegalExtensionIsAnAnswer()
    {
        QFETCH(const QString, text);
        QFETCH(const LetterKind, kind);
        QFETCH(const QString, move);
        const post::Meaning meaning = post::judge(recordOf("e2e4 e7e5 g1f3"), post::unwrap(text));
        QCOMPARE(static_cast<int>(meaning.kind), static_cast<int>(kind));
        QCOMPARE(meaning.answer.move ? toQString(toUci(*meaning.answer.move)) : QString(), move);
    }

    void wordsAreNeverSkippedToFindAPawnsMove()
    {
        const auto moveIn = [](const char* text) {
            return post::judge(recordOf("e2e4"), post::unwrap(text)).answer.move;
        };
        for (const char* text : {"knight to f6", "Knight f6", "Knight\nf6", "knight: f6", "(knight) f6"}) {
            QVERIFY2(moveIn(text) == Move(Square::G8, Square::F6), text);
        }
        QVERIFY(moveIn("pawn to f6") == Move(Square::F7, Square::F6));
        QVERIFY(moveIn("Take care, rookie, here is f6") == Move(Square::F7, Square::F6));
        QVERIFY(!moveIn("not f6") && !moveIn("bishop to f6"));
    }

    void theSenderMayGiveUpButOnlyAskForADraw()
    {
        const GameRecord own = recordOf("e2e4");
        const Outcome resigned{Ending::Resignation, Color::White};
        QCOMPARE(post::judge(own, post::unwrap(letterOf("e2e4", resigned))).answer.conclusion, resigned);
        for (const Ending ending : {Ending::Agreement, Ending::ThreefoldRepetition}) {
            const PostAnswer answer = post::judge(own, post::unwrap(letterOf("e2e4", Outcome{ending}))).answer;
            QVERIFY(answer.asksForDraw);
            QVERIFY(!answer.conclusion);
        }
    }

    void aLetterCutAnywhereNeverPlaysAnotherMove()
    {
        const GameRecord own = recordOf("e2e4 e7e5 g1f3");
        const GameRecord theirs = recordOf("e2e4 e7e5 g1f3 b8c6");
        const QString text = letterOf(theirs);
        for (qsizetype length = 0; length < text.size(); ++length) {
            const std::optional<Move> move = post::judge(own, post::unwrap(text.left(length))).answer.move;
            QCOMPARE(move.value_or(theirs.game.moves().back()), theirs.game.moves().back());
        }
    }

    void heapsOfPunctuationAreNoAnswer()
    {
        for (const char* unit : {"{", "\\", "[a \"", "[a \"b\"]", "x", ">", "1. "}) {
            const QString heap = QString(unit).repeated(post::longestMessage);
            for (const QString& text :
                 {heap, QString("[White \"" + heap), QString(letterOf("e2e4").chopped(1) + heap)}) {
                QVERIFY2(post::judge(recordOf("e2e4"), post::unwrap(text)).kind != LetterKind::Answer, unit);
            }
        }
    }

    void aSavedGameKeepsItsSeatAndWhatWasSent()
    {
        GameRecord record = recordOf("e2e4");
        record.posted = 1;
        const std::optional<GameRecord> loaded = gameFromJson(gameToJson(record));
        QCOMPARE(loaded->seats, record.seats);
        QCOMPARE(postStageOf(*loaded), PostStage::Waiting);
        record.seats[Color::White] = record.seats[Color::Black];
        QVERIFY(!gameFromJson(gameToJson(record)));
    }
};

ROOKLING_TEST(LetterTest)

} // namespace rookling::test

#include "letter_test.moc"
