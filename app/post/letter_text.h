#pragma once

#include "session/game_record.h"

#include <QList>

namespace rookling::post {

/// Longer text is a file of games, and never a letter.
inline constexpr qsizetype longestMessage = 60'000;

/// One game, as tidy PGN again.
struct Letter {
    /// Empty if it was not written by Rookling.
    QString key;
    QString pgn;
};

/// What a messenger hands over: any number of letters, and the words around them.
struct Message {
    QList<Letter> letters;
    QString aside;
};

/// The whole game as PGN, with its key, and `greeting` as a comment for whoever reads it.
QString writeLetter(const GameRecord& record, const ByColor<QString>& names, const QString& greeting);
/// Undoes what messengers and mail do: lines joined or broken at any space, quotation marks curled, "> " put before
/// each line, and an asterisk swallowed.
Message unwrap(const QString& text);

} // namespace rookling::post
