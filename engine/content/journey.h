#pragma once

#include "content/exercise.h"

#include <QStringList>

#include <vector>

namespace rookling {

/// One thing to hear, solve or play on the journey.
struct JourneyStep {
    /// A review brings back exercises of an earlier lesson.
    enum class Kind : std::uint8_t { Story, Lesson, Puzzles, Review, Game };

    Kind kind = Kind::Story;
    /// What a player's file knows it by: its stop's id, a slash, and its subject or the name that it goes by.
    QString id = {};
    /// The id of its part of the tale, of its chapter, or of its game's rules.
    QString subject = {};
    /// The part of its chapter that a lesson takes.
    QStringList exerciseIds = {};
    /// How many exercises it has. Puzzles and reviews choose theirs for each child.
    int exerciseCount = 0;
    /// The computer friend that a game is against.
    int friendLevel = 0;
    /// More of the same, which a child passes by if the lesson before it was flawless.
    bool isPractice = false;
    /// Whether the story has shown what the lesson's demonstration would.
    bool isTold = false;
    /// For a step that the journey's first edition lacked: a child who did one of these there is let off it.
    QStringList doneWith = {};
};

/// One sitting.
struct JourneyStop {
    QString id = {};
    /// English: show translated(title).
    QString title = {};
    QString picture = {};
    /// Without that rule, the stop is left out.
    Needs needs = Needs::Nothing;
    std::vector<JourneyStep> steps = {};
    /// English, and optional: what the coach says of it beforehand, and on the day after.
    QString teaser = {};
    QString recap = {};
};

struct Land {
    /// Also names its scenery under resources/lands.
    QString id = {};
    /// English: show translated(title).
    QString title = {};
    std::vector<JourneyStop> stops = {};
    /// The Storybook board's light squares, dark squares and frame here, such as "#9cc98a".
    QStringList boardColours = {};
    /// Whether its exercises have no par, and help costs nothing.
    bool isGentle = false;
};

/// The one path through all that there is to learn.
struct Journey {
    std::vector<Land> lands = {};
    /// The stops at which a child begins, by how many of the welcome's tasks she solved.
    QStringList starts = {};
    /// The first of the stops that have come forward since the first edition.
    QString rejoin = {};

    /// In order, from land to land.
    QList<const JourneyStop*> stops() const;
    /// These two give null if there is no such thing.
    const JourneyStop* findStop(const QString& id) const;
    const JourneyStep* findStep(const QString& id) const;
    const JourneyStop& stopOf(const JourneyStep& step) const;
    const Land& landOf(const JourneyStop& stop) const;
};

/// From resources/activities/journey.json, on first use. It reads the chapters' headings, and none of their files.
const Journey& journey();

/// A stop without a title or a picture takes that of its first chapter in `headings`, which are by id, or its game's
/// name. The error is for whoever wrote the journey, and names the stop that is at fault.
Result<Journey, QString> journeyFromJson(const QJsonObject& json, const QHash<QString, QJsonObject>& headings);

} // namespace rookling
