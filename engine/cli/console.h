#pragma once

#include <QJsonObject>
#include <QString>

namespace rookling::cli {

/// Output is UTF-8 whatever the locale. Call this before the application object is made.
void useUtf8();
/// Writes one flushed UTF-8 line to standard output.
void printLine(const QString& text);
void printJson(const QJsonObject& object);
/// Writes to standard error.
void warn(const QString& message);
/// Writes to standard error, and returns the exit status for bad input.
int fail(const QString& message);

} // namespace rookling::cli
