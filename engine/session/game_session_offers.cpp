// The part of GameSession in which one side needs the other's consent.
#include "session/game_session.h"
#include "session/history.h"

#include <utility>

namespace rookling {

std::optional<int> GameSession::takeBacksLeft(Color color) const
{
    return usesLeft(help(color).takeBacks, m_record.takeBacksUsed[color]);
}

/// Two people share one Oops, so who pressed it has to be inferred. It is the one who moved last; or, once somebody has
/// been allowed a move back, that same person wanting one more. If they cannot be asking, it is the other.
std::optional<Color> GameSession::undoAsker() const
{
    const std::optional<Color> last = history::lastToAct(m_record);
    if (!last) {
        return std::nullopt;
    }
    const Color likely = m_rewound && !m_paidForLastUndo ? sideToMove() : *last;
    for (const Color color : {likely, opposite(likely)}) {
        if (m_record.seats[color].isHere() && isPossible({Offer::Kind::TakeBack, color})) {
            return color;
        }
    }
    return std::nullopt;
}

bool GameSession::needsAsker() const
{
    return m_record.isBetweenPeopleHere() && (takeBacksLeft(Color::White) || takeBacksLeft(Color::Black));
}

void GameSession::undo()
{
    if (const std::optional<Color> asker = undoAsker()) {
        undoFor(*asker);
    }
}

void GameSession::undoFor(Color asker)
{
    if (!canUndoFor(asker)) {
        return;
    }
    if (m_record.isBetweenPeopleHere() && !m_rewound && asker == history::lastToAct(m_record)) {
        takeBack(asker);
    } else {
        offer({Offer::Kind::TakeBack, asker});
    }
}

bool GameSession::isPossible(const Offer& offer) const
{
    switch (offer.kind) {
    case Offer::Kind::TakeBack:
        // The allowance of somebody far away is kept by their own computer.
        return history::canUndo(m_record, offer.from) && otherSide().allowsTakeBack(m_record) &&
               (m_record.seats[offer.from].isFarAway() || takeBacksLeft(offer.from) != 0);
    case Offer::Kind::Draw: return !game().isOver();
    case Offer::Kind::NewGame: break;
    }
    return true;
}

void GameSession::offer(Offer offer)
{
    if (!canOffer() || !isPossible(offer)) {
        return;
    }
    withdrawMove();
    m_offer = offer;
    const bool nothingAtStake = offer.kind == Offer::Kind::NewGame && (m_record.isAtStart() || game().isOver());
    if (m_record.isBetweenPeopleHere() && nothingAtStake) {
        settle(true);
        return;
    }
    occupant(offer.to()).consider(offer, m_record);
    if (m_offer) {
        view(game().plyCount());
        emit offerChanged();
    }
}

void GameSession::withdrawOffer()
{
    if (std::exchange(m_offer, std::nullopt)) {
        runClock();
        emit offerChanged();
    }
}

void GameSession::settle(bool accepted)
{
    const Offer offer = *std::exchange(m_offer, std::nullopt);
    const bool happens = accepted && !otherSide().decides(m_record);
    if (happens && offer.kind == Offer::Kind::TakeBack) {
        takeBack(offer.from);
    } else if (happens && offer.kind == Offer::Kind::Draw) {
        conclude({Ending::Agreement});
    } else if (!accepted && refundReply(offer)) {
        redo();
    }
    runClock();
    emit offerChanged();
    emit offerAnswered(offer, accepted);
}

/// Asking for the move before shows who pressed Oops the first time: the reply only had to come off on the way, and
/// costs its player nothing.
bool GameSession::refundReply(const Offer& offer)
{
    const bool cameOff = offer.kind == Offer::Kind::TakeBack && m_paidForLastUndo == offer.to();
    if (cameOff) {
        --m_record.takeBacksUsed[offer.to()];
    }
    return cameOff;
}

void GameSession::takeBack(Color asker)
{
    const bool wasRewound = m_rewound;
    refundReply({Offer::Kind::TakeBack, asker});
    ++m_record.takeBacksUsed[asker];
    m_holds[Hold::Paused] = m_record.clock && (isPaused() || game().isOver());
    const int pliesBefore = m_record.lineLength();
    history::undo(m_record, asker);
    m_person.startAfresh();
    const int plies = pliesBefore - m_record.lineLength();
    m_rewound = plies > 0;
    m_paidForLastUndo = m_record.isBetweenPeopleHere() && !needsAsker() && !wasRewound && plies == 1
                            ? std::optional(sideToMove())
                            : std::nullopt;
    showLiveGame();
    emit recordChanged();
}

} // namespace rookling
