#include "content/tale_scene.h"
#include "rules/game.h"
#include "rules/legal_moves.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

class TaleTest : public QObject {
    Q_OBJECT

    static Position piecesIn(const Tableau& tableau)
    {
        Position position;
        for (const StageFigure& figure : tableau.figures) {
            if (figure.shown && figure.piece && figure.place.square) {
                position.put(*figure.place.square, *figure.piece);
            }
        }
        return position;
    }

    static std::vector<Beat> beatsOf(const QString& id) { return *readBeats(*findTalePart(id)); }

private slots:
    /// readBeats() has the engine judge each move, as the next test shows.
    void everyPartCanBePlayedAndAsksTheChildToHelp()
    {
        QCOMPARE(taleParts().size(), 52U);
        for (const TalePart& part : taleParts()) {
            const auto beats = readBeats(part);
            QCOMPARE(beats ? QString() : beats.error(), QString());
            QVERIFY2(std::ranges::count_if(*beats, [](const Beat& beat) { return beat.cue.has_value(); }) >= 1,
                     qPrintable(part.id));
            QCOMPARE(findTalePart(part.id), &part);
        }
        QVERIFY(!findTalePart("moon-start"));
    }

    void theRulesDecideWhatASceneMayShow_data()
    {
        QTest::addColumn<QString>("cast");
        QTest::addColumn<QString>("allowed");
        QTest::addColumn<QString>("refused");
        QTest::newRow("straight") << "me a1"
                                  << "move me a4"
                                  << "move me b2";
        QTest::newRow("no flying") << "me a1"
                                   << "fly me 10 10 10"
                                   << "fly me b2";
        QTest::newRow("no jumping") << "me a1,sheep a3"
                                    << "move me a2"
                                    << "move me a4";
        QTest::newRow("knight") << "knight a1,sheep a2"
                                << "move knight b3"
                                << "move knight a3";
        QTest::newRow("pawn") << "pawn b2,cake b3,egg c3"
                              << "move pawn c3"
                              << "move pawn b3";
        QTest::newRow("off the patch") << "me a1"
                                       << "move me h1"
                                       << "move me a5";
        QTest::newRow("into check") << "king a1,me b3,plum-king h4"
                                    << "move plum-king g4"
                                    << "move plum-king h3";
        QTest::newRow("check") << "king a1,me b4,plum-king h4"
                               << "check plum-king"
                               << "checkmate plum-king";
        QTest::newRow("checkmate") << "king a4,me b1,queen c2,plum-king h1"
                                   << "checkmate plum-king"
                                   << "check plum-king";
        QTest::newRow("nobody") << "me a1"
                                << "hop me"
                                << "hop queen";
    }

    void theRulesDecideWhatASceneMayShow()
    {
        QFETCH(QString, cast);
        QFETCH(QString, allowed);
        QFETCH(QString, refused);
        const auto partWith = [&cast](const QString& direction) {
            const QJsonObject beat{{"text", "Look."}, {"do", QJsonArray{direction}}};
            const QJsonObject scene{{"board", "a1 h4"},
                                    {"cast", QJsonArray::fromStringList(cast.split(u','))},
                                    {"beats", QJsonArray{beat}}};
            return TalePart{"trial", {}, {}, QJsonArray{scene}, taleParts().front().roles};
        };
        QVERIFY(readBeats(partWith(allowed)));
        const auto beats = readBeats(partWith(refused));
        QVERIFY(!beats);
        QCOMPARE(beats.error(), QString("In the part \"trial\", \"%1\" cannot be done.").arg(refused));
    }

    void theBoardIsSetUpRightAndTheGameIsARealOne()
    {
        const Position start = Position::standardStart();
        const Position setUp = piecesIn(beatsOf("meet-setup").back().tableaux.back());
        for (const Square square : SquareSet::all()) {
            QVERIFY(setUp.pieceAt(square) == start.pieceAt(square));
        }
        Game game(start, {});
        for (const Beat& beat : beatsOf("castle-end")) {
            for (const Move move : beat.tableaux.back().trail) {
                QVERIFY(game.legalMoves().contains(move));
                game.playOn(move);
            }
        }
        QCOMPARE(game.plyCount(), 7);
        QCOMPARE(game.moves().back().kind(), Move::Kind::Castling);
    }

