#pragma once

#include "content/playground_chapter.h"
#include "print/printout.h"

#include <QCoreApplication>

namespace rookling {

/// Pages of puzzles to solve with a pencil, and then as many with their answers.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static constexpr std::size_t puzzleCount = 6;
    struct Solution {
        /// The child's moves and the best defence between them.
        std::vector<Move> line;
        /// The other first moves that solve it too.
        std::vector<Move> alternatives;
    };

    /// Whether an arrow on paper answers each of its puzzles.
    static bool suits(const Chapter& set);
    /// The puzzles for the sheet numbered `round`, easiest first. None comes again until the whole set has been dealt.
    static std::vector<Exercise> deal(const std::vector<Exercise>& set, std::uint64_t seed, std::size_t round);
    /// A page of the playground's tasks, without those that ask for a tap.
    static Chapter playgroundPage(int level, std::uint64_t seed, const playground::Taught& taught);
    static Solution solutionOf(const Task& task, Switches switches);
    static Printout printout(const QString& title, const std::vector<Exercise>& puzzles, Switches switches);

private:
    /// These two draw the page that begins with the puzzle at `first`.
    static void drawPuzzles(Paper& paper, const QString& title, const std::vector<Exercise>& puzzles,
                            std::size_t first);
    static void drawAnswers(Paper& paper, const QString& title, const std::vector<Exercise>& puzzles, std::size_t first,
                            Switches switches);
    static QString inWords(const Task& task, const Solution& solution);
};

} // namespace rookling
