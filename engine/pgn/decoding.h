#pragma once

#include <QString>

#include <string_view>

namespace rookling::pgn {

struct Decoded {
    /// Empty if ICU finds no encoding.
    QString text;
    /// Only Unicode shows itself beyond doubt. Among code pages, ICU can but guess.
    bool isSure = true;
};

/// The text of a file: as Unicode if it is valid as that, and else in whichever encoding ICU finds likeliest.
Decoded decode(std::string_view bytes);

} // namespace rookling::pgn
