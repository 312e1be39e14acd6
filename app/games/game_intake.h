#pragma once

#include "games/saved_games.h"
#include "pgn/imported_game.h"
#include "session/game_record.h"

#include <QMultiHash>

namespace rookling {

/// Makes saved games of games from a file, and never a second copy of one. It works on the disk thread, and knows the
/// games as they were when it was made, so make one for each file.
class GameIntake {
public:
    /// `familySeats` sit down at a bare position.
    GameIntake(SavedGames games, Seats familySeats);

    /// The saved copy, which is a new one if there is none or if it has been played on since.
    GameRecord keep(const pgn::ImportedGame& imported);

private:
    SavedGames m_games;
    Seats m_familySeats;
    /// Each id, under itself and under the fingerprint that ends the id of a game from a file.
    QMultiHash<QString, QString> m_ids;
    QDateTime m_lastKept = QDateTime::currentDateTimeUtc();
};

} // namespace rookling
