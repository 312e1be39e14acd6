#pragma once

#include "rules/piece.h"

#include <QString>

#include <optional>

/// What can be told from a teacher's own words, in the languages that have rows for it.
namespace rookling::teaching {

/// The side that the words give the move to, as in "Black to play and win".
std::optional<Color> sideNamedIn(const QString& words);
/// Whether they ask a question or give an order.
bool setsTask(const QString& words);
/// Whether a player's tag holds a sentence, and not a name.
bool isSentence(const QString& name);
/// Whether they call a move right or wrong.
std::optional<bool> verdictIn(const QString& words);

} // namespace rookling::teaching
