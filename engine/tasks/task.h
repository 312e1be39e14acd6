#pragma once

#include "rules/refusal.h"

#include <string_view>
#include <variant>
#include <vector>

namespace rookling {

/// What an exercise or puzzle asks for. Whatever meets the goal is accepted: only homework stores a solution.
enum class Goal : std::uint8_t {
    // Only the child moves. Enemy pieces stand still, but guard their squares.
    CollectStars,
    CaptureAll,
    // Standard Chess against the best defence, in `par` moves.
    GiveCheck,
    CaptureChecker,
    BlockCheck,
    MoveKingAway,
    EscapeCheck,
    Mate,
    WinPoints,
    Save,
    Protect,
    Castle,
    EnPassant,
    Promote,
    StopMate,
    CatchPawn,
    Oppose,
    Reach,
    /// Over when the game is drawn, or after `par` moves and the reply.
    Draw,
    PlayWritten,
    // One tap on a square.
    TapNamed,
    TapHome,
    TapLightCorner,
    TapMostValuable,
    TapChecker,
    TapEndangered,
    TapPassed,
    /// A tap on each piece that the one in `squares` attacks.
    TapAttacked,
    // A tap on the empty square from which `piece` does it.
    PlaceCheck,
    PlaceMate,
    // One choice among pictured answers.
    AskCheck,
    AskEnding,
    AskAllowed,
    AskCount,
    AskCatch,
    AskWritten,
    AskTrade,
    // Homework.
    FollowLine,
    PlayOut, ///< A game against a friend. Like those after it, it is never an Attempt.
    Watch,
    Read,
};

/// How the child answers.
enum class Activity : std::uint8_t { Solo, Duel, Tap, Question };

constexpr Activity activityOf(Goal goal)
{
    if (goal <= Goal::CaptureAll) {
        return Activity::Solo;
    }
    if (goal <= Goal::PlayWritten || goal >= Goal::FollowLine) {
        return Activity::Duel;
    }
    return goal <= Goal::PlaceMate ? Activity::Tap : Activity::Question;
}

enum class Answer : std::uint8_t {
    Yes,
    No,
    Checkmate,
    Stalemate,
    Neither,
    GoodTrade,
    FairTrade,
    BadTrade,
    // The moves that quiz::moveFor() gives, as they are written.
    First,
    Second,
    Third,
};

/// One thing that the child does: a move, a tap or an answer.
using Step = std::variant<Move, Square, Answer>;

/// A move with the position in which it is played.
struct PlayedMove {
    Position before;
    Move move{};

    friend bool operator==(const PlayedMove&, const PlayedMove&) = default;
};

/// What the author of a puzzle thinks of a move beside its answer.
struct GivenVerdict {
    /// Where the move leads.
    Position after;
    bool isRight = false;

    friend bool operator==(const GivenVerdict&, const GivenVerdict&) = default;
};

/// The chess of one exercise or puzzle, without its words.
struct Task {
    Goal goal = Goal::CollectStars;
    RuleSet rules = {};
    /// The child is to move.
    Position start = {};
    /// The other side's move that led to `start`, where the child has to see it.
    std::optional<PlayedMove> leadIn = std::nullopt;
    /// The fewest moves that reach the goal.
    int par = 1;
    /// What Goal::WinPoints has to win.
    int points = 0;
    SquareSet stars = {};
    SquareSet walls = {};
    /// Where Goal::Reach leads, the piece for Goal::Protect, Goal::AskCount and Goal::TapAttacked, or what
    /// Goal::TapNamed names.
    SquareSet squares = {};
    /// The piece of Goal::Reach, and the one that a tap puts on the board.
    std::optional<Piece> piece = std::nullopt;
    /// The move that a question asks about, or that Goal::PlayWritten asks for.
    std::optional<MoveRequest> asked = std::nullopt;
    /// Whether the board shows which squares the enemy guards.
    bool showsGuarded = false;
    /// Whether the enemy pieces of a solo task guard nothing, for a child who has yet to learn how they move.
    bool enemiesSleep = false;
    /// Whether she has to find `squares` for herself.
    bool isUnframed = false;
    /// The answer to Goal::FollowLine: both sides' moves from `start`.
    std::vector<Move> line = {};
    std::vector<GivenVerdict> verdicts = {};
    /// Whether that line is a lesson to be followed, in which a move that is merely as good does not count.
    bool isStrict = false;

    /// The board has so many squares each way, from a1.
    int size = 8;

    SquareSet area() const;
    Color child() const { return start.sideToMove(); }
    Activity activity() const { return activityOf(goal); }

    friend bool operator==(const Task&, const Task&) = default;
};

/// Standard Chess, unless the goal is played on a board that needs no kings.
RuleSet rulesFor(Goal goal);
/// The other side plays `move` in the task's start, and the child goes on from there.
void beginWithLeadIn(Task& task, Move move);

/// The game so far when the task begins: its lead-in, if any.
Game openingGame(const Task& task);
/// What makes a task unplayable, for whoever wrote it; empty if nothing does. It does not look for a solution.
std::string_view findFlaw(const Task& task);

} // namespace rookling
