#include "collection.h"

#include "computer/geometry.h"
#include "fairness.h"
#include "help/exchange.h"
#include "rules/setup.h"

namespace rookling::miner {
namespace {

constexpr int firstPly = 10;
constexpr std::ptrdiff_t scenesPerGame = 350;
constexpr std::size_t thinnedPerGame = 800;
constexpr std::size_t attacksPerGame = 2500;
constexpr std::size_t puzzlesPerGame = 5;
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

bool isCalm(const Position& position)
{
    return !findProblem(position, {}) && !isInCheck(position, {}) && !outcomeOf(position, {}) &&
           pointLead(position, position.sideToMove()) >= furthestBehind &&
           position.pieces(Color::White, PieceType::Queen).size() <= 1 &&
           position.pieces(Color::Black, PieceType::Queen).size() <= 1;
}

/// Keeps one kind of puzzle, with one kind of piece as its hero, from filling more than half of a set.
bool addsVariety(const SetFile& set, const Puzzle& puzzle)
{
    const auto kindOf = [](const Puzzle& each) {
        return std::tuple{each.task.goal, each.task.par, each.task.start.typeAt(each.key.from())};
    };
    const auto alike = std::ranges::count(set.added(), kindOf(puzzle), kindOf);
    return static_cast<std::size_t>(alike) * 2 < set.added().size() + set.room();
}

} // namespace

Collection::Collection(std::vector<SetFile> sets, std::uint64_t seed) : m_random(seed), m_sets(std::move(sets))
{
    for (const SetFile& set : m_sets) {
        for (const Task& task : set.tasks()) {
            m_seen.insert(likenessOf(task.start));
        }
    }
}

/// The game's own positions come first, and then those that another move would have led to.
std::vector<Scene> Collection::scenesOf(const Game& game)
{
    std::vector<Scene> played;
    std::vector<Scene> others;
    for (int ply = firstPly; ply < game.plyCount(); ++ply) {
        const Position before = withoutHistory(game.positionAt(ply));
        for (const Move move : legalMoves(before, standard)) {
            if (const Position after = before.after(move); !after.enPassant() && isCalm(after)) {
                (move == game.moveAt(ply) ? played : others)
                    .emplace_back(withoutHistory(after), PlayedMove{before, move});
            }
        }
    }
    m_random.shuffle(played);
    m_random.shuffle(others);
    std::copy_n(others.begin(), std::min(std::ssize(others), scenesPerGame), std::back_inserter(played));
    return played;
}

/// One of a few tries at a move that takes nothing and loses nothing. An attacking one goes towards the other king.
std::optional<Position> Collection::afterSafeMove(const Position& position, bool attacks)
{
    const MoveList moves = legalMoves(position, standard);
    const Square king = *position.king(opposite(position.sideToMove()));
    for (int tried = 0; tried < 12; ++tried) {
        const Move move = m_random.pick(moves);
        const PieceType type = position.typeAt(move.from());
        const bool suits =
            attacks ? type != PieceType::Pawn && stepsBetween(move.to(), king) < stepsBetween(move.from(), king)
                    : relativeRank(position.sideToMove(), move.to()) > 0;
        if (suits && type != PieceType::King && !position.capturedBy(move) &&
            exchangeValue(position, standard, move) >= 0) {
            if (const Position next = withoutHistory(position.after(move)); isCalm(next)) {
                return next;
            }
        }
    }
    return std::nullopt;
}

std::vector<Scene> Collection::attacksAfter(const std::vector<Scene>& scenes)
{
    constexpr int mostPlies = 8;
    std::vector<Scene> attacks;
    for (std::size_t tried = 0; tried < attacksPerGame && !scenes.empty(); ++tried) {
        std::optional<Position> position = scenes[tried % scenes.size()].position();
        for (int ply = 0; ply <= mostPlies && position; ++ply) {
            const bool isAttackers = ply % 2 == 0;
            if (isAttackers &&
                (matesByChecks(*position, 3) || !keysFor(*position, Tactic::Kind::DoubleCheck).empty())) {
                attacks.emplace_back(*position);
                break;
            }
            position = afterSafeMove(*position, isAttackers);
        }
    }
    return attacks;
}

std::vector<Scene> Collection::thinned(const std::vector<Scene>& scenes, const ByPieceType<int>& percentLifted)
{
    std::vector<Scene> copies;
    for (std::size_t tried = 0; tried < thinnedPerGame && !scenes.empty(); ++tried) {
        Position position = scenes[tried % scenes.size()].position();
        for (const Square square : position.occupied()) {
            if (m_random.percent(percentLifted[position.typeAt(square)])) {
                position.remove(square);
            }
        }
        if (isCalm(position) && std::abs(leadOf(position)) <= widestLead) {
            copies.emplace_back(position);
        }
    }
    return copies;
}

void Collection::search(const Game& game)
{
    const std::vector<Scene> own = scenesOf(game);
    EnumArray<Source, std::vector<Scene>, 4> scenes{
        {own, thinned(own, {{25, 45, 45, 40, 30, 0}}), attacksAfter(own), thinned(own, {{55, 85, 85, 75, 50, 0}})}};
    for (SetFile& set : m_sets) {
        std::vector<Move> keys;
        for (Scene& scene : scenes[set.theme().source]) {
            if (set.room() == 0 || keys.size() == puzzlesPerGame) {
                break;
            }
            offer(set, scene, keys);
        }
    }
}

bool Collection::isFull() const
{
    return std::ranges::all_of(m_sets, [](const SetFile& set) { return set.room() == 0; });
}

void Collection::offer(SetFile& set, Scene& scene, std::vector<Move>& keys)
{
    const std::optional<Puzzle> puzzle = set.theme().find(scene);
    if (!puzzle || !findFlaw(puzzle->task).empty() || !addsVariety(set, *puzzle) ||
        std::ranges::count(keys, puzzle->key.to(), &Move::to) > 0 ||
        !m_seen.insert(likenessOf(puzzle->task.start)).second) {
        return;
    }
    if (isFair(puzzle->task)) {
        set.add(*puzzle);
        keys.push_back(puzzle->key);
    }
}

} // namespace rookling::miner
