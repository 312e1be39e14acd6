#pragma once

#include <cstdint>

namespace rookling {

enum class Sound : std::uint8_t { Move, Capture, Refusal, Danger, Win, Whirl };

} // namespace rookling
