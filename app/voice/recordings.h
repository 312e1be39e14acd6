#pragma once

#include <QLocale>
#include <QMap>
#include <QStringList>

namespace rookling {

/// Who says a line: "coach", or "friend-1" and so on.
inline constexpr QLatin1StringView coachRole("coach");

/// What people are called in the recordings, by the names that were typed for them.
using Nicknames = QMap<QString, QString>;

QStringList sentencesOf(const QString& words);

/// Empty if that language has no recordings.
QString recordingsFolder(const QString& language = QLocale().name());
/// The files that say all of `words`, in order, or else none.
QStringList recordingsOf(const QString& words, const QString& role = coachRole, const Nicknames& nicknames = {});

} // namespace rookling
