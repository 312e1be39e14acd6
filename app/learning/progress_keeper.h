#pragma once

namespace rookling {

class Family;
class PlayTimer;
class TaskSession;
struct Exercise;

/// Writes the mistakes, hints and stars of `session` into the active player's progress, for as long as it lives.
/// Her first go at a puzzle moves her level.
void keepProgress(TaskSession& session, const Exercise& exercise, Family& family, const PlayTimer& timer);

} // namespace rookling
