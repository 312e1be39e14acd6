#include "coach/words/praise_remarks.h"

#include "coach/words/ending_remarks.h"
#include "coach/words/exercise_remarks.h"
#include "help/combination.h"
#include "rules/legal_moves.h"
#include "tasks/material.h"
#include "tasks/quiz.h"

namespace rookling {

Remark PraiseRemarks::praise(const Solving& solving, int turn)
{
    Remark remark = deed(solving);
    remark.mood = Mood::Cheering;
    if (remark.title.isEmpty()) {
        const QStringList cheers{tr("Well done!"), tr("You did it!"), tr("Good thinking!"), tr("Hooray!"),
                                 tr("Wonderful!")};
        remark.title = cheers[turn % cheers.size()];
    }
    if (solving.hasPar && std::ssize(solving.moves) > solving.task.par) {
        remark.text = ExerciseRemarks::shorterWay();
    }
    return remark;
}

Remark PraiseRemarks::deed(const Solving& solving)
{
    const Task& task = solving.task;
    switch (task.activity()) {
    case Activity::Solo: return {{}, solving.hasPar ? walk(solving) : QString()};
    case Activity::Tap:
        return {.text = tap(task.goal),
                .marks = {.framed = task.goal == Goal::PlaceCheck ? SquareSet() : quiz::rightSquares(task)}};
    case Activity::Question: {
        const Remark fact = ExerciseRemarks::reason(task);
        return {.text = fact.spoken(), .marks = fact.marks};
    }
    case Activity::Duel: break;
    }
    const PlayedMove& last = solving.moves.back();
    const Position end = last.before.after(last.move);
    if (isInCheck(end, task.rules) && countLegalMoves(end, task.rules) == 0) {
        const ByPieceType<QString> words{{tr("Your little pawn gave checkmate."),
                                          tr("Your knight jumped in, and the king has no way out."),
                                          tr("Your bishop gives check, and the king has no way out."),
                                          tr("Your rook gives check, and the king has no way out."),
                                          tr("Your queen gives check, and the king has no way out.")}};
        return {tr("Checkmate!"), words[end.typeAt(end.kingAttackers(end.sideToMove()).first())], Mood::Cheering,
                EndingRemarks::cage(end)};
    }
    return task.goal == Goal::WinPoints ? gain(solving) : Remark{{}, duel(task, last)};
}

QString PraiseRemarks::walk(const Solving& solving)
{
    if (solving.task.goal == Goal::CaptureAll) {
        return solving.moves.size() == 1 ? tr("You captured it in one move.")
                                         : tr("You captured them all, by the shortest way.");
    }
    if (!solving.task.enemiesSleep && solving.task.start.pieces(opposite(solving.task.child())).any()) {
        return tr("You kept off every guarded square.");
    }
    return tr("You found the shortest way.");
}

QString PraiseRemarks::duel(const Task& task, const PlayedMove& last)
{
    const Position end = last.before.after(last.move);
    if (const SquareSet checkers = last.before.kingAttackers(task.child()); checkers.any() && task.par == 1) {
        if (checkers.contains(last.move.captureSquare())) {
            return tr("You captured the piece that gave check.");
        }
        return last.before.king(task.child()) == last.move.from() ? tr("Your king stepped out of check.")
                                                                  : tr("You blocked the check.");
    }
    switch (task.goal) {
    case Goal::GiveCheck: return tr("You attacked the king. That is check!");
    case Goal::Save:
        // A check only puts the danger off.
        return !isInCheck(end, task.rules) && threatsAgainst(end, task.rules, task.child()).empty()
                   ? tr("You saw the danger, and now your pieces are safe.")
                   : tr("You saw the danger, and struck first.");
    case Goal::Protect: return tr("You brought a friend to guard your piece.");
    case Goal::Castle: return tr("You castled. King and rook moved together!");
    case Goal::EnPassant: return tr("You caught the pawn as it rushed past.");
    case Goal::Promote: return tr("Your pawn is a queen now.");
    case Goal::StopMate: return tr("You saw the checkmate coming, and stopped it.");
    case Goal::CatchPawn: return tr("Your king is in the square, so he will catch the pawn.");
    case Goal::Oppose: return tr("Face to face! Now the other king cannot come forward.");
    case Goal::FollowLine:
        return std::find(task.line.begin(), task.line.end(), last.move) != task.line.end()
                   ? tr("You found the answer.")
                   : tr("You found your own way, and it works too.");
    case Goal::Draw: return tr("They cannot win now. You saved the game with a draw!");
    case Goal::PlayWritten: return tr("You read the move, and played it.");
    default:
        return relativeRank(task.child(), last.move.from()) == 0 && task.start.occupied().size() >= 26 &&
                       task.piece.value_or(Piece{}).type <= PieceType::Bishop
                   ? tr("Your piece is out, and ready to play.")
                   : tr("Your piece has reached a fine square.");
    }
}

Remark PraiseRemarks::gain(const Solving& solving)
{
    using enum Tactic::Kind;
    const auto about = [](const QString& text, Topic topic) { return Remark{.text = text, .topic = topic}; };
    const std::array named{
        std::pair{Fork, about(tr("A fork! You attacked two pieces at once."), Topic::Fork)},
        std::pair{Skewer, about(tr("A skewer! You won the piece behind."), Topic::Skewer)},
        std::pair{Pin, about(tr("A pin! That piece could not run away."), Topic::Pin)},
        std::pair{DiscoveredAttack,
                  about(tr("A discovered attack! One piece made way for another."), Topic::DiscoveredAttack)},
        std::pair{RemovesDefender, about(tr("You removed the guard, and won its friend."), Topic::RemoveDefender)},
        std::pair{TrapsPiece, about(tr("Trapped! That piece had nowhere to go."), Topic::Trapping)},
        std::pair{LuresDefender, about(tr("You lured the guard away, and won its friend."), Topic::Luring)},
        std::pair{DoubleCheck, about(tr("A double check! The king had to move."), Topic::DoubleCheck)}};
    const auto& [before, move] = solving.moves.front();
    const PlayedMove& last = solving.moves.back();
    if (const auto& taking = solving.task.leadIn; taking && taking->before.capturedBy(taking->move) &&
                                                  move.to() != taking->move.to() &&
                                                  before.attackers(taking->move.to(), before.sideToMove()).any()) {
        return about(tr("An in-between move! You did not hurry to take back, and it paid off."), Topic::InBetween);
    }
    std::optional<Combination> line;
    for (const Move reply : legalMoves(before.after(move), solving.task.rules)) {
        if (before.after(move).after(reply).repeats(last.before)) {
            line = combinationIn(before, solving.task.rules, {move, reply, last.move});
        }
    }
    std::optional<Remark> found;
    for (const auto& [kind, remark] : named) {
        const bool isInLine = line && line->tactic && line->tactic->kind == kind;
        if (solving.moves.size() > 1 && (isInLine || findTactic(before, solving.task.rules, move, kind)) &&
            (!found || remark.topic == solving.topic)) {
            found = remark;
        }
    }
    return found.value_or(Remark{.text = takesFreePiece(before, move) ? tr("You spotted the piece that nobody guarded.")
                                                                      : tr("You got more than you gave.")});
}

QString PraiseRemarks::tap(Goal goal)
{
    switch (goal) {
    case Goal::TapHome: return tr("You know where that piece starts.");
    case Goal::TapMostValuable: return tr("You found the piece that is worth the most.");
    case Goal::TapChecker: return tr("You found the piece that gives check.");
    case Goal::TapAttacked: return tr("You found every one.");
    case Goal::PlaceCheck: return tr("You attacked the king. That is check!");
    case Goal::PlaceMate: return tr("Checkmate! The king has no way out.");
    case Goal::TapPassed: return tr("No pawn can stop that one.");
    case Goal::TapEndangered: return tr("You spotted the danger.");
    default: return tr("You found it.");
    }
}

} // namespace rookling
