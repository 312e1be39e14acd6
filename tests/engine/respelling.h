#pragma once

#include "rules/game.h"
#include "rules/random.h"

#include <QByteArray>

#include <bitset>

namespace rookling::test {

/// The ways in which a file may differ from clean PGN. Where a way has several forms, chance picks one.
enum class Way : std::uint8_t {
    Encoding,
    LineEnds,
    WordProcessor,
    NoTags,
    BlankLines,
    Title,
    Comments,
    Glyphs,
    Variations,
    Numbers,
    Columns,
    Castling,
    Promotion,
    EnPassant,
    Signs,
    LowerCase,
    LongForm,
    Letters,
};

using Ways = std::bitset<static_cast<std::size_t>(Way::Letters) + 1>;

/// A file of `games`, which start from the usual position.
QByteArray respelled(const std::vector<Game>& games, Ways ways, Random& random);

} // namespace rookling::test
