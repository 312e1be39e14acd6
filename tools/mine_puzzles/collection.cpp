#include "collection.h"

#include "grading.h"
#include "rules/legal_moves.h"
#include "rules/random.h"
#include "rules/setup.h"
#include "tasks/duel.h"
#include "tasks/material.h"

namespace rookling::miner {
namespace {

constexpr int fewestPieces = 6;
constexpr int mostPieces = 22;
constexpr std::size_t thinnedCopies = 8;
constexpr int furthestBehind = -6;

/// The pieces and the turn, with no right to castle or capture en passant.
Position withoutHistory(Position position)
{
    position.setCastlingRooks({});
    position.setEnPassant(std::nullopt);
    position.setHalfmoveClock(0);
    position.setMoveNumber(1);
    return position;
}

/// Equal for positions that differ only by colour or by a mirror.
std::uint64_t likenessOf(const Position& position)
{
    const Color us = position.sideToMove();
    Position turned;
    Position mirrored;
    for (const Square square : position.occupied()) {
        const Piece piece{position.pieces(us).contains(square) ? Color::White : Color::Black, position.typeAt(square)};
        turned.put(relativeTo(us, square), piece);
        mirrored.put(squareAt(7 - fileOf(square), relativeRank(us, square)), piece);
    }
    return std::min(turned.hash(), mirrored.hash());
}

Position thinned(Position position, Random& random)
{
    for (const Square square : position.occupied() - position.pieces(PieceType::King)) {
        if (random.percent(35)) {
            position.remove(square);
        }
    }
    return position;
}

bool isCalm(const Position& position)
{
    return !findProblem(position, {}) && !isInCheck(position, {}) && !outcomeOf(position, {}) &&
           pointLead(position, position.sideToMove()) >= furthestBehind &&
           position.pieces(Color::White, PieceType::Queen).size() <= 1 &&
           position.pieces(Color::Black, PieceType::Queen).size() <= 1;
}

PieceType heroOf(const Puzzle& puzzle)
{
    return puzzle.task.start.typeAt(puzzle.key.from());
}

/// Keeps one kind of piece from starring in more than half of a set.
bool addsVariety(const std::vector<Puzzle>& found, const Puzzle& puzzle, std::size_t wanted)
{
    const auto alike = std::count_if(found.begin(), found.end(), [&](const Puzzle& other) {
        return heroOf(other) == heroOf(puzzle) && other.task.par == puzzle.task.par;
    });
    return static_cast<std::size_t>(alike) * 2 < wanted;
}

} // namespace

void Collection::keep(const Theme& theme, const Task& task)
{
    m_seen.insert(likenessOf(task.start));
    m_found[&theme].push_back({task, duel::bestMove(task, task.start, task.par).value_or(Move{})});
}

void Collection::search(const Game& game)
{
    std::vector<Position> played;
    played.reserve(game.moves().size());
    for (int ply = 0; ply < game.plyCount(); ++ply) {
        played.push_back(withoutHistory(game.positionAt(ply)));
    }
    m_random.shuffle(played);
    // Clean pins and skewers are rare on a crowded board, so thinned-out copies are tried after the game itself.
    std::vector<Scene> scenes;
    for (std::size_t copy = 0; copy <= thinnedCopies; ++copy) {
        for (const Position& original : played) {
            const Position position = copy == 0 ? original : thinned(original, m_random);
            if (position.occupied().size() <= mostPieces + 2 && isCalm(position)) {
                scenes.emplace_back(position);
            }
        }
    }
    for (const Theme& theme : themes()) {
        for (Scene& scene : scenes) {
            if (puzzles(theme).size() >= theme.wanted || offer(theme, scene)) {
                break;
            }
        }
    }
}

bool Collection::isFull()
{
    return std::all_of(themes().begin(), themes().end(),
                       [this](const Theme& theme) { return puzzles(theme).size() >= theme.wanted; });
}

bool Collection::offer(const Theme& theme, Scene& scene)
{
    const std::optional<Puzzle> raw = theme.find(scene);
    std::vector<Puzzle>& found = m_found[&theme];
    if (!raw || !addsVariety(found, *raw, theme.wanted)) {
        return false;
    }
    const int pieces = fewestPieces + static_cast<int>(m_random.below(mostPieces - fewestPieces + 1));
    const Puzzle puzzle = simplified(theme, *raw, pieces);
    if (puzzle.task.start.occupied().size() > mostPieces || !m_seen.insert(likenessOf(puzzle.task.start)).second ||
        !isFair(puzzle.task)) {
        return false;
    }
    found.push_back(puzzle);
    return true;
}

/// Lifts idle pieces off until `pieces` are left, finding the puzzle again each time.
Puzzle Collection::simplified(const Theme& theme, Puzzle puzzle, int pieces)
{
    std::vector<Square> squares;
    for (const Square square : puzzle.task.start.occupied() - puzzle.task.start.pieces(PieceType::King)) {
        squares.push_back(square);
    }
    m_random.shuffle(squares);
    for (const Square square : squares) {
        Position smaller = puzzle.task.start;
        if (smaller.occupied().size() <= pieces) {
            break;
        }
        smaller.remove(square);
        Scene scene(smaller);
        const std::optional<Puzzle> same = isCalm(smaller) ? theme.find(scene) : std::nullopt;
        if (same && same->key == puzzle.key && same->task.par == puzzle.task.par) {
            puzzle = *same;
        }
    }
    return puzzle;
}

} // namespace rookling::miner
