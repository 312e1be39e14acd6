#pragma once

#include "notation/read_error.h"

#include <QString>

namespace rookling::cli {

/// English sentences that name the game, the line and the fault.
QString describe(const ReadError& error);

} // namespace rookling::cli
