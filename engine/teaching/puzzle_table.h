#pragma once

#include <QStringList>

#include <functional>
#include <optional>

class QTextStream;

/// Lichess's table of puzzles, as it comes or as a spreadsheet saves it. It can be larger than memory.
namespace rookling::teaching {

struct TableWish {
    int lowestRating = 0;
    int highestRating = 9999;
    /// Lichess's names, such as "mateIn2". A puzzle must have one of them, if there are any.
    QStringList themes = {};
    qsizetype most = 0;
};

/// Whether text that begins like this is such a table.
bool isPuzzleTable(const QString& start);

struct TableExtract {
    /// A row that makes no sense is in it as a broken game.
    QString pgn = {};
    qsizetype count = 0;
    /// Whether reading stopped before the table's end.
    bool hasMore = false;
};

/// The first rows that suit `wish`. `goesOn` is asked now and then, and returns false to stop.
TableExtract readPuzzleTable(QTextStream& table, const TableWish& wish, const std::function<bool()>& goesOn);

} // namespace rookling::teaching
