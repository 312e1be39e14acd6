#pragma once

#include <QJsonObject>
#include <QMap>
#include <QString>
#include <optional>

namespace rookling {

class JsonFields;

/// What one player has done at one exercise or puzzle.
struct ExerciseRecord {
    static constexpr int mostStars = 3;

    /// The best so far; 0 until it is finished.
    int stars = 0;
    /// Counted over all goes.
    int mistakes = 0;
    int hints = 0;
    /// Whether the latest go took a mistake or a hint, or was skipped.
    bool missed = false;
    /// Progress::turn() at the latest go.
    int turn = 0;

    /// Three stars, and the last time with no mistake or hint.
    bool isFlawless() const { return stars == mostStars && !missed; }

    void describe(JsonFields& fields);
    friend bool operator==(const ExerciseRecord&, const ExerciseRecord&) = default;
};

/// One player's lessons and puzzles.
class Progress {
public:
    /// Nothing if the file makes no sense.
    static std::optional<Progress> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    ExerciseRecord of(const QString& id) const { return m_records.value(id); }
    /// By id, those of retired puzzles included.
    const QMap<QString, ExerciseRecord>& records() const { return m_records; }
    /// How many goes have ended, by a finish or a skip: the clock by which a missed puzzle comes round.
    int turn() const { return m_turn; }

    void noteMistake(const QString& id);
    void noteHint(const QString& id);
    void noteSkipped(const QString& id);
    /// Stars are never taken away.
    void noteFinished(const QString& id, int stars, bool missed);

private:
    void noteGo(const QString& id, bool missed);

    QMap<QString, ExerciseRecord> m_records;
    int m_turn = 0;
};

} // namespace rookling
