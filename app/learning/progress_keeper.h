#pragma once

#include <QString>

namespace rookling {

class Family;
class PlayTimer;
class TaskSession;

/// Writes the mistakes, hints and stars of `session` into the active player's progress, for as long as it lives.
void keepProgress(TaskSession& session, const QString& exerciseId, Family& family, const PlayTimer& timer);

} // namespace rookling
