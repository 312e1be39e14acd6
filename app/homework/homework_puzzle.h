#pragma once

#include "content/exercise.h"
#include "pgn/imported_game.h"

namespace rookling {

class JsonFields;

/// One part of a set of homework: the teacher's game as PGN, and what the engine has made of it.
struct HomeworkPuzzle {
    enum class Kind : std::uint8_t { Line, TakeThemAll, PlayOut, Watch };

    /// Whether a game from a file is there to be solved: it starts from a set position, and has few moves or none.
    static bool isPuzzle(const pgn::ImportedGame& imported);
    /// Makes a puzzle of a game whatever its start, for a grown-up who has said that it is one.
    static void markAsPuzzle(pgn::ImportedGame& imported);
    /// A game that is no puzzle is one to watch. It may search for a moment, so it is not for the window's thread.
    static HomeworkPuzzle from(const pgn::ImportedGame& imported, const QString& setTitle);

    void describe(JsonFields& fields);
    /// Both are missing if a damaged file has spoilt the puzzle. The prompt is empty if the teacher gave none.
    std::optional<pgn::ImportedGame> game() const;
    std::optional<Exercise> exercise() const;
    /// Whether this is a position to play out, and `played` starts from it.
    bool isPlayedOutBy(const Game& played) const;

    /// It follows from the position, the moves and the task, so progress outlives a new copy of the file.
    QString id = {};
    Kind kind = Kind::Watch;
    QString pgn = {};
    /// The engine's answer as UCI, where the teacher gave none.
    QString foundLine = {};
    /// Of Kind::TakeThemAll.
    int par = 1;
    bool enemiesSleep = false;
    /// Of Kind::PlayOut: the pieces and the side to move, as FEN.
    QString start = {};

    friend bool operator==(const HomeworkPuzzle&, const HomeworkPuzzle&) = default;
};

} // namespace rookling
