#include "notation/annotation.h"

#include "notation/coordinates.h"

#include <algorithm>
#include <array>

namespace rookling {
namespace {

constexpr std::array<std::string_view, 7> signTexts{"", "!", "?", "!!", "??", "!?", "?!"};
constexpr std::string_view inkLetters = "GRBY";

} // namespace

std::string_view textOf(Sign sign)
{
    return signTexts.at(static_cast<std::size_t>(sign));
}

Sign parseSign(std::string_view text)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(signTexts, text) - signTexts.begin());
    return index < signTexts.size() ? static_cast<Sign>(index) : Sign::None;
}

std::string textOf(const Drawings& drawings)
{
    std::string text;
    for (const Drawing& each : drawings) {
        text.append(text.empty() ? "" : ",") += inkLetters[static_cast<std::size_t>(each.ink)];
        text.append(squareName(each.from)).append(each.isCircle() ? "" : squareName(each.to));
    }
    return text;
}

void addDrawings(Drawings& drawings, std::string_view text)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const std::optional<Square> from = parseSquare(text.substr(at, 2))) {
            const std::size_t ink = at > 0 ? inkLetters.find(text[at - 1]) : 0;
            const std::optional<Square> to = parseSquare(text.substr(at + 2, 2));
            const Drawing drawing{*from, to.value_or(*from),
                                  static_cast<Drawing::Ink>(ink < inkLetters.size() ? ink : 0)};
            if (std::ranges::count(drawings, drawing) == 0) {
                drawings.push_back(drawing);
            }
            at += to ? 3 : 1;
        }
    }
    // PGN keeps the circles apart from the arrows.
    std::stable_partition(drawings.begin(), drawings.end(), [](const Drawing& each) { return each.isCircle(); });
}

} // namespace rookling
