#pragma once

#include "app/games/games_driver.h"

namespace rookling::test {

/// Walks a fresh app through every kind of page and sheet, and calls `look` at each with its name.
void tour(const GamesDriver& app, const std::function<void(const QString&)>& look);

} // namespace rookling::test
