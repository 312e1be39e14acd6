#include "computer/consequence.h"
#include "computer/geometry.h"
#include "computer/hint.h"
#include "computer/pawn_ending.h"
#include "help/exchange.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

class HintTest : public QObject {
    Q_OBJECT

    /// Whether the side to move can force a win within `plies`, trying every move.
    static bool forcesWin(const Position& position, const RuleSet& rules, int plies)
    {
        const MoveList moves = plies > 0 ? legalMoves(position, rules) : MoveList();
        return std::any_of(moves.begin(), moves.end(),
                           [&](Move move) { return isLost(position.after(move), rules, plies - 1); });
    }

    static bool isLost(const Position& position, const RuleSet& rules, int plies)
    {
        if (const std::optional<Outcome> outcome = outcomeOf(position, rules)) {
            return outcome->winner == opposite(position.sideToMove());
        }
        const MoveList moves = legalMoves(position, rules);
        return plies > 0 && std::all_of(moves.begin(), moves.end(), [&](Move move) {
                   return outcomeOf(position.after(move), rules).value_or(Outcome()).winner ==
                              opposite(position.sideToMove()) ||
                          forcesWin(position.after(move), rules, plies - 1);
               });
    }

    static SquareSet inDanger(const Game& game, Color color)
    {
        SquareSet squares;
        for (const Attack& attack : threatsAgainst(game.position(), game.rules(), color)) {
            squares |= attack.to;
        }
        return squares;
    }

    /// The game after a hint's line. Nothing if that does not begin with its move, or is not legal.
    static std::optional<Game> afterLine(Game game, const Hint& hint)
    {
        const bool isLegal = std::ranges::all_of(hint.line, [&game](Move move) {
            const bool isAmongThem = std::ranges::count(game.legalMoves(), move) > 0;
            game.playOn(move);
            return isAmongThem;
        });
        return isLegal && !hint.line.empty() && hint.line.front() == hint.move ? std::optional(game) : std::nullopt;
    }

    static bool lineComesTrue(const Game& game, const Hint& hint)
    {
        const std::optional<Game> end = afterLine(game, hint);
        const Color us = game.position().sideToMove();
        if (!end || hint.reason == HintReason::LeadsToMate || hint.reason == HintReason::LeadsToWin) {
            return end && end->outcome().value_or(Outcome()).winner == us;
        }
        if (hint.reason == HintReason::WinsPawnEnding) {
            return (end->position().occupied() - end->position().pieces(PieceType::Pawn)).size() == 2;
        }
        const int gain = pointLead(end->position(), us) - pointLead(game.position(), us);
        return hint.reason == HintReason::Trades ? gain == 0 : gain > 0;
    }

    static bool isQuietReasonTrue(const Position& before, const Hint& hint)
    {
        using enum HintReason;
        const Position after = before.after(hint.move);
        const Color us = before.sideToMove();
        const Square from = hint.move.from();
        const Square to = hint.move.to();
        const PieceType type = before.typeAt(from);
        const Attack shown = hint.threat.value_or(Attack{from, to});
        const auto reach = [us](const Position& position, Square square) {
            return (attacksOf(*position.pieceAt(square), square, position.occupied()) - position.pieces(us)).size();
        };
        const bool reachesShown = after.attackers(shown.to, us).contains(to);
        switch (hint.reason) {
        case PushesPassedPawn:
            return type == PieceType::Pawn &&
                   (squaresAhead(us, to) & after.pieces(opposite(us), PieceType::Pawn)).empty();
        case BlocksPassedPawn: return squaresAhead(opposite(us), shown.from).contains(to);
        case Unpins: return before.attackers(shown.to, opposite(us)).contains(shown.from);
        case TakesOpenFile:
            return type == PieceType::Rook && (SquareSet::file(fileOf(to)) & after.pieces(us, PieceType::Pawn)).empty();
        case TakesSeventhRank: return type == PieceType::Rook && relativeRank(us, to) == 6;
        case Guards: return after.pieces(us).contains(shown.to) && reachesShown;
        case GuardsLoose:
            return after.pieces(us).contains(shown.to) && reachesShown && before.attackers(shown.to, us).empty();
        case StepsAway: return before.attackers(from, opposite(us)).any() && after.attackers(to, opposite(us)).empty();
        case ActivatesKing: return type == PieceType::King && centrality(to) > centrality(from);
        case KingNearsPawn: return type == PieceType::King && stepsBetween(to, shown.to) < stepsBetween(from, shown.to);
        case FreesPiece: return reach(after, shown.to) > reach(before, shown.to);
        case AimsAtKing: return reachesShown && stepsBetween(shown.to, *after.king(opposite(us))) == 1;
        case AimsAtPiece: return reachesShown && after.pieces(opposite(us)).contains(shown.to);
        case MakesRoomForKing: return type == PieceType::Pawn && kingAttacks(*after.king(us)).contains(from);
        case ReachesMore: return reach(after, to) > reach(before, from);
        case SheltersKing: return type == PieceType::King && after.attackers(to, opposite(us), {}).empty();
        case KeepsOut: return pawnAttacks(us, SquareSet(to)).contains(shown.from);
        default: return false;
        }
    }

