#pragma once

#include "computer/hint.h"
#include "help/exchange.h"

namespace rookling {

/// A move worth looking back at.
struct Moment {
    enum class Kind : std::uint8_t {
        GoodMove,
        // Something better was there. `better` shows it.
        MissedMate,
        MissedKingCapture,
        MissedFreePiece,
        MissedTactic,
        MissedBetterMove,
        // The move could be punished. `risk` shows how, whether or not it was.
        AllowedMate,
        LeftKingInDanger,
        GaveAwayPiece,
        AllowedTactic,
        Stalemated,
    };

    Kind kind = Kind::GoodMove;
    Color player = Color::White;
    /// The position before the move.
    int ply = 0;
    Move played{};
    /// The good move itself, or what to play instead of a mistake.
    Hint better = {};
    std::optional<Risk> risk = std::nullopt;
    /// With a risk: the move that was played, and how it is punished.
    std::vector<Move> punishment = {};
};

/// A stable name, such as "allowed-mate".
std::string_view idOf(Moment::Kind kind);

struct Review {
    /// White's, then Black's. Each has a good move, if there was one with a reason; then the move that won, and up to
    /// three mistakes, in the order of the game.
    std::vector<Moment> moments = {};
    /// Those mistakes, and the others that were found.
    std::vector<Moment> mistakes = {};
    /// White's lead in each position of the game.
    std::vector<Centipawns> leads = {};
};

/// Empty when stopped.
Review reviewGame(const Game& game, const StopFlag& stop);

/// From 0 to 100. A piece matters much in a level game, and little in one that is decided.
double winningChances(Centipawns score);

/// What a second try at a moment is worth.
struct Verdict {
    bool good = false;
    /// What the try does.
    Hint why = {};
    /// How it could be punished. A try that is not good and has no risk misses something better.
    std::optional<Risk> risk = std::nullopt;
    /// The game is lost all the same, and the next move shows it.
    bool isTooLate = false;
};

/// `game` stands at the moment, and `move` is legal in it. Any move that is about as good as the best is good.
Verdict judgeTry(const Game& game, const Moment& moment, Move move, const StopFlag& stop);

} // namespace rookling
