#pragma once

#include "rules/rule_set.h"

#include <QCommandLineParser>
#include <QStringList>

namespace rookling::cli {

/// What the command line asked of a command.
struct Invocation {
    /// The words after the command's name. There are as many as the command takes.
    QStringList operands;
    /// The chosen game with the switches applied, starting from --fen if that was given.
    Variant variant;
    /// For the options that only one command has.
    const QCommandLineParser& options;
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

} // namespace rookling::cli
