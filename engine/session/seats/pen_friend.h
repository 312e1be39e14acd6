#pragma once

#include "session/seats/occupant.h"

namespace rookling {

class GameSession;

/// What has come by post from the other side. It may hold a move and an ending at once.
struct PostAnswer {
    std::optional<Move> move = std::nullopt;
    std::optional<Outcome> conclusion = std::nullopt;
    /// No letter can draw a game by itself, so the person here is asked.
    bool asksForDraw = false;
};

/// What a game by post is waiting for, the most pressing first.
enum class PostStage : std::uint8_t { OwnTurn, ToSend, Waiting, Finished };

/// The side that is played by post, which there must be.
Color penFriendIn(const GameRecord& record);
PostStage postStageOf(const GameRecord& record);

/// Somebody who plays by post, and cannot be asked anything in time. What has not been sent is no concern of theirs.
class PenFriend : public Occupant {
    Q_OBJECT
public:
    explicit PenFriend(GameSession& session) : m_session(session) {}

    void takeTurn(const GameRecord& /*record*/) override {}
    void standBy() override {}
    void consider(const Offer& offer, const GameRecord& /*record*/) override
    {
        emit answered(offer.kind != Offer::Kind::Draw);
    }
    bool canBeAsked() const override { return false; }
    bool allowsTakeBack(const GameRecord& record) const override { return record.length() > record.posted; }

    /// The game as it stands has been sent.
    void notePosted();
    void receive(const PostAnswer& answer);
    bool canUndoAnswer() const;
    /// For a grown-up: takes back what came last, with any reply to it.
    void undoAnswer();

private:
    GameSession& m_session;
};

} // namespace rookling
