#include "rules/attacks.h"

namespace rookling::tables {
namespace {

struct Step {
    int files;
    int ranks;
};

constexpr std::array<Step, 8> kingSteps{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<Step, 8> knightSteps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Walks from `from` to the edge or the first blocker, which is included.
constexpr SquareSet ray(Square from, Step step, SquareSet blockers)
{
    SquareSet reached;
    int file = fileOf(from) + step.files;
    int rank = rankOf(from) + step.ranks;
    for (; isOnBoard(file, rank) && (reached & blockers).empty(); file += step.files, rank += step.ranks) {
        reached |= squareAt(file, rank);
    }
    return reached;
}

constexpr SquareSet bothWays(Square from, Step step, SquareSet blockers = {})
{
    return ray(from, step, blockers) | ray(from, {-step.files, -step.ranks}, blockers);
}

constexpr BySquare<SquareSet> leaps(const std::array<Step, 8>& steps)
{
    BySquare<SquareSet> table;
    for (const Square from : SquareSet::all()) {
        for (const Step step : steps) {
            table[from] |= ray(from, step, SquareSet::all());
        }
    }
    return table;
}

constexpr LineTable makeAttackedFiles()
{
    LineTable table{};
    for (std::size_t file = 0; file < 8; ++file) {
        for (std::size_t inner = 0; inner < 64; ++inner) {
            const SquareSet onRank = bothWays(squareAt(static_cast<int>(file), 0), {1, 0}, SquareSet(inner << 1));
            table[file][inner] = SquareSet(onRank.bits() * SquareSet::file(0).bits());
        }
    }
    return table;
}

constexpr LineTable makeAttackedRanks()
{
    LineTable table{};
    for (std::uint64_t inner = 0; inner < 64; ++inner) {
        SquareSet blockers;
        for (const Square bit : SquareSet(inner << 1)) {
            blockers |= squareAt(0, fileOf(bit));
        }
        const auto index = static_cast<std::size_t>((blockers.bits() * gatherByRank) >> 58);
        for (std::size_t rank = 0; rank < 8; ++rank) {
            table[rank][index] = bothWays(squareAt(0, static_cast<int>(rank)), {0, 1}, blockers);
        }
    }
    return table;
}

constexpr BySquare<Lines> makeLines()
{
    BySquare<Lines> table;
    for (const Square square : SquareSet::all()) {
        const SquareSet diagonal = bothWays(square, {1, 1});
        const SquareSet antiDiagonal = bothWays(square, {1, -1});
        table[square] = {diagonal, antiDiagonal, diagonal | antiDiagonal,
                         bothWays(square, {1, 0}) | bothWays(square, {0, 1})};
    }
    return table;
}

constexpr BySquare<BySquare<SquareSet>> makeBetween()
{
    BySquare<BySquare<SquareSet>> table;
    for (const Square from : SquareSet::all()) {
        for (const Step step : kingSteps) {
            for (const Square to : ray(from, step, {})) {
                table[from][to] = ray(from, step, to) - to;
            }
        }
    }
    return table;
}

} // namespace

constinit const LineTable attackedFiles = makeAttackedFiles();
constinit const LineTable attackedRanks = makeAttackedRanks();
constinit const BySquare<Lines> lines = makeLines();
constinit const BySquare<SquareSet> knight = leaps(knightSteps);
constinit const BySquare<SquareSet> king = leaps(kingSteps);
constinit const BySquare<BySquare<SquareSet>> between = makeBetween();

} // namespace rookling::tables