    /// A scene knows no en passant, so this one is staged with footprints for the pawn to capture.
    void enPassantEndsAsItDoesInAGame()
    {
        const std::vector<Beat> beats = beatsOf("meet-en-passant");
        const Game game = gameOf("7k/3p4/8/2P5/8/8/8/7K b - - 0 1", "d7d5 c5d6");
        const Position first = piecesIn(beats.front().tableaux.front());
        const Position last = piecesIn(beats.back().tableaux.back());
        for (const Square square : beats.front().scenery.board->squares()) {
            QVERIFY(first.pieceAt(square) == game.start().pieceAt(square));
            QVERIFY(last.pieceAt(square) == game.position().pieceAt(square));
        }
    }

    void whereThePlumSideIsSaidToHaveNoChoiceItHasNone()
    {
        for (const char* id : {"meet-rook-mate", "harbour-gift", "town-draw"}) {
            const std::vector<Beat> beats = beatsOf(id);
            Game game(piecesIn(beats.front().tableaux.front()), {});
            for (const Beat& beat : beats) {
                for (const Move move : beat.tableaux.back().trail) {
                    QVERIFY2(game.plyCount() % 2 == 0 || countLegalMoves(game.position(), game.rules()) == 1, id);
                    QVERIFY2(game.playOn(move), id);
                }
            }
            QVERIFY2(game.plyCount() >= 3, id);
        }
    }

    void theMatedKingsSquaresAreMarked()
    {
        const Tableau end = beatsOf("meet-checkmate").back().tableaux.back();
        QVERIFY(end.checked == SquareSet(Square::H8));
        QVERIFY(end.guarded == SquareSet({Square::G8, Square::G7, Square::H7}));
    }

    /// Without motion only a beat's last tableau is seen.
    void whateverAppearsInABeatIsStillThereAtItsEnd()
    {
        for (const TalePart& part : taleParts()) {
            for (const Beat& beat : beatsOf(part.id)) {
                for (const Tableau& tableau : beat.tableaux) {
                    for (std::size_t index = 0; index < tableau.figures.size(); ++index) {
                        if (tableau.figures[index].gesture == StageFigure::Gesture::Appear) {
                            QVERIFY2(beat.tableaux.back().figures[index].shown, qPrintable(beat.text));
                        }
                    }
                }
            }
        }
    }

    void itIsLongButEachBeatIsShort()
    {
        int words = 0;
        for (const TalePart& part : taleParts()) {
            qsizetype heard = 0;
            for (const Beat& beat : beatsOf(part.id)) {
                QVERIFY2(beat.text.split(u' ').size() <= 32, qPrintable(beat.text));
                heard += beat.text.split(u' ').size() + (beat.cue ? beat.cue->prompt.split(u' ').size() : 0);
            }
            QCOMPARE(part.wordCount(), heard);
            words += part.wordCount();
        }
        QVERIFY(words >= 3000);
    }

    void eachPieceHasItsRhymeInTheTale()
    {
        constexpr ByPieceType<const char*> names{{"pawn", "knight", "bishop", "rook", "queen", "king"}};
        constexpr ByPieceType<const char*> parts{
            {"pawn-berries", "knight-carrots", "bishop-cups", "rook-eggs", "queen-cakes", "king-pillows"}};
        for (const PieceType type : allPieceTypes) {
            QVERIFY(rhymeOf(type).contains(names[type]));
            QCOMPARE(beatsOf(parts[type]).back().text, rhymeOf(type));
        }
    }
};

ROOKLING_TEST(TaleTest)

} // namespace rookling::test

#include "tale_test.moc"
