#pragma once

#include "content/chapter.h"
#include "teaching/puzzle.h"

#include <QList>

#include <functional>

namespace rookling {

class JsonFields;

/// A puzzle as it is stored.
struct HomeworkPuzzle : teaching::Puzzle {
    void describe(JsonFields& fields);
};

/// The puzzles of one file, or those that a grown-up has made under one title, and the children who have them.
struct HomeworkSet {
    static constexpr qsizetype longestTitle = 80;

    /// A title that is too long ends in an ellipsis. The puzzles' PGN keeps all of it.
    static QString shortened(const QString& title);
    /// Nothing if the file makes no sense.
    static std::optional<HomeworkSet> fromJson(const QString& id, const QJsonObject& json);
    QJsonObject toJson() const;
    QString toPgn() const;
    /// Whether `other` has this set's title and all of its puzzles, with every comment.
    bool isWhollyIn(const HomeworkSet& other) const;

    /// Null if there is no such puzzle.
    const HomeworkPuzzle* find(const QString& puzzleId) const;
    /// False if the set is full. One that it has already is replaced.
    bool add(const HomeworkPuzzle& puzzle);
    /// With nothing but the ids of its exercises, which is enough to tell how far a child has come.
    Chapter outline() const;

    QString id = {};
    QString title = {};
    QStringList playerIds = {};
    QList<HomeworkPuzzle> puzzles = {};
};

/// What a file holds, counted as it is read.
struct PuzzleCount {
    void note(const Result<pgn::ImportedGame, pgn::ReadError>& game);
    /// Whether the file opens as a set: half of its games or more are puzzles, and it is not just one bare position.
    bool isHomework() const { return puzzles > 0 && 2 * puzzles >= games && (games > 1 || barePositions == 0); }

    /// Those that can be read, but for pages with only words.
    int games = 0;
    int puzzles = 0;
    int barePositions = 0;
};

/// A file as a set that nobody has yet.
struct HomeworkFromFile {
    enum class Taking : std::uint8_t { Everything, PuzzlesOnly };

    /// `fallbackTitle` is for a file whose games have no title in common. `report` hears how far it has come, and
    /// returns false to stop it.
    static HomeworkFromFile read(const pgn::ChessFile& file, Taking taking, const QString& fallbackTitle,
                                 const std::function<bool(qsizetype done, qsizetype total)>& report);

    HomeworkSet set;
    /// By the place of its game in the file.
    QMap<std::size_t, QString> puzzleIds;
    /// Puzzles that came up again, and are in the set once.
    qsizetype repeats = 0;
    /// Those for which the set had no room, and the place in the file of the first of them.
    qsizetype leftOut = 0;
    std::size_t firstLeftOut = 0;
    /// The places in the file of those that cannot be read.
    QList<std::size_t> broken;
};

} // namespace rookling
