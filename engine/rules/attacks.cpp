#include "rules/attacks.h"

namespace rookling::tables {
namespace {

struct Step {
    int files;
    int ranks;
};

constexpr std::array<Step, 8> kingSteps{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<Step, 8> knightSteps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
constexpr std::array<Step, 2> whitePawnCaptures{{{-1, 1}, {1, 1}}};
constexpr std::array<Step, 2> blackPawnCaptures{{{-1, -1}, {1, -1}}};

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

constexpr SquareSet bothWays(Square from, Step step)
{
    return ray(from, step, {}) | ray(from, {-step.files, -step.ranks}, {});
}

template <std::size_t Count> constexpr BySquare<SquareSet> leaps(const std::array<Step, Count>& steps)
{
    BySquare<SquareSet> table;
    for (const Square from : SquareSet::all()) {
        for (const Step step : steps) {
            table[from] |= ray(from, step, SquareSet::all());
        }
    }
    return table;
}

/// This works on plain bits, which compilers evaluate many times faster than they do a walk along the ray.
constexpr Slide makeSlide(Square from, Step step)
{
    const bool alongFile = step.files == 0;
    const SquareSet ends =
        alongFile ? SquareSet::rank(0) | SquareSet::rank(7) : SquareSet::file(0) | SquareSet::file(7);
    const std::uint64_t line = bothWays(from, step).bits();
    const std::uint64_t below = SquareSet(from).bits() - 1;
    Slide slide{line & ~ends.bits(), alongFile ? 0x0080402010080400ULL >> fileOf(from) : 0x0202020202020202ULL, {}};
    for (std::uint64_t blockers = slide.blocking;; blockers = (blockers - 1) & slide.blocking) {
        const std::uint64_t above = blockers & ~below;
        const std::uint64_t nearestBelow = std::uint64_t{1} << (63 - std::countl_zero((blockers & below) | 1));
        // The subtraction flips every bit from the nearest blocker below up to the nearest above.
        slide.reached[slide.indexOf(blockers)] = SquareSet(line & (above ^ (above - nearestBelow)));
        if (blockers == 0) {
            return slide;
        }
    }
}

template <typename Entry> constexpr BySquare<Entry> tableOf(Entry (*entryFor)(Square))
{
    BySquare<Entry> table;
    for (const Square from : SquareSet::all()) {
        table[from] = entryFor(from);
    }
    return table;
}

constexpr Slides slidesFrom(Square from)
{
    return {makeSlide(from, {1, 1}), makeSlide(from, {1, -1}), makeSlide(from, {1, 0}), makeSlide(from, {0, 1})};
}

constexpr BySquare<Slides> allSlides = tableOf(slidesFrom);

constexpr const Slides* addressOfSlides(Square from)
{
    return &allSlides[from];
}

constexpr Lines linesFrom(Square from)
{
    return {bothWays(from, {1, 1}) | bothWays(from, {1, -1}), bothWays(from, {1, 0}) | bothWays(from, {0, 1})};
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

constinit const BySquare<const Slides*> slides = tableOf(addressOfSlides);
constinit const BySquare<Lines> lines = tableOf(linesFrom);
constinit const ByColor<BySquare<SquareSet>> pawn{{leaps(whitePawnCaptures), leaps(blackPawnCaptures)}};
constinit const BySquare<SquareSet> knight = leaps(knightSteps);
constinit const BySquare<SquareSet> king = leaps(kingSteps);
constinit const BySquare<BySquare<SquareSet>> between = makeBetween();

} // namespace rookling::tables
