#pragma once

#include "session/game_record.h"

#include <QList>

namespace rookling {

class JsonFields;

/// As much of an unfinished game as the home screen shows.
struct WaitingGame {
    QString id;
    Seat other;
    Color otherSide = Color::Black;
    /// Of the journey's step or the puzzle that it was started for.
    QString originId;

    void describe(JsonFields& fields);
    friend bool operator==(const WaitingGame&, const WaitingGame&) = default;
};

/// The unfinished games that one player's home offers: the latest with each opponent. My games has the rest.
struct WaitingGames {
    static constexpr qsizetype most = 3;

    /// The one that was played last comes first.
    QList<WaitingGame> games;
    /// False for a player from format 1 or 2, until her saved games have been looked through.
    bool areKnown = true;

    /// Adds or drops `record`, by whether it is unfinished and she sits in it.
    void note(const GameRecord& record, const QString& playerId);
    void drop(const QString& gameId);

    void describe(JsonFields& fields);
    friend bool operator==(const WaitingGames&, const WaitingGames&) = default;
};

} // namespace rookling
