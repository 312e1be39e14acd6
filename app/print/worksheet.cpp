#include "print/worksheet.h"

#include "board/piece_names.h"
#include "content/text.h"
#include "notation/coordinates.h"
#include "print/paper.h"
#include "rules/random.h"
#include "tasks/attempt.h"
#include "tasks/line.h"

#include <QGuiApplication>
#include <QLocale>

#include <memory>
#include <numeric>
#include <set>

namespace rookling {
namespace {

/// Draws the board of one puzzle in its place on the page, and returns the room beside it.
QRect drawNumberedBoard(Paper& paper, std::size_t index, const Task& task, BoardMarks marks)
{
    marks += {.framed = task.isUnframed ? SquareSet() : task.squares, .stars = task.stars, .walls = task.walls};
    constexpr int side = 240;
    const int place = static_cast<int>(index % Worksheet::puzzleCount);
    const QRect cell(place % 2 * 354, 130 + place / 2 * 266, 346, side);
    paper.board({cell.topLeft(), QSize(side, side)},
                {.position = task.start,
                 .marks = marks,
                 .bottom = task.child(),
                 .lastMove = task.leadIn ? std::optional(task.leadIn->move) : std::nullopt,
                 .size = task.size});
    // The board's margin is empty on its right, but holds the ranks' numbers on its left.
    const QRect beside = cell.adjusted(side + (QGuiApplication::isRightToLeft() ? 6 : -6), 10, 0, -15);
    paper.write(beside, QLocale().toString(static_cast<int>(index) + 1), {22, QFont::Bold});
    return beside.adjusted(0, 32, 0, 0);
}

/// A teacher's long task is cut short before it becomes too small to read.
QString taskInWords(const Exercise& puzzle)
{
    constexpr qsizetype room = 320;
    const QString words = (puzzle.title + u'\n' + puzzle.translatedPrompt()).trimmed();
    return words.size() > room ? words.left(room) + QChar(0x2026) : words;
}

} // namespace

bool Worksheet::suits(const Chapter& set)
{
    return std::ranges::all_of(set.exercises, [](const Exercise& each) {
        return each.task.activity() == Activity::Duel && each.task.goal != Goal::PlayWritten;
    });
}

std::vector<Exercise> Worksheet::deal(const std::vector<Exercise>& set, std::uint64_t seed, std::size_t round)
{
    std::vector<std::size_t> deck(set.size());
    std::iota(deck.begin(), deck.end(), std::size_t{0});
    Random(seed).shuffle(deck);
    std::set<std::size_t> hand;
    for (std::size_t index = 0; index < std::min(puzzleCount, deck.size()); ++index) {
        hand.insert(deck[(round * puzzleCount + index) % deck.size()]);
    }
    std::vector<Exercise> puzzles;
    std::ranges::transform(hand, std::back_inserter(puzzles), [&set](std::size_t index) { return set[index]; });
    return puzzles;
}

Chapter Worksheet::playgroundPage(int level, std::uint64_t seed, const playground::Taught& taught)
{
    Random seeds(seed);
    Chapter page = playgroundChapter(level, seed, 0, taught);
    while (page.exercises.size() < puzzleCount) {
        if (Exercise next = playgroundChapter(level, seeds.next(), 1, taught).exercises.front();
            next.task.activity() == Activity::Solo) {
            page.exercises.push_back(std::move(next));
        }
    }
    return page;
}

Worksheet::Solution Worksheet::solutionOf(const Task& task, Switches switches)
{
    if (task.goal == Goal::FollowLine) {
        return {task.line, line::otherMates(task)};
    }
    if (task.goal == Goal::PlayOut) {
        return {};
    }
    const Attempt start(task, switches);
    Solution solution;
    Attempt attempt = start;
    for (const Step& step : solve(start)) {
        if (const Move* move = std::get_if<Move>(&step); move != nullptr && !attempt.take(step)) {
            solution.line.push_back(*move);
        }
        if (attempt.awaitsDefence()) {
            solution.line.push_back(attempt.defend());
        }
    }
    for (const Move move : task.activity() == Activity::Duel ? start.moves() : MoveList()) {
        if (!solution.line.empty() && move != solution.line.front() && !Attempt(start).take(move)) {
            solution.alternatives.push_back(move);
        }
    }
    return solution;
}

Printout Worksheet::printout(const QString& title, const std::vector<Exercise>& puzzles, Switches switches)
{
    const auto shared = std::make_shared<const std::vector<Exercise>>(puzzles);
    Printout printout{title, {}};
    for (std::size_t first = 0; first < puzzles.size(); first += puzzleCount) {
        printout.pages.append([=](Paper& paper) { drawPuzzles(paper, title, *shared, first); });
    }
    for (std::size_t first = 0; first < puzzles.size(); first += puzzleCount) {
        printout.pages.append([=](Paper& paper) { drawAnswers(paper, title, *shared, first, switches); });
    }
    return printout;
}

void Worksheet::drawPuzzles(Paper& paper, const QString& title, const std::vector<Exercise>& puzzles, std::size_t first)
{
    const int top = paper.header(title);
    paper.write({0, top + 18, 400, 44}, tr("Draw an arrow for your first move, or write it on the line."),
                Paper::bodyType);
    paper.write({400, top + 18, 60, 22}, tr("Name"), Paper::headingType, Qt::AlignTrailing);
    paper.line(468, Paper::width, top + 38);
    for (std::size_t index = first; index < std::min(first + puzzleCount, puzzles.size()); ++index) {
        const Task& task = puzzles[index].task;
        const QRect beside = drawNumberedBoard(paper, index, task, {.drawings = puzzles[index].drawingsAt(task.start)});
        paper.passage(beside.adjusted(0, 0, 0, -30),
                      task.child() == Color::White ? tr("White moves") : tr("Black moves"), taskInWords(puzzles[index]),
                      Paper::smallType);
        paper.line(beside.left(), beside.right(), beside.bottom());
    }
    paper.footer(puzzles.size() > puzzleCount ? tr("The answers are on the last pages.")
                                              : tr("The answers are on the next page."));
}

void Worksheet::drawAnswers(Paper& paper, const QString& title, const std::vector<Exercise>& puzzles, std::size_t first,
                            Switches switches)
{
    const int top = paper.header(tr("Answers: %1").arg(title));
    paper.write({0, top + 8, Paper::width, 44},
                tr("The arrow shows the first move. In a longer answer the two sides take turns, a line each."),
                Paper::bodyType);
    for (std::size_t index = first; index < std::min(first + puzzleCount, puzzles.size()); ++index) {
        const Task& task = puzzles[index].task;
        const Solution solution = solutionOf(task, switches);
        BoardMarks marks;
        if (!solution.line.empty()) {
            marks.arrows = {arrowFor(solution.line.front())};
        }
        paper.write(drawNumberedBoard(paper, index, task, marks), inWords(task, solution), Paper::smallType);
    }
    paper.footer();
}

/// Moves are spelt out, as the grown-up who checks them may not read notation.
QString Worksheet::inWords(const Task& task, const Solution& solution)
{
    const auto spell = [](const Position& position, Move move) {
        const QString words = QStringLiteral(u"%1 %2–%3")
                                  .arg(PieceNames::title(position.typeAt(move.from())),
                                       toQString(squareName(move.from())), toQString(squareName(move.to())));
        const std::optional<PieceType> promotion = move.promotion();
        return promotion ? words + " = " + PieceNames::title(*promotion) : words;
    };
    if (solution.line.empty()) {
        return tr("There is no single answer. Play it out on a board.");
    }
    QStringList lines;
    Position position = task.start;
    for (const Move move : solution.line) {
        lines << spell(position, move);
        position = task.activity() == Activity::Solo ? position.after(move).afterPass() : position.after(move);
    }
    if (!solution.alternatives.empty()) {
        constexpr std::size_t room = 6;
        lines << QString() << tr("Also right:");
        for (std::size_t index = 0; index < std::min(room, solution.alternatives.size()); ++index) {
            lines << spell(task.start, solution.alternatives[index]);
        }
        if (solution.alternatives.size() > room) {
            lines << tr("There are more.");
        }
    }
    return lines.join(u'\n');
}

} // namespace rookling
