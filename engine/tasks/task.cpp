#include "tasks/task.h"

#include "rules/legal_moves.h"
#include "rules/setup.h"
#include "tasks/quiz.h"

namespace rookling {
namespace {

/// Longer searches would keep the child waiting.
constexpr int longestDuel = 3;
constexpr int mostStars = 8;

std::string_view unless(bool sound, std::string_view flaw)
{
    return sound ? std::string_view() : flaw;
}

std::string_view findFlawInGoal(const Task& task)
{
    const Position& start = task.start;
    switch (task.goal) {
    case Goal::CollectStars: return unless(task.stars.any() && task.stars.size() <= mostStars, "needs 1 to 8 stars");
    case Goal::CaptureAll: return unless(start.pieces(opposite(task.child())).any(), "has nothing to capture");
    case Goal::CaptureChecker:
    case Goal::BlockCheck:
    case Goal::MoveKingAway:
    case Goal::EscapeCheck: return unless(isInCheck(start, task.rules), "does not begin in check");
    case Goal::WinPoints: return unless(task.points > 0, "needs points");
    case Goal::Protect:
        return unless(task.squares.size() == 1 && (task.squares & start.pieces(task.child())).any(),
                      "needs the square of one of the child's pieces");
    case Goal::Reach: return unless(task.piece && task.squares.any(), "needs a piece and squares");
    case Goal::AskCount:
        return unless(task.squares.size() == 1 && (task.squares & start.pieces(opposite(task.child()))).any(),
                      "needs the square of one of the other side's pieces");
    case Goal::CatchPawn:
    case Goal::AskCatch:
        return unless(start.occupied().size() == 3 && start.pieces(opposite(task.child()), PieceType::Pawn).any(),
                      "needs the kings and one enemy pawn");
    case Goal::PlaceCheck:
    case Goal::PlaceMate:
    case Goal::TapHome: return unless(task.piece.has_value(), "needs a piece");
    case Goal::AskAllowed: return unless(task.asked.has_value(), "needs a move");
    case Goal::PlayWritten:
    case Goal::AskWritten:
        return unless(task.asked && findLegalMove(start, task.rules, *task.asked) &&
                          countLegalMoves(start, task.rules) >= 3,
                      "needs a move that is one of three or more");
    case Goal::AskTrade:
        return unless(task.asked && findLegalMove(start, task.rules, *task.asked) && start.pieceAt(task.asked->to),
                      "needs a move that captures");
    default: return {};
    }
}

} // namespace

SquareSet Task::area() const
{
    SquareSet files;
    SquareSet ranks;
    for (int index = 0; index < size; ++index) {
        files |= SquareSet::file(index);
        ranks |= SquareSet::rank(index);
    }
    return files & ranks;
}

RuleSet rulesFor(Goal goal)
{
    const bool needsNoKings =
        activityOf(goal) == Activity::Solo ||
        (activityOf(goal) == Activity::Tap && goal != Goal::TapChecker && goal != Goal::PlaceMate);
    return {.kings = needsNoKings ? KingRule::Ordinary : KingRule::Check, .drawsByCounting = false};
}

void beginWithLeadIn(Task& task, Move move)
{
    task.leadIn = PlayedMove{task.start, move};
    task.start = normalized(task.start.after(move), task.rules);
}

Game openingGame(const Task& task)
{
    Game game(task.leadIn ? task.leadIn->before : task.start, task.rules);
    if (task.leadIn) {
        game.playOn(task.leadIn->move);
    }
    return game;
}

std::string_view findFlaw(const Task& task)
{
    const Activity activity = task.activity();
    if (task.par < 1 || (activity != Activity::Solo && task.par > (activity == Activity::Duel ? longestDuel : 1))) {
        return "has a par that its goal does not allow";
    }
    if ((task.walls & (task.stars | task.start.occupied())).any() || (task.stars & task.start.occupied()).any()) {
        return "has two things on one square";
    }
    if (task.size > 8 || ((task.walls | task.stars | task.start.occupied()) - task.area()).any()) {
        return "does not fit its board";
    }
    if (activity != Activity::Solo && (task.walls | task.stars).any()) {
        return "has stars or walls that its goal does not use";
    }
    if (activity == Activity::Duel && outcomeOf(task.start, task.rules)) {
        return "is over before it begins";
    }
    if (activity == Activity::Tap && quiz::rightSquares(task).empty()) {
        return "has no square to tap";
    }
    return findFlawInGoal(task);
}

} // namespace rookling
