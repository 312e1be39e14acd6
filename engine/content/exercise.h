#pragma once

#include "content/props.h"
#include "notation/annotation.h"
#include "rules/result.h"
#include "tasks/task.h"

#include <QJsonObject>
#include <QString>

namespace rookling {

/// The rule without which an exercise makes no sense.
enum class Needs : std::uint8_t { Nothing, Castling, EnPassant };

/// What the author of a puzzle says about a move of its answer, or about another try.
struct MoveNote {
    /// Where the move leads.
    Position after;
    QString text;
    /// What the other side would answer to a try.
    std::optional<Move> reply = std::nullopt;
    Drawings drawings = {};
};

/// One exercise or puzzle: its chess and its words.
struct Exercise {
    QString id;
    /// English: show translatedPrompt().
    QString prompt;
    /// The square, file or rank that the prompt's %1 stands for.
    QString name;
    Task task;
    Needs needs = Needs::Nothing;
    /// Of a puzzle, as the miner measured it. Higher is harder.
    int difficulty = 0;
    Props props = {};
    /// Only homework has these two.
    QString title = {};
    std::vector<MoveNote> notes = {};

    QString translatedPrompt() const;
    /// The note on the move that led to `position`, or null.
    const MoveNote* noteAt(const Position& position) const;
    Drawings drawingsAt(const Position& position) const;
};

/// The error is for whoever wrote the exercise, and names its id.
Result<Exercise, QString> exerciseFromJson(const QJsonObject& json);

/// As a lesson's file names it. Homework's goals have none.
QString idOf(Goal goal);

/// Reads "a1 e4", in which a letter alone is a whole file and a digit a whole rank.
std::optional<SquareSet> parseSquares(const QString& names);

} // namespace rookling
