#pragma once

#include "app/driver.h"
#include "family/progress.h"
#include "pages/learn/exercise_page.h"

namespace rookling::test {

/// The app, worked by a child at the lessons and puzzles.
class Learner : public Driver {
public:
    explicit Learner(Welcome welcome = Welcome::Skipped) : Driver({.ofSystem = {"en"}}, welcome) {}

    const Player& child() const { return services().family.activePlayer(); }
    /// Goes on from the home screen, as a child who has done every step before this one.
    void goOnAt(const QString& stepId) const;
    /// Null if no exercise is showing.
    ExercisePage* screen() const { return visible<ExercisePage>().value(0); }
    QString exerciseId() const { return screen() ? screen()->exercise().id : QString(); }
    /// What the active player's file says.
    ExerciseRecord record(const QString& id) const;
    /// Gives the active player three stars for each of `ids`.
    void finishBeforehand(const QStringList& ids) const;
    void stopMotion() const;

    /// From the home screen by way of the map to a whole lesson's first unfinished exercise.
    void openStop(const QString& id) const;
    void openSet(const QString& id) const;
    /// Drags, taps or answers until the exercise is solved.
    void solve() const;
    void solveAndGoOn(int count = 1) const;
};

} // namespace rookling::test
