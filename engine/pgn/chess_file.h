#pragma once

#include "pgn/decoding.h"
#include "pgn/imported_game.h"
#include "pgn/text.h"

#include <algorithm>
#include <functional>

namespace rookling::pgn {

inline constexpr QStringView diagramTag = u"RooklingDiagram";

/// Called whenever another percent has been read, on the reading thread. Returning false cancels.
using ReadProgress = std::function<bool(int percent)>;
/// Gets each game as it is checked, which saves building it a second time.
using GameListener = std::function<void(const Result<ImportedGame, ReadError>& game)>;

/// The games and positions in a PGN or FEN file. It keeps the text and where each game starts, so that memory
/// stays near twice the size of the file, and builds a game when asked. Copies of a game do not depend on it.
class ChessFile {
public:
    /// Reads and checks every game. It fails only as a whole: too large, not chess, or cancelled. Of a larger file,
    /// the first maxFileSize + 1 bytes are enough.
    static Result<ChessFile, ReadError> read(std::string_view bytes, const std::vector<Variant>& variants,
                                             const ReadProgress& progress = {}, const GameListener& listener = {});
    /// The same for what is text already, and must not be decoded again.
    static Result<ChessFile, ReadError> readText(Decoded decoded, const std::vector<Variant>& variants,
                                                 const ReadProgress& progress = {}, const GameListener& listener = {});

    /// At least one. Broken games count.
    std::size_t size() const { return m_entries.size(); }
    bool isBroken(std::size_t index) const { return m_broken.at(index); }
    std::size_t brokenCount() const
    {
        return static_cast<std::size_t>(std::count(m_broken.begin(), m_broken.end(), true));
    }
    /// Takes as long as playing the game's moves.
    Result<ImportedGame, ReadError> game(std::size_t index) const;
    /// A game that has no moves, and is broken only by a position that cannot be played, such as an empty board. It
    /// comes with the usual start, and its FEN in the tag `diagramTag`.
    std::optional<ImportedGame> diagram(std::size_t index) const;

private:
    struct Entry {
        std::uint32_t offset = 0;
        int line = 1;
    };

    ChessFile() = default;
    Result<ImportedGame, ReadError> build(WrittenGame written, std::size_t index) const;

    Text m_text;
    bool m_encodingIsSure = false;
    std::vector<Variant> m_variants;
    std::vector<Entry> m_entries;
    std::vector<bool> m_broken;
};

} // namespace rookling::pgn
