#include "help/exchange.h"
#include "themes.h"

namespace rookling::miner {
namespace {

template <int par> std::optional<Puzzle> findMate(Scene& scene)
{
    return scene.mate() && scene.mate()->task.par == par ? scene.mate() : std::nullopt;
}

std::optional<Puzzle> findSacrifice(Scene& scene)
{
    const std::optional<Puzzle>& mate = scene.mate();
    if (!mate || mate->task.par == 1) {
        return std::nullopt;
    }
    std::vector<Move> line = lineOf(mate->task);
    line.resize(2);
    return line[1].to() == mate->key.to() && hasSacrifice(scene.position(), line)
               ? std::optional(Puzzle{mate->task, mate->key,
                                      mate->task.par == 2 ? "" : "Give a piece away, and checkmate in three moves!"})
               : std::nullopt;
}

std::optional<Puzzle> findDoubleCheck(Scene& scene)
{
    const std::vector<Move> checks = keysFor(scene.position(), Tactic::Kind::DoubleCheck);
    if (checks.empty()) {
        return std::nullopt;
    }
    std::optional<Puzzle> puzzle = scene.mate();
    if (const std::optional<Win> win = puzzle ? std::nullopt : winAmong(scene.position(), checks)) {
        puzzle = win->puzzle;
        puzzle->prompt = "Check with two pieces at once, then capture!";
    }
    return puzzle && std::ranges::count(checks, puzzle->key) > 0 ? puzzle : std::nullopt;
}

std::optional<Puzzle> findStalemateTrap(Scene& scene)
{
    const auto stalemates = [&](Move move) {
        return outcomeOf(scene.position().after(move), standard) == Outcome{Ending::Stalemate};
    };
    return movesThat(scene.position(), stalemates).size() >= 2
               ? withFewSolutions(taskOf(Goal::Mate, scene.position(), 1), 2)
               : std::nullopt;
}

std::optional<Puzzle> findFreePiece(Scene& scene)
{
    const Position& position = scene.position();
    const std::vector<Move> captures = movesThat(position, [&](Move move) { return takesFreePiece(position, move); });
    return captures.size() == 1 ? winBy(position, captures.front(), 1) : std::nullopt;
}

/// Whether the tactic is the one that its set's prompt describes.
bool fitsPrompt(const Position& position, const std::vector<Move>& line, const Tactic& tactic)
{
    using enum Tactic::Kind;
    const Move key = line.front();
    const Move last = line.back();
    if (!position.after(key).after(line[1]).capturedBy(last) || last.promotion()) {
        return false;
    }
    const bool captures = position.capturedBy(key).has_value();
    const bool isPlain = findTactic(position, standard, key, tactic.kind) && !captures;
    switch (tactic.kind) {
    case Fork: return isPlain && last.from() == tactic.attacker;
    case Pin: return isPlain && position.typeAt(tactic.second) == PieceType::King && last.to() == tactic.target;
    case Skewer: return isPlain && position.typeAt(tactic.target) >= PieceType::Queen && last.to() == tactic.second;
    case DiscoveredAttack: return isPlain && (last.from() == tactic.attacker || last.from() == tactic.second);
    case RemovesDefender: return position.attackers(last.to(), opposite(position.sideToMove())) == key.to();
    case TrapsPiece: return !captures;
    default: return true;
    }
}

template <Tactic::Kind kind> std::optional<Puzzle> findWinBy(Scene& scene)
{
    // With a piece simply there to take, she would not look for a trick.
    const Position& position = scene.position();
    if (std::ranges::any_of(winningCaptures(position, standard),
                            [&](Move move) { return exchangeValue(position, standard, move) >= 2; })) {
        return std::nullopt;
    }
    const std::optional<Win> win = winAmong(position, keysFor(position, kind));
    return win && win->combination.tactic && win->combination.tactic->kind == kind && win->combination.tacticPly == 0 &&
                   fitsPrompt(scene.position(), win->combination.line, *win->combination.tactic)
               ? std::optional(win->puzzle)
               : std::nullopt;
}

/// They have just captured. She could take back, and does so only after a check or a capture elsewhere.
std::optional<Puzzle> findInBetweenMove(Scene& scene)
{
    const std::optional<PlayedMove>& last = scene.leadIn();
    if (!last || !last->before.capturedBy(last->move) ||
        legalMovesOnto(scene.position(), standard, last->move.to()).empty()) {
        return std::nullopt;
    }
    const Position& position = scene.position();
    const auto interrupts = [&](Move move) {
        return move.to() != last->move.to() && (position.capturedBy(move) || isInCheck(position.after(move), standard));
    };
    const std::optional<Win> win = winAmong(position, movesThat(position, interrupts));
    return win && win->combination.line[1].to() != last->move.to() && win->combination.line[2].to() == last->move.to()
               ? scene.withLeadIn(win->puzzle)
               : std::nullopt;
}

constexpr std::array attacking{
    Theme{"double-check-puzzles", 40, findDoubleCheck, Source::Attack},
    Theme{"mate-by-sacrifice", 60, findSacrifice, Source::Attack},
    Theme{"mate-in-three", 160, findMate<3>, Source::Attack},
    Theme{"mate-in-two", 480, findMate<2>, Source::Attack},
    Theme{"mate-in-one", 720, findMate<1>, Source::Attack},
    Theme{"in-between-move", 60, findInBetweenMove},
    Theme{"trap-a-piece", 25, findWinBy<Tactic::Kind::TrapsPiece>, Source::Thinned},
    Theme{"lure-the-guard", 26, findWinBy<Tactic::Kind::LuresDefender>, Source::Thinned},
    Theme{"fork", 337, findWinBy<Tactic::Kind::Fork>},
    Theme{"pin", 113, findWinBy<Tactic::Kind::Pin>, Source::Thinned},
    Theme{"skewer", 114, findWinBy<Tactic::Kind::Skewer>, Source::Thinned},
    Theme{"discovery", 102, findWinBy<Tactic::Kind::DiscoveredAttack>, Source::Thinned},
    Theme{"take-the-guard", 90, findWinBy<Tactic::Kind::RemovesDefender>},
    Theme{"free-piece", 380, findFreePiece},
    Theme{"avoid-stalemate", 60, findStalemateTrap, Source::Ending},
};

} // namespace

std::span<const Theme> attackingThemes()
{
    return attacking;
}

} // namespace rookling::miner
