#pragma once

#include "session/game_record.h"

#include <QJsonObject>

namespace rookling::net {

/// The game as it travels: its rules, start, terms, seed, moves and clocks, and a picture for each side. It holds
/// no name, id or date.
struct SharedGame {
    /// Replaying more would hold up the window.
    static constexpr int mostPlies = 3000;

    /// Goes up with each change of the moves or the ending, and with each rematch.
    int revision = 0;
    int round = 0;
    /// The army that the host holds now.
    Color host = Color::White;
    GameRecord record = {};
    /// Shows that the host wrote all of the above.
    QString seal = {};

    Color joiner() const { return opposite(host); }
    /// Clocks aside.
    bool isSameGameAs(const GameRecord& other, int otherRound) const;

    QJsonObject toJson() const;
    /// It replays every move. Nothing if one is not legal, or anything is missing.
    static std::optional<SharedGame> fromJson(const QJsonObject& json);
    /// The form in which a ticket keeps it.
    QString toText() const;
    static std::optional<SharedGame> fromText(const QString& text);

    QString sealWith(const QString& secret) const;
    /// `own` with all that travels taken from this game, and `here` as the side that is played here. Another round
    /// than its ticket's makes it another saved game.
    GameRecord appliedTo(const GameRecord& own, Color here) const;
};

/// 128 random bits, in hex.
QString newToken();

} // namespace rookling::net
