#pragma once

#include "voice/common/samples.h"

#include <QString>

namespace rookling::voice {

inline constexpr int recordingRate = 24000;

/// An Ogg Opus file. Empty if it is missing or damaged.
Samples decode(const QString& path);

} // namespace rookling::voice
