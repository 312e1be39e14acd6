#pragma once

#include "pgn/read_error.h"
#include "post/letter_text.h"
#include "session/seats/pen_friend.h"

namespace rookling::post {

/// What a message means for one game by post.
struct Meaning {
    /// The most telling first.
    enum class Kind : std::uint8_t {
        /// It legally extends the game.
        Answer,
        /// An earlier move is not the one that was played.
        Differs,
        /// It moves for the person here.
        TooFar,
        GameOver,
        /// It claims a win that is not on the board.
        FalseWin,
        Unreadable,
        /// Its words fit more than one move.
        Several,
        /// Its words fit no legal move.
        NoLegalMove,
        Repeated,
        /// The letter that was sent from here, with nothing added.
        Own,
        Old,
        NoMoves,
        /// Another game.
        Foreign,
    };

    Kind kind = Kind::NoMoves;
    PostAnswer answer = {};
    /// Whether it is a move in words, with nothing to show which game it is for. Somebody has to confirm it.
    bool isBare = false;
    /// For Kind::Differs.
    int moveNumber = 0;
    /// For Kind::Unreadable.
    pgn::ReadError error = {};
};

/// Takes a letter, any program's PGN of the game, its moves alone, or any words that name the next move.
Meaning judge(const GameRecord& record, const Message& message);

/// The game of a letter that is not known here, with `own` on the side to move. Nothing if it cannot be played on.
std::optional<GameRecord> gameToJoin(const Letter& letter, const Seat& own);

} // namespace rookling::post
