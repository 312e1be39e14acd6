#include "tasks/playground.h"

#include "rules/attacks.h"
#include "rules/random.h"
#include "rules/setup.h"
#include "tasks/quiz.h"
#include "tasks/solo.h"

#include <algorithm>

namespace rookling::playground {
namespace {

constexpr std::array<int, highestLevel> sizes{4, 5, 5, 5, 6, 6, 7, 7, 8, 8};
/// The level at which each kind begins.
constexpr EnumArray<Kind, int, 7> firstLevels{{1, 1, 1, 3, 3, 4, 6}};

/// One try at a task. Each kind is laid out so that it is likely to work, and is then checked.
class Maker {
public:
    Maker(int level, Random& random, const Taught& taught) : m_level(level), m_random(random), m_taught(taught)
    {
        m_task.size = sizes.at(static_cast<std::size_t>(level - 1));
    }

    std::optional<Task> make(Kind kind)
    {
        constexpr EnumArray<Kind, Goal, 7> goals{{Goal::CollectStars, Goal::CaptureAll, Goal::TapAttacked,
                                                  Goal::CollectStars, Goal::TapEndangered, Goal::PlaceCheck,
                                                  Goal::PlaceMate}};
        constexpr EnumArray<Kind, bool (Maker::*)(), 7> layOut{{&Maker::fetch, &Maker::chain, &Maker::tapAttacked,
                                                                &Maker::safePath, &Maker::whoIsInDanger,
                                                                &Maker::placeCheck, &Maker::placeMate}};
        m_task.goal = goals[kind];
        m_task.rules = rulesFor(m_task.goal);
        const bool works =
            (this->*layOut[kind])() && !findProblem(m_task.start, m_task.rules) && findFlaw(m_task).empty();
        return works ? std::optional(m_task) : std::nullopt;
    }

private:
    SquareSet vacant() const { return m_task.area() - m_task.start.occupied() - m_task.walls - m_task.stars; }

    /// `squares` must not be empty.
    Square anyOf(SquareSet squares)
    {
        for (std::size_t skip = m_random.below(static_cast<std::size_t>(squares.size())); skip > 0; --skip) {
            squares -= squares.first();
        }
        return squares.first();
    }

    PieceType anyTypeBut(std::initializer_list<PieceType> unwanted)
    {
        std::vector<PieceType> types = m_taught.pieces;
        std::erase_if(types, [unwanted](PieceType each) { return std::ranges::count(unwanted, each) > 0; });
        return types.empty() ? PieceType::Rook : m_random.pick(types);
    }

    /// A pawn could not come back for what it has passed.
    PieceType anyWalker() { return anyTypeBut({PieceType::Pawn}); }

    void putAny(Color color, Square square)
    {
        const bool suitsAPawn = rankOf(square) > 0 && rankOf(square) < m_task.size - 1;
        m_task.start.put(square,
                         {color, anyTypeBut({PieceType::King, suitsAPawn ? PieceType::King : PieceType::Pawn})});
    }

    void scatter(Color color, int count)
    {
        for (; count > 0; --count) {
            putAny(color, anyOf(vacant()));
        }
    }

    Square putOwn(PieceType type)
    {
        const Square square = anyOf(vacant());
        m_task.start.put(square, {Color::White, type});
        return square;
    }

    SquareSet reachFrom(Square square, PieceType type) const
    {
        return attacksOf({Color::White, type}, square, m_task.start.occupied() | m_task.walls) & vacant();
    }

    bool hasParBetween(int least, int most)
    {
        const auto way = solo::shortestWay(m_task, {m_task.start, m_task.stars});
        m_task.par = way ? static_cast<int>(way->size()) : 0;
        return m_task.par >= least && m_task.par <= most;
    }

    /// The stars lie along a walk, which from level 4 on has steps between them.
    bool fetch()
    {
        for (int walls = m_level / 2; walls > 0; --walls) {
            m_task.walls |= anyOf(vacant());
        }
        const PieceType type = anyWalker();
        const int stars = m_level == 1 ? 1 : 2 + m_level / 5;
        const int steps = stars + (m_level - 1) / 3;
        Square here = putOwn(type);
        for (int left = steps; left > 0 && reachFrom(here, type).any(); --left) {
            here = anyOf(reachFrom(here, type));
            const int missing = stars - m_task.stars.size();
            m_task.stars |= left == missing || (missing > 1 && m_random.percent(60)) ? SquareSet(here) : SquareSet();
        }
        return m_task.stars.size() == stars && hasParBetween(steps - 1, steps) && m_task.par >= stars;
    }

