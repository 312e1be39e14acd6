#pragma once

#include "games/game_headings.h"
#include "pgn/imported_game.h"
#include "session/game_record.h"

#include <QJsonObject>

namespace rookling {

/// The id is the file's name, and so is not part of its contents.
QJsonObject gameToJson(GameRecord record);
/// Replays the moves. Nothing if the rules, the start or any move cannot be trusted.
std::optional<GameRecord> gameFromJson(const QJsonObject& json);
GameHeading headingFromJson(const QJsonObject& json);

/// One game as PGN, in UTF-8. Games can be joined. `names` are the players' as they are shown today.
QByteArray recordToPgn(const GameRecord& record, const ByColor<QString>& names);

/// Whether its names, comments and variations fit into a saved game uncut.
bool fitsWhole(const pgn::ImportedGame& imported);
/// A game from a file. Its id is the one that it had when we exported it, if we did, and is not to be trusted.
GameRecord recordFromPgn(const pgn::ImportedGame& imported);

} // namespace rookling