    /// Checks a reason against the game as it goes on.
    static bool isTrue(const Game& game, const Hint& hint)
    {
        using enum HintReason;
        const RuleSet& rules = game.rules();
        const Move move = hint.move;
        Game next = game;
        if (!next.play(move)) {
            return false;
        }
        const Position& before = game.position();
        const Position& after = next.position();
        const Color us = before.sideToMove();
        const PieceType type = before.typeAt(move.from());
        const bool captures = after.occupied().size() < before.occupied().size();
        const auto crowns = [us](const Game& each) { return each.quests()->of(us).crowns; };
        switch (hint.reason) {
        case GivesMate: return next.outcome() == Outcome{Ending::Checkmate, us};
        case TakesKing: return next.outcome() == Outcome{Ending::KingCaptured, us};
        case WinsGame: return next.outcome().value_or(Outcome()).winner == us;
        case FinishesCard: return crowns(next) == crowns(game) + 1;
        case HelpsCard: return next.quests()->of(us).progress == game.quests()->of(us).progress + 1;
        case LeadsToMate:
        case LeadsToWin: return lineComesTrue(game, hint) && (hint.line.size() > 5 || isLost(after, rules, 4));
        case WinsLater:
        case PromotesLater:
        case WinsPawnEnding: return lineComesTrue(game, hint);
        case StopsMate:
        case StopsPawn: return forcesWin(before.afterPass(), rules, 1) && !forcesWin(after, rules, 1);
        case SavesKing: return !rules.hasCheck() && before.kingAttackers(us).any() && after.kingAttackers(us).empty();
        case HoldsOut: return !next.isOver() && !forcesWin(before, rules, 1);
        case UsesTactic:
            return hint.tactic && (hint.line.empty() ? findTactic(before, rules, move, hint.tactic->kind) == hint.tactic
                                                     : lineComesTrue(game, hint));
        case WinsPiece:
            return captures && exchangeValue(before, rules, move) >= pointValue(before.capturedBy(move)->type);
        case WinsTrade:
            return captures && exchangeValue(before, rules, move) > 0 && after.attackers(move.to(), opposite(us)).any();
        case TakesBack: return captures && game.moves().back().to() == move.to();
        case EscortsPawn: return type == PieceType::King && pawn_ending::isWon(after);
        case EscapesCheck: return isInCheck(before, rules);
        case Promotes: return type == PieceType::Pawn && after.typeAt(move.to()) != type;
        case SavesPiece:
            return (inDanger(game, us) - inDanger(next, us)).any() && !inDanger(next, us).contains(move.to());
        case Castles: return (before.pieces(us) - after.pieces(us)).size() == 2;
        case Trades:
            return captures &&
                   (hint.line.empty() ? exchangeValue(before, rules, move) == 0 : lineComesTrue(game, hint));
        case BringsPieceOut:
            return pointValue(type) == 3 && relativeRank(us, move.from()) == 0 && relativeRank(us, move.to()) > 0;
        case GivesCheck: return isInCheck(after, rules);
        case AttacksPiece: return (inDanger(next, opposite(us)) - inDanger(game, opposite(us))).any();
        case TakesCentre:
            return type == PieceType::Pawn && QString("d4 e4 d5 e5").contains(namesOf(SquareSet(move.to())));
        case AdvancesPawn: return type == PieceType::Pawn;
        case GoodMove: return true;
        default: return isQuietReasonTrue(before, hint);
        }
    }

