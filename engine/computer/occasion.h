#pragma once

#include "rules/game.h"

namespace rookling {

/// Something that a computer friend may react to.
enum class Occasion : std::uint8_t {
    Greeting,
    /// More than a pawn, and not in a fair trade.
    LostPiece,
    TookPiece,
    /// The other side has castled, promoted or made a double threat, and given nothing away.
    GoodMove,
    /// Its bare king has only the edge to step to.
    Cornered,
    Beaten,
    /// It has won, or the game is drawn.
    Thanks,
    /// Its king is attacked.
    Checked,
    /// Its own move has given more than a pawn away.
    Slipped,
};

inline constexpr std::array allOccasions{Occasion::Greeting, Occasion::LostPiece, Occasion::TookPiece,
                                         Occasion::GoodMove, Occasion::Cornered,  Occasion::Beaten,
                                         Occasion::Thanks,   Occasion::Checked,   Occasion::Slipped};

enum class Feeling : std::uint8_t { Pleased, Surprised, Worried };

/// How the last move strikes the friend who plays `own`. Each capture, attack on a king and blunder does.
std::optional<Feeling> feelingIn(const Game& game, Color own);

/// What the end of the game, or else its last move, is to the friend who plays `own`. Most moves are nothing.
std::optional<Occasion> occasionIn(const Game& game, Color own);

} // namespace rookling
