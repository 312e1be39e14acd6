#pragma once

#include "learning/lesson.h"
#include "tasks/playground.h"

namespace rookling {

class Family;
class PlayTimer;
class TaskSession;
struct Player;

/// The lessons that she has done on the journey, or was placed beyond.
playground::Taught taughtTo(const Family& family, const Player& player);
/// A new task for the active player, at her level.
Lesson playgroundLesson(const Family& family, std::uint64_t seed, const QString& lastPrompt);
/// Lets the active player's level follow how the task goes. It earns no stars, since those are finite.
void keepPlaygroundLevel(TaskSession& session, Family& family, const PlayTimer& timer);

} // namespace rookling