    static QByteArray describe(const Game& game, const Hint& hint)
    {
        return QString("%1: %2, reason %3")
            .arg(fenOf(game.position()), namesOf(std::vector{hint.move}))
            .arg(static_cast<int>(hint.reason))
            .toUtf8();
    }

private slots:
    void suggests_data()
    {
        using enum HintReason;
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("from");
        QTest::addColumn<HintReason>("reason");
        const auto row = [](const char* name, const char* fen, const char* from, HintReason reason,
                            const char* rules = "standard") { QTest::newRow(name) << rules << fen << from << reason; };
        row("mate before a capture", "6k1/5ppp/8/8/7n/6P1/8/R5K1 w - - 0 1", "a1", GivesMate);
        row("mate in two", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1", LeadsToMate);
        row("stops mate", "1r4k1/5ppp/8/8/8/P7/R4PPP/6K1 w - - 0 1", "", StopsMate);
        row("wins a piece", "4k3/pp6/8/3n4/4P3/8/PP6/4K3 w - - 0 1", "e4", WinsPiece);
        row("forks with check", "r1bqkb1Q/ppp1ppp1/3p1n2/8/2Pn4/P7/1P1PPPPP/RNB1KBNR b - -", "d4", UsesTactic);
        row("only puts a mate off", "7k/8/8/8/8/1r6/r7/6K1 w - - 0 1", "g1", HoldsOut);
        row("leads the pawn", "2k5/8/8/8/8/2P1K3/8/8 w - - 0 1", "e3", EscortsPawn);
        row("saves a piece", "4k3/pp6/5p2/4p3/3N4/8/PP6/4K3 w - - 0 1", "d4", SavesPiece);
        row("escapes check", "4k3/pp6/8/8/8/8/PP6/r3K3 w - - 0 1", "e1", EscapesCheck);
        row("promotes", "8/P4ppk/7p/8/8/8/5PPP/6K1 w - - 0 1", "a7", Promotes);
        row("brings a piece out", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "", BringsPieceOut);
        row("takes the king", "4k3/8/8/8/q3R3/8/8/7K w - - 0 1", "e4", TakesKing, "capture-the-king");
        row("saves the king", "4k3/pp6/8/8/8/8/PP6/r3K3 w - - 0 1", "e1", SavesKing, "capture-the-king");
        row("arrives", "8/P6p/8/3p4/4P3/8/8/8 w - - 0 1", "a7", WinsGame, "pawn-race");
        row("stops a pawn", "8/2pppp2/8/8/8/8/p6R/8 w - - 0 1", "h2", StopsPawn, "rook-vs-pawns");
    }

    void suggests()
    {
        QFETCH(QString, rules);
        QFETCH(QString, fen);
        QFETCH(QString, from);
        const Hint hint = suggestHint(gameOf(fen, {}, rulesOf(rules)), StopFlag()).value_or(Hint());
        QTEST(hint.reason, "reason");
        QVERIFY(from.isEmpty() || hint.move.from() == square(from));
    }

    void aReasonFollowsTheLine_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::addColumn<PieceType>("prize");
        QTest::newRow("the guard must leave") << "6k1/p7/2p1r1bp/3p2p1/8/1PP3BP/P4P2/4RK2 b - -"
                                              << "g6d3" << PieceType::Rook;
        QTest::newRow("more than a fair trade") << "1r6/1r2p1b1/6pk/ppB5/2PP1P1p/P2KP3/1R6/1R6 b - -"
                                                << "b5c4" << PieceType::Rook;
    }

