#pragma once

#include "session/margin.h"

#include <QObject>

namespace rookling {

/// A place in a game or in the lines beside it. Only the margin ever changes, and never the game.
class StudySession : public QObject {
    Q_OBJECT

public:
    StudySession(Game game, Margin margin);

    const Game& game() const { return m_game; }
    const Margin& margin() const { return m_margin; }
    /// All the moves up to the board.
    const Game& line() const { return m_line; }
    MarginNote note() const { return m_margin.at(m_line.position()); }
    /// How many of those are the game's own.
    int branchPly() const;
    bool isOnGame() const { return branchPly() == m_line.plyCount(); }
    /// The game's, or else that of the first try.
    std::optional<Move> nextMove() const;

    void goToPly(int ply);
    /// As far as the moves can be played. A line that comes to one of the game's positions is back in the game.
    void goToLine(const std::vector<Move>& moves);
    void stepBack();
    void stepOn();
    /// A legal move that is not the game's own is kept as a try.
    void play(Move move);
    void setComment(const QString& comment);
    /// The last move, unless it has a sign already.
    void markAsMistake();
    /// Rubs out what is drawn there already, if it has the same colour.
    void draw(const Drawing& drawing);
    /// Takes back the last try, with all that follows it. The board must not be on the game.
    void dropTry();

signals:
    void moved();
    void marginChanged();

private:
    void write(const Position& position, const MarginNote& note);

    Game m_game;
    Margin m_margin;
    Game m_line;
};

} // namespace rookling
