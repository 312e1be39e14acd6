#pragma once

#include "session/game_record.h"

#include <QStringList>

namespace rookling {

class JsonFields;

/// How one game ended for one player.
struct GameResult {
    enum class Score : std::uint8_t { Won, Drawn, Lost };

    /// Empty for a result that was carried over from format 1, which kept only badges and the latest run.
    QString gameId = {};
    QString variantId = {};
    /// The computer friend who was played, or 0 for a person.
    int friendLevel = 0;
    Score score = Score::Drawn;
    /// Whether both began with their armies. Beating a bare king, or a set-up position, earns no badge.
    bool wholeGame = true;
    bool secondTry = false;
    /// The person who was played, as partnerId() names them.
    QString partner = {};
    /// With her in White's place, so the step is negative if she was helped.
    Evening evening = {};
    /// Whether it began as its kind of game usually does.
    bool usualStart = true;

    bool isCheckmate = false;

    /// `record` must be finished.
    static GameResult of(const GameRecord& record, Color side);
    /// A player's id. A guest is known by her picture, and somebody far away by their name too.
    static QString partnerId(const Seat& seat);
    /// With the score and the head start turned round.
    GameResult fromTheOtherSide() const;
    void describe(JsonFields& fields);
    friend bool operator==(const GameResult&, const GameResult&) = default;
};

enum class First : std::uint8_t { Nothing, Win, Checkmate };

/// Every game that one player has finished, the oldest first. Badges and suggestions are questions put to it.
class ResultsLog {
public:
    /// A game has one result, so this takes the place of any other that it had.
    void set(const GameResult& result);
    void remove(const QString& gameId);

    /// For a saved game from format 1, which logged none. It has no say in badges or in the suggested friend.
    void addEarlier(const GameResult& result);
    /// `deed` is the id of something that she did in a game, finished or not.
    void addDeed(const QString& deed);

    /// Each game that she is known to have finished, the earlier ones included, the oldest first.
    QList<GameResult> games() const;
    /// Those against one person or computer friend.
    QList<GameResult> gamesWith(const Seat& partner) const;
    bool hasDone(const QString& deed) const { return m_deeds.contains(deed); }
    bool hasFinished(const QString& variantId) const;
    bool hasBeaten(int level) const;
    /// What `result` is her first of. A second try and a position that was set up are neither.
    First firstIn(const GameResult& result) const;
    /// The notch at which that friend plays her next. It begins at its lowest, and each win or loss moves it by one.
    int notchOf(int level) const;
    /// The level of friend that suits her, from `first` on. Beating a stronger friend moves it there. It moves up by
    /// one with a third win in a row that is at the top notch, and down with a third loss. Losing to a stronger friend,
    /// beating a weaker one, and a result for the side that was helped, say nothing.
    int suitedLevel(int first) const;

    void describe(JsonFields& fields);
    friend bool operator==(const ResultsLog&, const ResultsLog&) = default;

private:
    void readFormat1(JsonFields& fields);

    QList<GameResult> m_results;
    QList<GameResult> m_earlier;
    QStringList m_deeds;
};

} // namespace rookling
