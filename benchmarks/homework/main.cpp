// Gives every twentieth of the app's own puzzles as homework, if it is solved by moves: with its solution as the
// teacher's line, and then with no line. It compares the verdicts on all first moves with those of the proved goal.

#include "content/catalogue.h"
#include "tasks/attempt.h"
#include "tasks/given_task.h"
#include "tasks/line.h"

#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>

namespace rookling {
namespace {

struct Tally {
    int puzzles = 0;
    int otherRight = 0;
    int otherRightAccepted = 0;
    int wrong = 0;
    int wrongAccepted = 0;
    int found = 0;
    int foundRight = 0;
    std::vector<qint64> verdictTimes;
    std::vector<qint64> findTimes;
};

Game solvedGame(const Task& task)
{
    Attempt attempt(task);
    Game game(task.start, task.rules);
    for (const Step& step : solve(attempt)) {
        attempt.take(step);
        game.playOn(std::get<Move>(step));
        if (attempt.awaitsDefence()) {
            game.playOn(attempt.defend());
        }
    }
    return game;
}

void compare(const Task& proved, Tally& tally)
{
    const Game solved = solvedGame(proved);
    const Attempt homework(lineTask(solved, proved.child()));
    QElapsedTimer timer;
    ++tally.puzzles;
    for (const Move move : homework.moves()) {
        timer.start();
        const int accepted = Attempt(homework).take(move) ? 0 : 1;
        tally.verdictTimes.push_back(timer.elapsed());
        if (Attempt(proved).take(move)) {
            ++tally.wrong;
            tally.wrongAccepted += accepted;
        } else if (move != solved.moveAt(0)) {
            ++tally.otherRight;
            tally.otherRightAccepted += accepted;
        }
    }
    timer.start();
    const std::vector<Move> found = line::find(solved.upTo(0));
    tally.findTimes.push_back(timer.elapsed());
    if (!found.empty()) {
        ++tally.found;
        tally.foundRight += Attempt(proved).take(found.front()) ? 0 : 1;
    }
}

QString spreadOf(std::vector<qint64> times)
{
    std::sort(times.begin(), times.end());
    return QString("median %1 ms, slowest %2 ms").arg(times[times.size() / 2]).arg(times.back());
}

int compareVerdicts()
{
    constexpr std::size_t stride = 20;
    QTextStream out(stdout);
    Tally tally;
    for (const Chapter& set : puzzleSets()) {
        const int before = tally.wrongAccepted;
        for (std::size_t index = 0; index < set.exercises.size(); index += stride) {
            if (const Task& task = set.exercises[index].task; task.activity() == Activity::Duel) {
                compare(task, tally);
            }
        }
        out << set.id << ": wrong moves accepted: " << tally.wrongAccepted - before << '\n';
    }
    out << "puzzles: " << tally.puzzles << "\nother right moves accepted: " << tally.otherRightAccepted << " of "
        << tally.otherRight << "\nwrong moves accepted: " << tally.wrongAccepted << " of " << tally.wrong
        << "\nanswers found with no line: " << tally.found << ", of which right: " << tally.foundRight
        << "\na verdict: " << spreadOf(tally.verdictTimes) << "\nfinding an answer: " << spreadOf(tally.findTimes)
        << '\n';
    return 0;
}

} // namespace
} // namespace rookling

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
int main()
{
    return rookling::compareVerdicts();
}
