#pragma once

#include "notation/fen.h"

#include <QString>

namespace rookling::cli {

/// An English sentence that names the fault.
QString describe(const FenError& error);

} // namespace rookling::cli
