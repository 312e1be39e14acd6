#pragma once

#include "pgn/notes.h"
#include "pgn/written_moves.h"

namespace rookling::pgn {

class Text;

/// A stretch of plain text with comments or a whole variation in it.
struct WrittenNote {
    /// How many moves of the main line stand before it.
    int ply = 0;
    QStringView text = {};
};

/// The notes to `moves`, which gave `game`. A fault in a variation only ends that variation. `alphabet` is null if the
/// main line does not show the language.
Notes readNotes(const std::vector<WrittenNote>& written, const std::vector<WrittenMove>& moves, const Game& game,
                const Alphabet* alphabet, const Text& text);

} // namespace rookling::pgn
