#pragma once

#include "content/exercise.h"
#include "content/text.h"

#include <QStringList>

namespace rookling {

/// A position and moves to animate, with a sentence.
struct Demonstration {
    struct Frame {
        Position position;
        /// The move that led here; none in the first frame.
        std::optional<Move> move = std::nullopt;
    };

    /// English: show translated(text).
    QString text;
    RuleSet rules;
    SquareSet marked;
    std::vector<Frame> frames;
};

/// A stop on the path, or a set of puzzles, which has exercises only. It is a plain value, wherever it came from.
struct Chapter {
    enum class Kind : std::uint8_t { Lesson, Puzzles };

    Kind kind = Kind::Lesson;
    QString id = {};
    /// English: show translated(title).
    QString title = {};
    /// Such as "pieces/white-rook", "art/star" or "icons/swap".
    QString picture = {};
    /// The page of the rule book that explains it, such as "rook", "set-up" or "en-passant".
    QString topic = {};
    std::optional<Demonstration> demonstration = std::nullopt;
    std::vector<Exercise> exercises = {};
    /// The ids of puzzles that an earlier release had. Their stars still count.
    QStringList retiredIds = {};
    /// Whether a set of puzzles belongs to the lessons for older children.
    bool isAdvanced = false;

    bool isPuzzles() const { return kind == Kind::Puzzles; }
    /// Null if there is no such exercise.
    const Exercise* find(const QString& exerciseId) const;
    /// The exercises for a child with these switches, in order. With none, the whole chapter is skipped.
    QStringList exerciseIds(Switches switches) const;
};

/// `heading` is the chapter's line in an index, and `content` its file. The error is for whoever wrote them, and names
/// the id that is at fault.
Result<Chapter, QString> chapterFromJson(Chapter::Kind kind, const QJsonObject& heading, const QJsonObject& content);

} // namespace rookling
