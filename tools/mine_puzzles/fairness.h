#pragma once

#include "tasks/task.h"

namespace rookling::miner {

/// Whether a deep search agrees with the judge: at no step is a better move refused, no accepted move leaves the
/// child lost, and the solution is the same without en passant.
bool isFair(const Task& task);

} // namespace rookling::miner
