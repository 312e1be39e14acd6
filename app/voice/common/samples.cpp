#include "voice/common/samples.h"

#include <algorithm>
#include <numeric>

namespace rookling::voice {

Samples resampled(const Samples& samples, int from, int to)
{
    if (from == to) {
        return samples;
    }
    Samples result(samples.size() * to / from);
    for (qsizetype index = 0; index < result.size(); ++index) {
        const qsizetype before = index * from / to;
        const qsizetype rest = index * from % to;
        const qint16 next = samples.value(before + 1, samples[before]);
        result[index] = static_cast<qint16>(samples[before] + (next - samples[before]) * rest / to);
    }
    return result;
}

/// Short slices are cross-faded, each taken from where it best goes on with the wave of the one before (WSOLA).
Samples stretched(const Samples& samples, int rate, double factor)
{
    const qsizetype slice = rate / 60;
    const qsizetype leeway = rate / 160;
    if (qFuzzyCompare(factor, 1) || samples.size() < 4 * slice) {
        return samples;
    }
    const Samples padded = samples + Samples(3 * slice);
    Samples result;
    qsizetype follows = 0;
    while (true) {
        const auto due = static_cast<qsizetype>(static_cast<double>(result.size()) / factor);
        if (due >= samples.size()) {
            return result;
        }
        qsizetype best = due;
        double mostAlike = 0;
        for (qsizetype start = std::max<qsizetype>(due - leeway, 0); start <= due + leeway; ++start) {
            const auto first = padded.begin() + start;
            const double alike = std::inner_product(first, first + slice, padded.begin() + follows, 0.0);
            best = alike > mostAlike ? start : best;
            mostAlike = std::max(alike, mostAlike);
        }
        for (qsizetype index = 0; index < slice; ++index) {
            result << static_cast<qint16>((padded[follows + index] * (slice - index) + padded[best + index] * index) /
                                          slice);
        }
        follows = best + slice;
    }
}

} // namespace rookling::voice
