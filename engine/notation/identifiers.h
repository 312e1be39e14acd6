#pragma once

#include "rules/refusal.h"

#include <string_view>

namespace rookling {

// The stable, untranslated names that the command line and stored files use, such as "king-captured".

std::string_view idOf(Color color);
std::string_view idOf(PieceType type);
std::string_view idOf(Ending ending);
std::string_view idOf(RefusalReason reason);

std::optional<Color> parseColor(std::string_view id);
std::optional<PieceType> parsePieceType(std::string_view id);
std::optional<Ending> parseEnding(std::string_view id);

} // namespace rookling
