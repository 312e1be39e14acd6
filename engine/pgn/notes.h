#pragma once

#include "notation/annotation.h"
#include "rules/move.h"

#include <map>
#include <string>
#include <vector>

namespace rookling::pgn {

struct Variation;

/// What an annotator adds to a line of moves. A ply counts the moves of that line that have been played.
struct Notes {
    /// Plain UTF-8 with a line for each paragraph, without commands such as [%clk 0:05:00], and never empty. Ply 0 has
    /// what stands before the first move, and ply 1 what follows that move.
    std::map<int, std::string> comments;
    /// In the file's order.
    std::vector<Variation> variations;
    std::map<int, Drawings> drawings = {};
    std::map<int, Sign> signs = {};

    /// Empty if there is none.
    std::string commentAt(int ply) const;
    Drawings drawingsAt(int ply) const;
    Sign signAt(int ply) const;

    bool operator==(const Notes& other) const;
};

/// Moves that could have been played in place of a line's own.
struct Variation {
    /// The first move is played after so many of the line's: 0 for another first move.
    int ply = 0;
    /// At least one, and all legal. A variation is cut short at a move that cannot be played.
    std::vector<Move> moves = {};
    /// Its plies count from the variation's own start.
    Notes notes = {};

    bool operator==(const Variation& other) const;
};

} // namespace rookling::pgn
