#pragma once

#include "tasks/task.h"

#include <QDate>
#include <QList>

namespace rookling {

class JsonFields;

/// One clear mistake from a finished game, and the puzzle that it became, if it could be proved.
struct OwnMistake {
    static constexpr int timesToGetRight = 2;

    QString gameId = {};
    int ply = 0;
    /// The id of its Moment::Kind.
    QString kind = {};

    /// Nothing if none could be proved.
    std::optional<Task> puzzle = std::nullopt;

    int goes = 0;
    /// The goes that took no mistake and no hint.
    int timesRight = 0;
    /// Invalid until the first go, which is due at once.
    QDate due = {};

    bool isToBeLearnt() const { return puzzle && timesRight < timesToGetRight; }
    /// Each go is an exercise of its own, so solving it twice in one sitting counts once.
    QString exerciseId() const;

    void describe(JsonFields& fields);
    friend bool operator==(const OwnMistake&, const OwnMistake&) = default;
};

/// One player's latest mistakes, the oldest first, and when each comes back.
class MistakeLog {
public:
    static constexpr int mostKept = 90;

    /// A moment that is in the log already is not added again, and a position that is still to be learnt gives no
    /// second puzzle.
    void add(OwnMistake mistake);
    /// Does nothing for an exercise that is not one of these puzzles.
    void noteGo(const QString& exerciseId, bool right, QDate today);

    const QList<OwnMistake>& all() const { return m_mistakes; }
    /// The puzzles whose time has come, the newest first.
    QList<OwnMistake> dueOn(QDate today) const;
    /// Each kind of mistake with the number of games that had it, the commonest first.
    QList<std::pair<QString, int>> gamesByKind() const;

    void describe(JsonFields& fields);
    friend bool operator==(const MistakeLog&, const MistakeLog&) = default;

private:
    QList<OwnMistake> m_mistakes;
};

} // namespace rookling
