#pragma once

#include <atomic>

namespace rookling {

/// Set from any thread to make a computation return at once.
using StopFlag = std::atomic<bool>;

} // namespace rookling
