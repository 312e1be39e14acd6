#pragma once

#include "games/saved_games.h"

#include <vector>

/// The id of a game by post ends in a key that both sides share, so that these games are found without reading others.
namespace rookling::post {

/// With a new key, unless one is given.
QString newId(const QString& key = {});
/// Empty for any other game.
QString keyOf(const QString& gameId);
/// The newest first. It waits for the disk.
std::vector<GameRecord> gamesIn(const SavedGames& games);

} // namespace rookling::post
