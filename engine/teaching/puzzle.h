#pragma once

#include "content/exercise.h"
#include "pgn/chess_file.h"

namespace rookling::teaching {

inline constexpr qsizetype mostPuzzles = 2000;
/// The PGN tag that carries a set's title to another family.
inline constexpr auto setTag = "RooklingSet";

/// One part of a set of homework: the teacher's game as PGN, and what the engine has made of it.
struct Puzzle {
    enum class Kind : std::uint8_t { Line, TakeThemAll, PlayOut, Watch, Read };
    /// Their stable names, in that order.
    static const QStringList& kindIds();
    /// Keeps a found line only as far as it can be proved. Without one, the position is played out.
    void prove();

    /// A game that is no puzzle is one to watch. It may search for a moment, so it is not for the window's thread.
    static Puzzle from(pgn::ImportedGame imported, const QString& setTitle);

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
    /// Format 2 has lines that were only guessed.
    bool isProved = true;
    /// Of Kind::TakeThemAll.
    int par = 1;
    bool enemiesSleep = false;
    /// Of Kind::PlayOut: the pieces and the side to move, as FEN.
    QString start = {};

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Whether a game from a file is there to be solved: it is a lesson, or starts from a set position and has few moves or
/// none.
bool isPuzzle(const pgn::ImportedGame& imported);
/// Makes a puzzle of a game whatever its start, for a grown-up who has said that it is one.
void markAsPuzzle(pgn::ImportedGame& imported);
/// A game of the file, or a page whose board is only a picture. Nothing if it is broken.
std::optional<pgn::ImportedGame> chapterIn(const pgn::ChessFile& file, std::size_t index);
/// The name of the study or set, or else what all titles begin with: "Forks" of "Forks: exercise 1". It may be empty.
QString sharedTitle(const std::vector<pgn::ImportedGame>& games);

} // namespace rookling::teaching
