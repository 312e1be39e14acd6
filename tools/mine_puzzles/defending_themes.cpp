#include "help/exchange.h"
#include "tasks/draws.h"
#include "tasks/duel.h"
#include "themes.h"

namespace rookling::miner {
namespace {

/// It is no defence to grab a piece, or to put the threat off with a check. A trade may be one of the answers.
std::optional<Puzzle> realDefence(Goal goal, const Position& position, std::size_t mostSolutions)
{
    if (leadOf(position) < 0 || leadOf(position) > widestLead || !winningCaptures(position, standard).empty() ||
        canMateIn(position, 2)) {
        return std::nullopt;
    }
    const Task task = taskOf(goal, position, 1);
    const std::vector<Move> solutions = solutionsOf(task);
    const auto delays = [&](Move move) { return goal == Goal::Save && isInCheck(position.after(move), standard); };
    if (solutions.empty() || solutions.size() > mostSolutions || position.capturedBy(solutions.front()) ||
        std::ranges::any_of(solutions, delays)) {
        return std::nullopt;
    }
    return Puzzle{task, solutions.front()};
}

std::optional<Puzzle> findRescue(Scene& scene)
{
    const Position& position = scene.position();
    const SquareSet endangered = targetsOf(threatsAgainst(position, standard, position.sideToMove()));
    if (endangered.size() != 1 || position.typeAt(endangered.first()) == PieceType::Pawn ||
        !duel::bestMove(taskOf(Goal::WinPoints, position.afterPass(), 1, 1), position.afterPass(), 1)) {
        return std::nullopt;
    }
    return realDefence(Goal::Save, position, 4);
}

std::optional<Puzzle> findMateToStop(Scene& scene)
{
    return canMateIn(scene.position().afterPass(), 1) ? realDefence(Goal::StopMate, scene.position(), 8) : std::nullopt;
}

/// She gets the move before the mate.
std::optional<Puzzle> findMateInTime(Scene& scene)
{
    Scene turned(scene.position().afterPass());
    return findMateToStop(turned);
}

/// The move that she has just seen made the threat.
std::optional<Puzzle> findNewThreat(Scene& scene)
{
    const std::optional<PlayedMove>& last = scene.leadIn();
    if (!last || canMateIn(last->before, 1) || !winningCaptures(last->before, standard).empty()) {
        return std::nullopt;
    }
    const std::optional<Puzzle> mate = findMateToStop(scene);
    return scene.withLeadIn(mate ? mate : findRescue(scene));
}

std::optional<Puzzle> findTrickToStop(Scene& scene)
{
    const Position& position = scene.position();
    if (leadOf(position) < 0 || !threatsAgainst(position, standard, position.sideToMove()).empty() ||
        !winningCaptures(position, standard).empty()) {
        return std::nullopt;
    }
    const Position theirs = position.afterPass();
    std::optional<Win> win = winAmong(theirs, keysFor(theirs, Tactic::Kind::Fork));
    if (!win && !pinsBy(theirs.sideToMove(), theirs).empty()) {
        win = winAmong(theirs, keysFor(theirs, Tactic::Kind::TrapsPiece));
    }
    const std::optional<Tactic> trick = win ? win->combination.tactic : std::nullopt;
    if (!trick || (trick->kind != Tactic::Kind::Fork && trick->kind != Tactic::Kind::Pin)) {
        return std::nullopt;
    }
    std::optional<Puzzle> puzzle = realDefence(Goal::Save, position, legalMoves(position, standard).size() / 2);
    if (puzzle && trick->kind == Tactic::Kind::Pin) {
        puzzle->prompt = "They threaten to win a piece with a pin. Stop it!";
    }
    return puzzle;
}

std::optional<Puzzle> findPerpetualCheck(Scene& scene)
{
    const Position& position = scene.position();
    const auto holds = [&](Move move) {
        return isInCheck(position.after(move), standard) && draws::isForced(position.after(move), standard);
    };
    if (leadOf(position) > -3 || position.occupied().size() > 18 || movesThat(position, holds).size() != 1 ||
        canMateIn(position, 3)) {
        return std::nullopt;
    }
    return withFewSolutions(taskOf(Goal::Draw, position, 3), 1);
}

constexpr std::array defending{
    Theme{"hold-the-draw", 25, findPerpetualCheck, Source::Ending},
    Theme{"stop-the-trick", 24, findTrickToStop, Source::Thinned},
    Theme{"save-your-king", 113, findMateInTime, Source::Attack},
    Theme{"spot-the-threat", 130, findNewThreat},
    Theme{"save-your-piece", 270, findRescue},
};

} // namespace

std::span<const Theme> defendingThemes()
{
    return defending;
}

} // namespace rookling::miner
