#include "finishing.h"

#include "content/text.h"
#include "finishing/method.h"
#include "notation/fen.h"
#include "rules/random.h"

namespace rookling::matches {
namespace {

class FinishTally {
public:
    /// Plays on from a bare king. Where the method has no tip, the child plays as she did before.
    void playOut(Game game, Color child, const Player& defender, Random& random)
    {
        const QString start = toQString(toFen(game.position()));
        const std::uint64_t seed = random.next();
        int moves = 0;
        while (!game.isOver() && game.claims().empty()) {
            if (game.position().sideToMove() != child) {
                game.play(*defender(game, seed));
                continue;
            }
            const std::optional<FinishingTip> tip = finishingTip(game);
            game.play(tip ? random.pick(tip->moves) : *novice()(game, seed));
            m_fittingMoves += tip ? tip->moves.size() : 0;
            m_tips += tip ? 1U : 0U;
            ++moves;
        }
        ++m_games;
        if (game.outcome().value_or(Outcome()).winner == child) {
            m_movesToWin.push_back(moves);
        } else {
            m_lines << QString("Not won from %1: %2").arg(start, toQString(toFen(game.position())));
        }
    }

    int games() const { return m_games; }

    QStringList lines()
    {
        constexpr int target = 25;
        std::ranges::sort(m_movesToWin);
        const auto quick = std::ranges::count_if(m_movesToWin, [](int moves) { return moves <= target; });
        QString summary = QString("Won %1 of %2 games, %3 of them within %4 moves.")
                              .arg(m_movesToWin.size())
                              .arg(m_games)
                              .arg(quick)
                              .arg(target);
        if (!m_movesToWin.empty()) {
            summary += QString(" Median %1 moves, most %2. %3 moves fit a tip on average.")
                           .arg(m_movesToWin[m_movesToWin.size() / 2])
                           .arg(m_movesToWin.back())
                           .arg(static_cast<double>(m_fittingMoves) / static_cast<double>(m_tips), 0, 'f', 1);
        }
        return m_lines + QStringList{summary};
    }

private:
    int m_games = 0;
    std::vector<int> m_movesToWin;
    std::size_t m_tips = 0;
    std::size_t m_fittingMoves = 0;
    QStringList m_lines;
};

} // namespace

QStringList measureFinishing(int level, int games, std::uint64_t seed)
{
    const Player defender = computerFriend(level, std::nullopt);
    const Player grabber = novice();
    Random random(seed);
    FinishTally tally;
    int begun = 0;
    // A strong friend's king is never bared.
    for (; tally.games() < games && begun < 20 * games; ++begun) {
        const Color child = begun % 2 == 0 ? Color::White : Color::Black;
        const std::uint64_t gameSeed = random.next();
        Game game;
        const auto isBare = [&] { return !game.position().pieces(opposite(child)).hasSeveral(); };
        while (!game.isOver() && game.claims().empty() && !isBare()) {
            game.play(*(game.position().sideToMove() == child ? grabber : defender)(game, gameSeed));
        }
        if (isBare() && !game.isOver()) {
            tally.playOut(game, child, defender, random);
        }
    }
    return tally.lines()
           << QString("%1 more games ended before that, or with the last capture.").arg(begun - tally.games());
}

QStringList measurePractice(const Variant& practice, int level, int games, std::uint64_t seed)
{
    Random random(seed);
    FinishTally tally;
    while (tally.games() < games) {
        tally.playOut(Game(variedStart(practice.start, random.next()), practice.rules), practice.start.sideToMove(),
                      computerFriend(level, std::nullopt), random);
    }
    return tally.lines();
}

} // namespace rookling::matches