    /// Every move captures, and none lands where it could be captured.
    bool chain()
    {
        const PieceType type = anyWalker();
        m_task.enemiesSleep = !m_taught.danger;
        m_task.par = 2 + m_level / 3;
        std::vector<Move> way;
        Square here = putOwn(type);
        while (std::ssize(way) < m_task.par && reachFrom(here, type).any()) {
            way.emplace_back(here, anyOf(reachFrom(here, type)));
            here = way.back().to();
            putAny(Color::Black, here);
        }
        solo::State state{m_task.start, {}};
        for (const Move move : way) {
            if (!solo::moves(m_task, state.position).contains(move)) {
                return false;
            }
            state = state.after(move);
            if (!m_task.enemiesSleep && state.position.attackers(move.to(), Color::Black).any()) {
                return false;
            }
        }
        return std::ssize(way) == m_task.par;
    }

    bool tapAttacked()
    {
        m_task.squares = putOwn(anyWalker());
        const int enemies = 2 + (m_level + 1) / 2;
        scatter(Color::Black, enemies);
        scatter(Color::White, m_level / 4);
        const int attacked = quiz::rightSquares(m_task).size();
        return attacked >= 1 + m_level / 5 && attacked < enemies;
    }

    /// The guards must matter: without them there would be a shorter way.
    bool safePath()
    {
        scatter(Color::Black, 1 + m_level / 4);
        const SquareSet safe = vacant() - solo::guardedSquares(m_task, m_task.start);
        if (!safe.hasSeveral()) {
            return false;
        }
        const Square from = anyOf(safe);
        m_task.start.put(from, {Color::White, anyWalker()});
        m_task.stars = anyOf(safe - from);
        m_task.showsGuarded = m_level <= 6;
        if (!hasParBetween(2 + m_level / 7, 3 + m_level / 4)) {
            return false;
        }
        const SquareSet guarded = solo::guardedSquares(m_task, m_task.start);
        return (reachFrom(from, m_task.start.typeAt(from)) & guarded).any();
    }

    /// Just one of her pieces is attacked at all, so there is nothing to count.
    bool whoIsInDanger()
    {
        scatter(Color::White, 2 + m_level / 3);
        scatter(Color::Black, 1 + m_level / 4);
        SquareSet attacked;
        for (const Square own : m_task.start.pieces(Color::White)) {
            attacked |= m_task.start.attackers(own, Color::Black).any() ? SquareSet(own) : SquareSet();
        }
        return attacked.size() == 1 && attacked == quiz::rightSquares(m_task);
    }

    bool placeCheck()
    {
        m_task.start.put(anyOf(vacant()), {Color::Black, PieceType::King});
        scatter(Color::Black, m_level / 2);
        m_task.piece = Piece{Color::White, anyTypeBut({PieceType::Pawn, PieceType::King})};
        return true;
    }

    /// The king stands at an edge that a whole board has too, with all his neighbours in view, so the mate is a real
    /// one.
    bool placeMate()
    {
        const auto along = static_cast<int>(m_random.below(static_cast<std::size_t>(m_task.size - 1)));
        const auto aside = std::clamp(along + static_cast<int>(m_random.below(3)) - 1, 0, m_task.size - 1);
        const bool onRank = m_random.percent(50);
        m_task.start.put(onRank ? squareAt(along, 0) : squareAt(0, along), {Color::Black, PieceType::King});
        m_task.start.put(onRank ? squareAt(aside, 2) : squareAt(2, aside), {Color::White, PieceType::King});
        scatter(Color::Black, (m_level - 4) / 2);
        scatter(Color::White, 1);
        m_task.piece = Piece{Color::White, anyTypeBut({PieceType::Pawn, PieceType::King})};
        return m_task.start.kingAttackers(Color::White).empty();
    }

    int m_level;
    Random& m_random;
    const Taught& m_taught;
    Task m_task;
};

} // namespace

Made make(int level, std::uint64_t seed, const Taught& taught)
{
    constexpr int triesOfAKind = 300;
    const EnumArray<Kind, bool, 7> known{{true, true, true, taught.danger, taught.danger, taught.check, taught.mate}};
    std::vector<Kind> kinds;
    for (std::size_t index = 0; index < known.values.size(); ++index) {
        if (const auto kind = static_cast<Kind>(index); known[kind] && level >= firstLevels[kind]) {
            kinds.push_back(kind);
        }
    }
    // A kind may not work with the few pieces that she knows. Fetching always does.
    for (Random random(seed * highestLevel + static_cast<std::uint64_t>(level));;) {
        const Kind kind = random.pick(kinds);
        for (int tries = 0; tries < triesOfAKind; ++tries) {
            if (std::optional<Task> task = Maker(level, random, taught).make(kind)) {
                return {kind, std::move(*task)};
            }
        }
    }
}

void Standing::note(bool succeeded)
{
    const int gain = hasMissed ? 1 : 3;
    points = std::clamp(points + (succeeded ? gain : -7), 0, mostPoints);
    hasMissed = hasMissed || !succeeded;
}

} // namespace rookling::playground