    void aReasonFollowsTheLine()
    {
        QFETCH(QString, fen);
        const Game game = gameOf(fen);
        const Hint hint = suggestHint(game, StopFlag()).value_or(Hint());
        QTEST(namesOf(std::vector{hint.move}), "move");
        QTEST(hint.prize.value_or(PieceType::King), "prize");
        QVERIFY(lineComesTrue(game, hint));
    }

    void explains_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("uci");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const char* fen, const char* uci, const char* reason) {
            QTest::newRow(name) << fen << uci << reason;
        };
        row("a guard for what nobody attacks", "r7/p3npk1/1p1p4/3Pb2p/1P2P3/4K1p1/P7/6R1 w - -", "a2a3",
            "guards-loose");
        row("a fork that also saves the knight", "rn3rk1/pp3ppp/2b1pn2/1q1N4/3P4/4P1P1/3BNPBP/R2Q1RK1 w - -", "d5c7",
            "fork");
        row("a check that only puts a mate off", "rnk2b1r/1p2nQpp/p7/B2pN3/8/N7/Pq3PPP/3RKB1R b K -", "b2e5",
            "wins-piece");
        row("a tactic that is two moves off", "r1bq1k1r/ppp1n1pp/6B1/3pN1B1/3b4/1Q6/P4PPP/5RK1 w - -", "b3f3",
            "wins-later");
    }

    void explains()
    {
        QFETCH(QString, fen);
        QFETCH(QString, uci);
        constexpr std::uint64_t nodes = 100'000;
        const Game game = gameOf(fen);
        const Move move = moveIn(game.position(), uci);
        TranspositionTable table(nodes);
        const Centipawns score = consequenceOf(game, move, nodes, StopFlag(), &table).score;
        const Hint hint = explainMove(game, move, score, table, StopFlag());
        QTEST(toQString(hint.tactic ? idOf(hint.tactic->kind) : idOf(hint.reason)), "reason");
        QVERIFY(isTrue(game, hint));
    }

    void aCaptureThatWinsByItselfNeedsNoLine()
    {
        const Game game = gameOf("r3qrk1/pp1b4/2p2n1p/3pb1p1/5N1B/2PB4/PP3PPP/R2QR1K1 w - -", "h4g5");
        const Hint hint = suggestHint(game, StopFlag()).value_or(Hint());
        QCOMPARE(namesOf(std::vector{hint.move}), "h6g5");
        QCOMPARE(hint.reason, HintReason::WinsPiece);
        QVERIFY(hint.line.empty());
    }

    void aCombinationNamesItsPrizeAndPrice_data()
    {
        using enum PieceType;
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("line");
        QTest::addColumn<PieceType>("prize");
        QTest::addColumn<bool>("hasPrice");
        const auto row = [](const char* name, const char* fen, const char* line, PieceType prize, bool hasPrice) {
            QTest::newRow(name) << fen << line << prize << hasPrice;
        };
        row("a trade on another square is no prize", "1r3rk1/2p2pbp/4N1p1/1B6/p7/P4N2/1PP2PPP/2K1Q2R b - -",
            "b8b5 e6g7 g8g7", Bishop, false);
        row("the line ends before the price is paid", "3rk3/8/8/3q4/8/2N5/8/4K3 w - -", "c3d5", Queen, true);
        row("an old pin is no new tactic", "r1bq1k1r/ppp1n1pp/6B1/3pN1B1/3b4/1Q6/P4PPP/5RK1 w - -",
            "b3f3 e7f5 g5d8 h7g6", Queen, true);
    }

    void aCombinationNamesItsPrizeAndPrice()
    {
        QFETCH(QString, fen);
        QFETCH(QString, line);
        const Game game = gameOf(fen, line);
        const Combination won =
            combinationIn(game.positionAt(0), game.rules(), {game.moves().begin(), game.moves().end()})
                .value_or(Combination());
        QTEST(won.prize.value_or(PieceType::King), "prize");
        QTEST(won.hasPrice, "hasPrice");
        QVERIFY(!won.tactic);
    }

    void everyHintIsTrue()
    {
        Random random(11);
        for (const Variant& variant : variantsWithSwitches()) {
            for (const int plies : {5, 26}) {
                const Game game = randomGame(variant, random, plies);
                const std::optional<Hint> hint = suggestHint(game, StopFlag());
                QCOMPARE(hint.has_value(), !game.isOver());
                QVERIFY2(!hint || isTrue(game, *hint), describe(game, hint.value_or(Hint())));
            }
        }
    }

    void theReasonOfEveryMoveIsTrue()
    {
        Random random(12);
        QSet<int> seen;
        for (const Variant& variant : variantsWithSwitches()) {
            for (int round = 0; round < 100; ++round) {
                const Game played = randomGame(variant, random, 150);
                const Game game = played.upTo(played.plyCount() - 1 - static_cast<int>(random.below(round + 1U)));
                for (const Move move : game.legalMoves()) {
                    const Hint hint = explainMove(game, move);
                    QVERIFY2(isTrue(game, hint), describe(game, hint));
                    seen << static_cast<int>(hint.reason);
                }
            }
        }
        // Only a search gives HoldsOut and the five reasons that need a line, and only the table EscortsPawn.
        QCOMPARE(seen.size(), static_cast<int>(HintReason::GoodMove) + 1 - 7);
    }

    void followingHintsMatesWithARook()
    {
        Game game = gameOf("8/8/8/4k3/8/8/8/R3K3 w - - 0 1");
        for (auto hint = suggestHint(game, StopFlag()); hint && game.claims().empty();
             hint = suggestHint(game, StopFlag())) {
            game.play(hint->move);
        }
        QCOMPARE(game.outcome().value_or(Outcome()).ending, Ending::Checkmate);
    }

    /// The counts for king and pawn against king, with White to move and with Black, are well known.
    void thePawnEndingHasItsKnownWins()
    {
        ByColor<int> wins;
        for (const Square pawn : SquareSet::all() - SquareSet::rank(0) - SquareSet::rank(7)) {
            for (const Square king : SquareSet::all() - pawn) {
                for (const Square loneKing : SquareSet::all() - pawn - king - kingAttacks(king)) {
                    Position position;
                    position.put(pawn, {Color::White, PieceType::Pawn});
                    position.put(king, {Color::White, PieceType::King});
                    position.put(loneKing, {Color::Black, PieceType::King});
                    wins[Color::White] +=
                        position.kingAttackers(Color::Black).empty() && pawn_ending::isWon(position) ? 1 : 0;
                    wins[Color::Black] += pawn_ending::isWon(position.afterPass()) ? 1 : 0;
                }
            }
        }
        QCOMPARE(wins[Color::White], 124'960);
        QCOMPARE(wins[Color::Black], 97'604);
    }

    void thePawnEndingsBestMoves_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::newRow("a queen would stalemate") << "8/k1P5/8/K7/8/8/8/8 w - -"
                                                 << "c7c8r";
        QTest::newRow("Black runs") << "7k/K7/p7/8/8/8/8/8 b - -"
                                    << "a6a5";
        QTest::newRow("the one step that draws") << "8/4k3/4P3/4K3/8/8/8/8 b - -"
                                                 << "e7e8";
    }

    void thePawnEndingsBestMoves()
    {
        QFETCH(QString, fen);
        QTEST(namesOf(pawn_ending::bestMoves(positionOf(fen), {})), "moves");
    }

    void noHintAfterAStop() { QVERIFY(!suggestHint(Game(), StopFlag(true))); }
};

ROOKLING_TEST(HintTest)

} // namespace rookling::test

#include "hint_test.moc"
