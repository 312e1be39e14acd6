#pragma once

#include "board/board_marks.h"
#include "widgets/art.h"

#include <QList>
#include <QString>

#include <functional>

namespace rookling {

enum class Mood : std::uint8_t { Calm, Thinking, Worried, Cheering };

/// The pages of the rule book.
enum class Topic : std::uint8_t {
    WhatYouNeed,
    SetUp,
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    Capturing,
    Check,
    Checkmate,
    Stalemate,
    Draws,
    Castling,
    Promotion,
    EnPassant,
    StandardChess,
    CaptureTheKing,
    TurnTheBoard,
    PieceCards,
    StopMate,
    LadderMate,
    QueenMate,
    RookMate,
    MatingPatterns,
    Opening,
    Counting,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    RemoveDefender,
    PawnSquare,
    Opposition,
    Threats,
    Defence,
    Trapping,
    Luring,
    DoubleCheck,
    InBetween,
    Sacrifice,
    Writing,
    FinishOpening,
    Plan,
    PassedPawn,
    KeySquares,
    Perpetual,
    Questions,
};

constexpr Topic topicOf(PieceType type)
{
    return ByPieceType<Topic>{
        {Topic::Pawn, Topic::Knight, Topic::Bishop, Topic::Rook, Topic::Queen, Topic::King}}[type];
}

/// The page that a chapter names, such as "rook" or "en-passant".
inline std::optional<Topic> topicNamed(const QString& id)
{
    // In the order of the enum.
    static const QStringList ids{"what-you-need",
                                 "set-up",
                                 "pawn",
                                 "knight",
                                 "bishop",
                                 "rook",
                                 "queen",
                                 "king",
                                 "capturing",
                                 "check",
                                 "checkmate",
                                 "stalemate",
                                 "draws",
                                 "castling",
                                 "promotion",
                                 "en-passant",
                                 "standard-chess",
                                 "capture-the-king",
                                 "turn-the-board",
                                 "piece-cards",
                                 "stop-mate",
                                 "ladder-mate",
                                 "queen-mate",
                                 "rook-mate",
                                 "mating-patterns",
                                 "opening",
                                 "counting",
                                 "fork",
                                 "pin",
                                 "skewer",
                                 "discovered-attack",
                                 "remove-defender",
                                 "pawn-square",
                                 "opposition",
                                 "threats",
                                 "defence",
                                 "trapping",
                                 "luring",
                                 "double-check",
                                 "in-between",
                                 "sacrifice",
                                 "writing",
                                 "finish-opening",
                                 "plan",
                                 "passed-pawn",
                                 "key-squares",
                                 "perpetual"};
    return ids.contains(id) ? std::optional(static_cast<Topic>(ids.indexOf(id))) : std::nullopt;
}

/// A button under the coach's words.
struct Choice {
    QString picture;
    QString word;
    /// Without one, the choice is shown crossed out: something that cannot be done here.
    std::function<void()> action = {};
    /// Whether it stands out as the thing to do next.
    bool suggested = false;
};

/// What the coach says, shows on the board and offers at one moment: a short title and one or two warm sentences.
struct Remark {
    QString title;
    QString text = {};
    Mood mood = Mood::Calm;
    BoardMarks marks = {};
    std::optional<Topic> topic = std::nullopt;
    QList<Choice> choices = {};
    /// Takes the little rook's place, as the winner does.
    QString picture = {};
    /// Background words, which are read aloud only on request.
    bool quiet = false;
    /// A move that the coach has shown, which the hand then shows too.
    std::optional<Move> shownMove = std::nullopt;
    /// Whether the suggested choice is the next step, though a move could be made instead.
    bool isProposal = false;
    /// A wide picture beside the choices: the plan that this remark is a step of.
    art::Picture plan = {};
    /// A picture across the card, such as a tally, and the words that are spoken for it.
    art::Picture banner = {};
    QString bannerWords = {};

    /// Moves from the position on the board, which "Show me" plays out.
    std::vector<Move> line = {};
    /// What is said unasked, where that is less than all of it.
    QString brief = {};

    QString saidAtOnce() const { return brief.isEmpty() ? spoken() : brief; }
    QString spoken() const { return title + u'\n' + text + (bannerWords.isEmpty() ? QString() : u'\n' + bannerWords); }
};

} // namespace rookling
