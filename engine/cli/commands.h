#pragma once

#include "rules/game.h"
#include "rules/rule_set.h"

#include <QHash>
#include <QStringList>

#include <QJsonObject>

namespace rookling::cli {

/// What the command line asked of a command.
struct Invocation {
    /// The words after the command's name. There are as many as the command takes.
    QStringList operands;
    /// The chosen game with the switches applied, starting from --fen if that was given.
    Variant variant;
    /// The values of --level, --count and --seed, as they were typed.
    QHash<QString, QString> options = {};
};

// Each returns the exit status.
int runPerft(const Invocation& invocation);
int runInspect(const Invocation& invocation);
int runAdvise(const Invocation& invocation);
int runReview(const Invocation& invocation);
int runReplay(const Invocation& invocation);
int runHomework(const Invocation& invocation);
int runActivities(const Invocation& invocation);
int runJourney(const Invocation& invocation);
int runPlayground(const Invocation& invocation);
int runUci(const Invocation& invocation);

/// Answers each input line "FEN [moves M1 M2 ...]" with one JSON line, and returns the exit status. If a move is
/// refused, the answer is about the game before it, and has the reason under "refused".
int answerPositionLines(const RuleSet& rules, QJsonObject (*answerFor)(const Game&));

} // namespace rookling::cli
