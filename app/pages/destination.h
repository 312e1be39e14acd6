#pragma once

#include "coach/remark.h"
#include "content/chapter.h"
#include "content/journey.h"
#include "family/waiting_games.h"
#include "games/new_game.h"
#include "learning/lesson.h"
#include "learning/sitting.h"
#include "pgn/chess_file.h"
#include "session/game_record.h"
#include "session/seats/pen_friend.h"

#include <memory>
#include <variant>

namespace rookling {

/// Every place that a page can ask to go to, with all that it takes to show it.
namespace to {

/// The active player's home, or "Who is here?" as long as nobody has said.
struct Home {};
/// A new child chooses her picture.
struct Welcome {};
/// One of the things that she then tries, from 0.
struct FirstTry {
    std::size_t index = 0;
};
struct LittleGames {};
/// "Who is playing with you?", and then the game.
struct Opponents {
    Variant variant;
    /// A game that nobody has moved in, whose place the new one takes.
    QString replacedId = {};
    Origin origin = {};
};
/// The sheet on which two players settle the colours, clock and fairness of this game, which has not begun.
struct BeforeGame {
    GameRecord record;
};

/// A game with a child at another computer. The first time, by way of the gate.
struct Link {
    enum class Part : std::uint8_t { Choose, Invite, Join };

    /// What is played if this child invites.
    Variant variant;
    Part part = Part::Choose;
};
/// The family's board, with this game or with the one that is on it.
struct Board {
    std::optional<GameRecord> record = std::nullopt;
    /// What has come by post for that game.
    std::optional<PostAnswer> answer = std::nullopt;
};
/// The board, with one of the active player's unfinished games, once both of its players are there.
struct Waiting {
    WaitingGame game;
};
/// A finished game that is its winner's first win of that kind.
struct Celebration {
    GameRecord record;
    bool isFirstCheckmate = false;
};

/// One part of the tale, which must exist.
struct Story {
    QString id;
    Sitting sitting = {};
};
/// The map.
struct Journey {
    /// Where a sitting has just ended.
    const JourneyStop* cameFrom = nullptr;
};
struct Puzzles {};

/// Its next task.
struct Playground {
    QString lastPrompt = {};
    /// Whether it is the one task that opens a parcel, and then leads back.
    bool opensParcel = false;
};
/// The end of a sitting.
struct Rest {
    /// What is left of her stop, if she keeps going. Without one, she came from the playground.
    std::optional<Sitting> sitting = std::nullopt;
};
/// The puzzles of one set, or with no id all of the child's sets.
struct Homework {
    /// A set that has just come goes to a child who has it. For one from a file, the page first asks who that is.
    enum class Arrival : std::uint8_t { None, Given, FromFile };

    QString setId = {};
    Arrival arrival = Arrival::None;
    /// The puzzle that opens on arrival.
    QString puzzleId = {};
    /// The children who had the set before it came again. Only a grown-up takes it from them.
    QStringList earlierPlayerIds = {};
};
using Lesson = rookling::Lesson;
struct MyGames {
    /// Or else the active player's own.
    bool ofEveryone = false;
};
struct Study {
    enum class Begin : std::uint8_t { AtPly, AtMoments, AtMissedKings };

    GameRecord record;
    int ply = 0;
    Begin begin = Begin::AtPly;
    /// Whether it is one of the saved games, which then keeps what is tried and written.
    bool isSaved = true;
    std::optional<Color> bottom = std::nullopt;
};
/// Without a record, an empty one.
struct ScoreSheet {
    std::optional<GameRecord> record = std::nullopt;
};
struct Editor {};
/// For a grown-up who has passed the gate.
struct PuzzleMaker {
    Variant variant;
};
/// The games of a file that a grown-up chooses.
struct ChosenFile {
    bool isPastGate = false;
};
struct Clipboard {};
struct FileGames {
    std::shared_ptr<const pgn::ChessFile> file;
    /// Empty for pasted text.
    QString name;
    /// Whether these are a set's puzzles, which are here to be replayed.
    bool showsAnswers = false;
};
/// Makes a set of a file.
struct FilePuzzles {
    std::shared_ptr<const pgn::ChessFile> file;
    QString name;
    /// A puzzle that was picked from among whole games, which then stay out of the set.
    std::optional<std::size_t> chosen = std::nullopt;
};
struct RuleBook {
    /// Without one, the contents.
    std::optional<Topic> topic = std::nullopt;
};
struct MyCastle {
    QString playerId;
};
/// By way of the gate.
struct GrownUps {};

} // namespace to

using Destination = std::variant<to::Home, to::Welcome, to::FirstTry, to::Rest, to::LittleGames, to::Opponents,
                                 to::BeforeGame, to::Link, to::Board, to::Waiting, to::ScoreSheet, to::Celebration,
                                 to::Story, to::Journey, to::Puzzles, to::Playground, to::Lesson, to::MyGames,
                                 to::Study, to::Editor, to::ChosenFile, to::Clipboard, to::FileGames, to::RuleBook,
                                 to::MyCastle, to::GrownUps, to::Homework, to::PuzzleMaker, to::FilePuzzles>;

/// How an activity ended, for the page that started it.
enum class ActivityEnd : std::uint8_t { Left, Completed };

} // namespace rookling
