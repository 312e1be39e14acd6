#pragma once

#include <QString>

namespace rookling {

class Family;
class TaskSession;

/// Writes the mistakes, hints and stars of `session` into the active player's progress, for as long as it lives.
void keepProgress(TaskSession& session, const QString& exerciseId, Family& family);

} // namespace rookling
