#pragma once

#include <QString>

namespace rookling::miner {

/// Fits the weights of difficulty to every other rated puzzle in a file, and prints them with how well they, and those
/// in use, rank the rest. Each line is JSON with a `fen`, a `rating`, and `moves` that begin with the other side's.
bool fitDifficulty(const QString& path);

} // namespace rookling::miner
