#include "tasks/quiz.h"

#include "computer/geometry.h"
#include "help/exchange.h"
#include "help/king_safety.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"
#include "tasks/pawn_endings.h"

namespace rookling::quiz {
namespace {

using Fact = Mistake::Kind;

SquareSet mostValuable(const Position& position)
{
    SquareSet best;
    int bestValue = 1;
    for (const Square square : position.occupied()) {
        const int value = pointValue(position.typeAt(square));
        if (value >= bestValue) {
            best = value > bestValue ? square : best | square;
            bestValue = value;
        }
    }
    return best;
}

/// The empty squares from which the task's piece gives check, or with `mates` checkmate.
SquareSet placesToCheck(const Task& task, bool mates)
{
    SquareSet places;
    for (const Square square : task.area() - task.start.occupied()) {
        Position placed = task.start;
        placed.put(square, *task.piece);
        if (placed.kingAttackers(opposite(task.child())).contains(square) &&
            (!mates || countLegalMoves(placed.afterPass(), task.rules) == 0)) {
            places |= square;
        }
    }
    return places;
}

SquareSet reachOfMarked(const Task& task)
{
    const Square from = task.squares.first();
    return attacksOf({task.child(), task.start.typeAt(from)}, from, task.start.occupied());
}

std::optional<Move> askedMove(const Task& task)
{
    return findLegalMove(task.start, task.rules, task.asked.value_or(MoveRequest{}));
}

SquareSet kingOfChild(const Task& task)
{
    return task.start.pieces(task.child(), PieceType::King);
}

Mistake factAboutCheck(const Task& task)
{
    const std::vector<Attack> attacks = attacksOnKing(task.start, task.child());
    return {attacks.empty() ? Fact::KingIsNotAttacked : Fact::KingIsAttacked, kingOfChild(task), attacks};
}

Mistake factAboutEnding(const Task& task, Answer given)
{
    if (const MoveList moves = legalMoves(task.start, task.rules); !moves.empty()) {
        return {Fact::CanStillMove, moves[0].from(), {arrowOf(moves[0])}};
    }
    return given == Answer::Neither ? Mistake{Fact::CannotMove, kingOfChild(task), cageAroundKing(task.start).guards}
                                    : factAboutCheck(task);
}

Mistake factAboutMove(const Task& task)
{
    if (const std::optional<Move> move = askedMove(task)) {
        return {Fact::MoveIsAllowed, {}, {arrowOf(*move)}};
    }
    const Refusal refusal = explainRefusal(openingGame(task), task.asked.value_or(MoveRequest{}));
    return {Fact::MoveIsRefused, refusal.culprits, refusal.attacks, refusal};
}

Mistake factAboutTrade(const Task& task)
{
    const Move move = askedMove(task).value_or(Move{});
    Mistake fact{
        Fact::TradeIsEven, move.to(),
        attacksOn(move.to(), task.start.after(move).attackers(move.to(), opposite(task.child())) | move.from())};
    if (const Answer right = rightAnswer(task); right != Answer::FairTrade) {
        fact.kind = right == Answer::GoodTrade ? Fact::TradeWins : Fact::TradeLoses;
    }
    return fact;
}

Mistake factAboutCount(const Task& task)
{
    const Square target = task.squares.first();
    const SquareSet attackers = task.start.attackers(target, task.child());
    const SquareSet guards = task.start.attackers(target, opposite(task.child()));
    return {attackers.size() > guards.size() ? Fact::MoreAttackers : Fact::EnoughGuards, target,
            attacksOn(target, attackers | guards)};
}

Mistake factAboutRace(const Task& task)
{
    const Color runner = opposite(task.child());
    return {pawn_endings::kingCatchesPawn(task.start, runner) ? Fact::KingCatches : Fact::KingTooFar,
            pawn_endings::squareOfPawn(task.start, runner)};
}

bool answerIsYes(const Task& task)
{
    switch (task.goal) {
    case Goal::AskCheck: return isInCheck(task.start, task.rules);
    case Goal::AskCount: return factAboutCount(task).kind == Fact::MoreAttackers;
    case Goal::AskCatch: return factAboutRace(task).kind == Fact::KingCatches;
    default: return askedMove(task).has_value();
    }
}

} // namespace

SquareSet rightSquares(const Task& task)
{
    const Piece piece = task.piece.value_or(Piece{});
    switch (task.goal) {
    case Goal::TapNamed: return task.squares;
    case Goal::TapHome: return Position::standardStart().pieces(piece.color, piece.type) - task.start.occupied();
    case Goal::TapLightCorner: return task.child() == Color::White ? Square::H1 : Square::A8;
    case Goal::TapMostValuable: return mostValuable(task.start);
    case Goal::TapChecker: return task.start.kingAttackers(task.child());
    case Goal::TapEndangered: return targetsOf(threatsAgainst(task.start, task.rules, task.child()));
    case Goal::TapPassed: return passedPawns(task.start, task.child());
    case Goal::TapAttacked:
        return task.squares.any() ? reachOfMarked(task) & task.start.pieces(opposite(task.child())) : SquareSet();
    case Goal::PlaceCheck:
    case Goal::PlaceMate: return task.piece ? placesToCheck(task, task.goal == Goal::PlaceMate) : SquareSet();
    default: return {};
    }
}

std::optional<Mistake> mistakeIn(const Task& task, Square tapped)
{
    if (rightSquares(task).contains(tapped)) {
        return std::nullopt;
    }
    switch (task.goal) {
    case Goal::TapHome: return Mistake{Fact::NotHome, tapped};
    case Goal::TapLightCorner: return Mistake{Fact::NotLightCorner, tapped};
    case Goal::TapMostValuable: return Mistake{Fact::NotMostValuable, tapped};
    case Goal::TapChecker: return Mistake{Fact::NotChecker, tapped};
    case Goal::TapEndangered: return Mistake{Fact::NotEndangered, tapped};
    case Goal::TapPassed: return Mistake{Fact::NotPassed, tapped};
    case Goal::TapAttacked: return Mistake{Fact::NotAttacked, tapped};
    case Goal::PlaceCheck:
    case Goal::PlaceMate:
        return Mistake{placesToCheck(task, false).contains(tapped) ? Fact::NoMateFromThere : Fact::NoCheckFromThere,
                       tapped};
    default: return Mistake{Fact::OtherSquare, tapped};
    }
}

std::vector<Answer> choices(Goal goal)
{
    switch (goal) {
    case Goal::AskCheck:
    case Goal::AskCount:
    case Goal::AskCatch:
    case Goal::AskAllowed: return {Answer::Yes, Answer::No};
    case Goal::AskEnding: return {Answer::Checkmate, Answer::Stalemate, Answer::Neither};
    case Goal::AskTrade: return {Answer::GoodTrade, Answer::FairTrade, Answer::BadTrade};
    case Goal::AskWritten: return {Answer::First, Answer::Second, Answer::Third};
    default: return {};
    }
}

Move moveFor(const Task& task, Answer answer)
{
    const Move asked = askedMove(task).value_or(Move{});
    const auto likeness = [asked](Move move) {
        return (move.to() == asked.to() ? 8 : 0) + (move.from() == asked.from() ? 4 : 0) -
               stepsBetween(move.to(), asked.to()) + (move == asked ? 1 : 0);
    };
    MoveList moves = legalMoves(task.start, task.rules);
    std::ranges::stable_sort(moves, std::greater(), likeness);
    // The position decides where the right one stands.
    return moves[(static_cast<std::size_t>(answer) + task.start.hash() % 3) % 3];
}

Answer rightAnswer(const Task& task)
{
    if (task.goal == Goal::AskWritten) {
        return *firstThat(choices(task.goal), [&](Answer each) { return moveFor(task, each) == askedMove(task); });
    }
    if (task.goal == Goal::AskEnding) {
        const Answer whenStuck = isInCheck(task.start, task.rules) ? Answer::Checkmate : Answer::Stalemate;
        return countLegalMoves(task.start, task.rules) == 0 ? whenStuck : Answer::Neither;
    }
    const std::optional<Move> move = askedMove(task);
    if (task.goal == Goal::AskTrade && move) {
        const int points = exchangeValue(task.start, task.rules, *move);
        const Answer whenUneven = points > 0 ? Answer::GoodTrade : Answer::BadTrade;
        return points == 0 ? Answer::FairTrade : whenUneven;
    }
    return answerIsYes(task) ? Answer::Yes : Answer::No;
}

std::optional<Mistake> mistakeIn(const Task& task, Answer given)
{
    if (given == rightAnswer(task)) {
        return std::nullopt;
    }
    switch (task.goal) {
    case Goal::AskEnding: return factAboutEnding(task, given);
    case Goal::AskAllowed: return factAboutMove(task);
    case Goal::AskCount: return factAboutCount(task);
    case Goal::AskCatch: return factAboutRace(task);
    case Goal::AskTrade: return factAboutTrade(task);
    case Goal::AskWritten: return Mistake{Fact::OtherSpelling, {}, {arrowOf(moveFor(task, given))}};
    default: return factAboutCheck(task);
    }
}

SquareSet clue(const Task& task)
{
    if (task.goal == Goal::TapAttacked) {
        return reachOfMarked(task) & task.area();
    }
    if (const SquareSet right = rightSquares(task); right.any()) {
        const SquareSet file = SquareSet::file(fileOf(right.first()));
        const SquareSet rank = SquareSet::rank(rankOf(right.first()));
        const bool alongRank = task.goal == Goal::TapHome || task.goal == Goal::TapLightCorner;
        return right == file || (alongRank && right != rank) ? rank & task.area() : file & task.area();
    }
    if (task.goal == Goal::AskCatch) {
        return factAboutRace(task).squares;
    }
    if (task.goal == Goal::AskCount) {
        const Square target = task.squares.first();
        return task.start.attackers(target, Color::White) | task.start.attackers(target, Color::Black);
    }
    if (task.asked) {
        const Mistake fact = task.goal == Goal::AskTrade ? factAboutTrade(task) : factAboutMove(task);
        SquareSet involved = fact.squares | SquareSet{task.asked->from, task.asked->to};
        for (const Attack& attack : fact.attacks) {
            involved |= attack.from;
        }
        return involved;
    }
    return kingAttacks(kingOfChild(task).first()) | task.start.kingAttackers(task.child());
}

} // namespace rookling::quiz
