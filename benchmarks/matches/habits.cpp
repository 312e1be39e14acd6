#include "habits.h"

#include "computer/geometry.h"
#include "computer/player.h"
#include "content/friends.h"
#include "content/variants.h"
#include "finishing/method.h"
#include "help/exchange.h"
#include "help/king_safety.h"
#include "players.h"
#include "rules/legal_moves.h"
#include "rules/random.h"

namespace rookling::matches {
namespace {

/// Whether a friend's move shows the habit.
using Verdict = std::function<bool(Move)>;
/// Empty unless the game's position puts the habit to the test.
using Trial = std::function<Verdict(const Game&)>;

/// One capture wins material, of an unguarded piece that is no pawn. `counts` accepts it, and a search
/// finds nothing better.
Trial freePiece(const std::function<bool(PieceType, int distance)>& counts)
{
    return [counts](const Game& game) -> Verdict {
        const Position& position = game.position();
        const std::vector<Move> captures = winningCaptures(position, game.rules());
        if (captures.size() != 1 || isInCheck(position, game.rules()) || findWinAtOnce(position, game.rules())) {
            return {};
        }
        const Move capture = captures.front();
        const PieceType prize = position.capturedBy(capture)->type;
        if (prize == PieceType::Pawn || exchangeValue(position, game.rules(), capture) != pointValue(prize) ||
            !counts(prize, stepsBetween(capture.from(), capture.to())) ||
            search(game, allCandidates(game), {10'000}, StopFlag()).move != capture) {
            return {};
        }
        return [capture](Move move) { return move == capture; };
    };
}

bool offersAPiece(const Position& position)
{
    return std::ranges::any_of(winningCaptures(position, {}),
                               [&](Move capture) { return exchangeValue(position, {}, capture) >= 3; });
}

/// One piece is under threat, a search saves it, and there is nothing to take instead. After the move, three points can
/// still be won.
Verdict leavesAPiece(const Game& game)
{
    const Position position = game.position();
    if (isInCheck(position, game.rules()) || !winningCaptures(position, game.rules()).empty() ||
        threatsAgainst(position, game.rules(), position.sideToMove()).size() != 1 ||
        !offersAPiece(position.afterPass()) ||
        offersAPiece(position.after(search(game, allCandidates(game), {10'000}, StopFlag()).move))) {
        return {};
    }
    return [position](Move move) { return offersAPiece(position.after(move)); };
}

bool matesWithin(const Game& game, std::vector<Candidate> candidates, int moves)
{
    const Centipawns score = search(game, std::move(candidates), {20'000, 2 * moves - 1}, StopFlag()).score;
    return isWin(score) && pliesToEnd(score) <= 2 * moves - 1;
}

Trial mateIn(int moves)
{
    return [moves](const Game& game) -> Verdict {
        if (!matesWithin(game, allCandidates(game), moves) || matesWithin(game, allCandidates(game), moves - 1)) {
            return {};
        }
        return [game, moves](Move move) { return matesWithin(game, {{move}}, moves); };
    };
}

using Percents = std::vector<int>;

/// Each position comes from its own game of random moves, while the sides are within five points. Every level gets it.
Percents inPositions(const Trial& trial, int trials, Random& random)
{
    Percents shown(strongestLevel());
    for (int done = 0; done < trials;) {
        Game game;
        for (int ply = 0; ply < 80 && !game.isOver(); ++ply) {
            const bool isFair = ply >= 30 && std::abs(pointLead(game.position(), Color::White)) <= 5;
            if (const Verdict verdict = isFair ? trial(game) : Verdict()) {
                for (int level = weakestLevel; level <= strongestLevel(); ++level) {
                    shown[level - 1] +=
                        verdict(*chooseMove(game, strengthOf(level), random.next(), StopFlag())) ? 100 : 0;
                }
                ++done;
                break;
            }
            game.play(random.pick(game.legalMoves()));
        }
    }
    for (int& each : shown) {
        each /= trials;
    }
    return shown;
}

Game playedBy(Game game, const ByColor<int>& levels, int plies, Random& random)
{
    const ByColor<std::uint64_t> seeds{{random.next(), random.next()}};
    while (!game.isOver() && game.plyCount() < plies) {
        const Color mover = game.position().sideToMove();
        game.play(*chooseMove(game, strengthOf(levels[mover]), seeds[mover], StopFlag()));
    }
    return game;
}

Percents upToLevel(int lastLevel, int trials, const std::function<bool(int level)>& happens)
{
    Percents percents;
    for (int level = weakestLevel; level <= lastLevel; ++level) {
        int times = 0;
        for (int trial = 0; trial < trials; ++trial) {
            times += happens(level) ? 1 : 0;
        }
        percents.push_back(100 * times / trials);
    }
    return percents;
}

} // namespace

QStringList measureHabits(int trials, std::uint64_t seed)
{
    QStringList lines;
    const auto add = [&lines](const QString& habit, const Percents& percents) {
        QString line = habit.leftJustified(32);
        for (const int percent : percents) {
            line += QString("%1%").arg(percent, 4);
        }
        lines << line;
    };
    Random random(seed);
    const auto addTaking = [&](const QString& habit, const std::function<bool(PieceType, int)>& counts) {
        add(habit, inPositions(freePiece(counts), trials, random));
    };
    addTaking("Takes a free piece", [](PieceType, int) { return true; });
    addTaking("Takes a free queen", [](PieceType prize, int) { return prize == PieceType::Queen; });
    addTaking("Takes a free piece nearby", [](PieceType, int distance) { return distance <= 2; });
    addTaking("Takes a free piece far away", [](PieceType, int distance) { return distance >= 4; });
    add("Leaves a piece under threat", inPositions(leavesAPiece, trials, random));
    add("Answers 1.e4 with e5", upToLevel(strongestLevel(), trials, [&](int level) {
            Game game;
            game.play({Square::E2, Square::E4});
            return playedBy(game, {{level, level}}, 2, random).moveAt(1) == Move(Square::E7, Square::E5);
        }));
    add("Passes 100 moves against itself", upToLevel(2, trials, [&](int level) {
            return !playedBy(Game(), {{level, level}}, 200, random).isOver();
        }));

    const int slowTrials = (trials + 4) / 5;
    add("Finds a mate in two", inPositions(mateIn(2), slowTrials, random));
    add("Finds a mate in three", inPositions(mateIn(3), slowTrials, random));
    add("Mates with a rook in 50 moves", upToLevel(4, slowTrials, [&](int level) {
            const Game start(variedStart(findVariant("mate-rook")->start, random.next()));
            return playedBy(start, {{level, 4}}, 100, random).outcome().value_or(Outcome()).winner.has_value();
        }));
    return lines;
}

} // namespace rookling::matches
