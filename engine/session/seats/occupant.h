#pragma once

#include "rules/piece.h"
#include "session/game_record.h"

#include <QObject>

namespace rookling {

/// Something that one side wants, and that happens only if the other side agrees.
struct Offer {
    enum class Kind : std::uint8_t {
        /// The last move of `from` comes off the board, together with any reply to it.
        TakeBack,
        Draw,
        /// In mid-play, or as a rematch.
        NewGame,
    };

    Kind kind = Kind::Draw;
    Color from = Color::White;

    Color to() const { return opposite(from); }
    friend bool operator==(const Offer&, const Offer&) = default;
};

/// Whoever acts for one seat. It is told when it is its turn or is made an offer, and answers through its signals.
/// The session checks every answer in the same way, whoever gave it.
class Occupant : public QObject {
    Q_OBJECT

public:
    /// It answers with moveChosen() or boardTurnChosen(). Being told again starts the turn afresh.
    virtual void takeTurn(const GameRecord& record) = 0;
    /// It is not, or no longer, its turn: no move follows.
    virtual void standBy() = 0;
    /// It answers with answered(), at once or later. An answer counts for nothing once the offer has lapsed.
    virtual void consider(const Offer& offer, const GameRecord& record) = 0;

    // What the other side may do while this one sits opposite.
    /// Whether an offer can be put to it in time.
    virtual bool canBeAsked() const { return true; }
    virtual bool allowsTakeBack(const GameRecord& /*record*/) const { return true; }
    /// Whether it keeps the true game, and so carries out offers and reads the clocks.
    virtual bool decides(const GameRecord& /*record*/) const { return false; }
    /// Whether it has a board of its own, at which the game goes on while this one is out of sight or asleep.
    virtual bool playsOnElsewhere() const { return false; }
    virtual bool isReachable() const { return true; }

signals:
    void moveChosen(const rookling::MoveRequest& move);
    void boardTurnChosen();
    void concluded(rookling::Outcome outcome);
    void answered(bool accepted);
};

} // namespace rookling
