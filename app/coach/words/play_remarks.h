#pragma once

#include "coach/remark.h"
#include "family/player.h"

#include <QCoreApplication>

namespace rookling {

class Game;

/// What the coach says about a game in progress.
class PlayRemarks {
    Q_DECLARE_TR_FUNCTIONS(PlayRemarks)

public:
    /// What a game is played for.
    static QString goal(const Game& game, Color side);
    /// The moves to survive or the pieces to capture, ticked as she goes. Null in a game that counts neither.
    static art::Picture stepsToGoal(const Game& game, Color side);
    static Remark check(const Position& position);
    /// The three ways out of check. Choosing one that exists hands its moves to `show`.
    static QList<Choice> waysOut(const Position& position, const RuleSet& rules,
                                 const std::function<void(const QString& sentence, const BoardMarks&)>& show);
    /// The warning of a game without check.
    static Remark kingInDanger(const Position& position);
    /// `move` is the one that was played, or that could be.
    static Remark specialMove(SpecialMove special, Move move);
    /// The move as a sentence for a screen reader, never as notation.
    static QString describeMove(const Position& before, Move move);
    static QString takenBack();
};

} // namespace rookling
