#include "teaching/puzzle_table.h"

#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>

namespace rookling::teaching {
namespace {

constexpr qint64 longestRow = 2000;

/// The columns are known by their looks, so that the heading may be missing and others may be left out.
struct Row {
    QStringView fen;
    QStringView moves;
    int rating = 0;
    QStringView themes;
};

Row rowOf(QStringView line)
{
    Row row;
    const auto isSeparator = [](QChar each) { return each == u',' || each == u';' || each == u'\t'; };
    while (!line.empty()) {
        QStringView cell(line.begin(), std::find_if(line.begin(), line.end(), isSeparator));
        line = line.mid(cell.size() + 1);
        cell = cell.trimmed();
        cell = cell.size() > 1 && cell.front() == u'"' ? cell.sliced(1, cell.size() - 2) : cell;
        if (row.fen.empty()) {
            row.fen = cell.count(u'/') == 7 ? cell : QStringView();
        } else if (row.moves.empty()) {
            row.moves = cell;
        } else if (row.rating == 0 && cell.toInt() > 0) {
            row.rating = cell.toInt();
        } else if (!cell.empty() && cell.front().isLetter()) {
            row.themes = cell.contains(u'/') ? QStringView() : cell;
            break;
        }
    }
    return row;
}

bool isHeading(const QString& line)
{
    static const QRegularExpression heading(R"(\bFEN"?\s*[,;\t]\s*"?Moves\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    return line.contains(heading);
}

bool suits(const Row& row, const TableWish& wish)
{
    return row.rating >= wish.lowestRating && row.rating <= wish.highestRating &&
           (wish.themes.isEmpty() || std::ranges::any_of(row.themes.split(u' '), [&wish](QStringView theme) {
                return wish.themes.contains(theme);
            }));
}

} // namespace

bool isPuzzleTable(const QString& start)
{
    static const QRegularExpression coordinates(R"(^(?:[a-h][1-8][a-h][1-8][qrbn]? ?)+$)");
    const QString line = start.left(longestRow).trimmed().section(u'\n', 0, 0);
    const Row row = rowOf(line);
    return isHeading(line) || (row.rating > 0 && row.moves.toString().contains(coordinates));
}

TableExtract readPuzzleTable(QTextStream& table, const TableWish& wish, const std::function<bool()>& goesOn)
{
    TableExtract extract;
    QString line;
    for (int number = 1; table.readLineInto(&line, longestRow) && (number % 4096 != 0 || goesOn()); ++number) {
        const Row row = rowOf(line);
        if (!suits(row, wish) || isHeading(line) ||
            std::ranges::none_of(line, [](QChar each) { return each.isLetterOrNumber(); })) {
            continue;
        }
        if (extract.count == wish.most) {
            extract.hasMore = true;
            break;
        }
        ++extract.count;
        const auto value = [](QStringView cell) { return cell.toString().remove(u'"').remove(u'\\'); };
        extract.pgn += QString("[FEN \"%1\"]\n[PuzzleRating \"%2\"]\n[PuzzleThemes \"%3\"]\n\n%4 *\n\n")
                           .arg(value(row.fen.empty() ? line : row.fen), QString::number(row.rating), value(row.themes),
                                row.moves);
    }
    return extract;
}

} // namespace rookling::teaching
