#pragma once

#include "rules/square.h"

#include <string>
#include <string_view>
#include <vector>

namespace rookling {

/// What an annotator thinks of a move, in the order of PGN's $1 to $6.
enum class Sign : std::uint8_t { None, Good, Mistake, Brilliant, Blunder, Interesting, Doubtful };

/// "!", "?", "!!", "??", "!?" or "?!"
std::string_view textOf(Sign sign);
/// Sign::None for any other text.
Sign parseSign(std::string_view text);

constexpr bool isBlame(Sign sign)
{
    return sign == Sign::Mistake || sign == Sign::Blunder || sign == Sign::Doubtful;
}

/// An arrow, or a circle if its squares are one.
struct Drawing {
    enum class Ink : std::uint8_t { Green, Red, Blue, Yellow };

    Square from = Square::A1;
    Square to = Square::A1;
    Ink ink = Ink::Green;

    bool isCircle() const { return from == to; }
    friend bool operator==(const Drawing&, const Drawing&) = default;
};

using Drawings = std::vector<Drawing>;

/// "Gd5,Re2e4", as in PGN's [%csl] and [%cal].
std::string textOf(const Drawings& drawings);
/// Adds those in `text` that are not there yet, and passes over all else. A drawing without a colour is green.
void addDrawings(Drawings& drawings, std::string_view text);

} // namespace rookling
