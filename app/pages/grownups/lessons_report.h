#pragma once

#include "learning/progress_standing.h"
#include "pages/destination.h"

#include <QCoreApplication>
#include <QList>
#include <QStringList>

#include <functional>
#include <vector>

namespace rookling {

struct Services;

/// What a player's lessons and puzzles say about her, for a grown-up.
class LessonsReport {
    Q_DECLARE_TR_FUNCTIONS(LessonsReport)

public:
    struct Finding {
        const Chapter* chapter = nullptr;
        Standing standing;

        QString name() const;
    };

    struct Suggestion {
        QString sentence;
        /// To be asked once she is the active player.
        std::function<Destination(Services&)> destination;
    };

    LessonsReport(const Player& player, Progress progress);

    Standing lessons() const { return sumOf(lessonStops()); }
    Standing puzzles() const { return sumOf(puzzleSets()); }
    /// The latest first.
    const QList<Finding>& mastered() const { return m_mastered; }
    /// The hardest first.
    const QList<Finding>& hard() const { return m_hard; }
    /// The best first. Never empty.
    QList<Suggestion> suggestions() const;

    static QStringList namesOf(const QList<Finding>& topics);

private:
    void survey(const std::vector<Chapter>& chapters);
    Standing sumOf(const std::vector<Chapter>& chapters) const;

    const Player& m_player;
    Progress m_progress;
    QList<Finding> m_mastered;
    QList<Finding> m_hard;
};

} // namespace rookling
