#pragma once

#include "teaching/puzzle_table.h"
#include "widgets/sheet.h"

namespace rookling {

/// Asks a grown-up which puzzles to take from a large table.
class PuzzleTableSheet : public Sheet {
    Q_OBJECT

public:
    explicit PuzzleTableSheet(QWidget* owner);

signals:
    /// `title` suits the set.
    void chosen(const rookling::teaching::TableWish& wish, const QString& title);

private:
    void choose(int lowestRating, int highestRating);

    /// By Lichess's names.
    QList<std::pair<QString, Button*>> m_themes;
};

} // namespace rookling
