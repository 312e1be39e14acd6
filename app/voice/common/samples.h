#pragma once

#include <QList>

namespace rookling::voice {

/// Of one channel.
using Samples = QList<qint16>;

/// The same sound, for a device that takes `to` samples a second.
Samples resampled(const Samples& samples, int from, int to);
/// Speech that lasts `factor` times as long, at the same pitch.
Samples stretched(const Samples& samples, int rate, double factor);

} // namespace rookling::voice
