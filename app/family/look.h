#pragma once

#include <QStringList>

#include <cstdint>

namespace rookling {

enum class BoardStyle : std::uint8_t { Storybook, Classic, Seaside, Snowy };
enum class PieceStyle : std::uint8_t { Characters, Classic };
/// Until she chooses one, her table follows her help.
enum class TableStyle : std::uint8_t { Suited, Picture, Plain };
enum class Hat : std::uint8_t { None, Party, Pirate, Wizard, Crown };

/// What files and pictures call them, in the order of the enums.
inline QStringList boardStyleIds()
{
    return {"storybook", "classic", "seaside", "snowy"};
}

inline QStringList hatIds()
{
    return {"none", "party", "pirate", "wizard", "crown"};
}

inline QString idOf(BoardStyle style)
{
    return boardStyleIds().at(static_cast<qsizetype>(style));
}

inline QString idOf(Hat hat)
{
    return hatIds().at(static_cast<qsizetype>(hat));
}

struct Look {
    BoardStyle board = BoardStyle::Storybook;
    PieceStyle pieces = PieceStyle::Characters;
    /// On the player's picture.
    Hat hat = Hat::None;
    TableStyle table = TableStyle::Suited;

    friend bool operator==(const Look&, const Look&) = default;
};

} // namespace rookling
