#pragma once

#include "coach/endgame_coach.h"
#include "coach/names.h"
#include "coach/remark.h"
#include "content/journey.h"
#include "games/new_game.h"

#include <QObject>

namespace rookling {

class Adviser;
class GameSession;

/// Decides what to say about a session. The situation on the board always has a remark, mostly a quiet one, and owns
/// the buttons under it. An event, such as a refusal or a hint, changes only the words, until the next change.
class Coach : public QObject {
    Q_OBJECT

public:
    Coach(GameSession& session, Adviser& adviser, Family& family);

    /// Goes back to the remark for the situation.
    void refresh();
    /// Says what has just happened, over the situation's buttons.
    void mention(Remark event);
    /// Says the Quest Card of `owner`, and shows it on the board. It does nothing in a game without those cards.
    void explainCard(Color owner);
    /// Lets somebody who is far away have their part in each situation.
    void setOtherSide(std::function<Remark(const Remark&)> addPart) { m_addOtherSide = std::move(addPart); }

signals:
    void remarked(const rookling::Remark& remark);
    void rematchRequested(const rookling::Seats& seats);
    void swapRequested();
    void journeyRequested(const rookling::JourneyStep& game);
    void lookBackRequested();
    void missedKingsRequested();

private:
    void ask(const Remark& question);
    void explain(const Refusal& refusal);
    void noteMove();

    Remark situation();
    Remark ending();
    Remark lookingBack();
    Remark check();
    Remark background();
    void addOtherFriend(Remark& remark);
    void addWayOn(Remark& remark);
    void addNewSide(Remark& remark);
    void showTeam(Remark& remark) const;
    int earlierEndingsAlike() const;
    PieceStyle pieceStyle() const;
    void addTally(Remark& remark) const;
    Persona persona(Color color) const;
    ByColor<Persona> personas() const { return {{persona(Color::White), persona(Color::Black)}}; }

    GameSession& m_session;
    Adviser& m_adviser;
    Family& m_family;
    EndgameCoach m_endgame;
    std::function<Remark(const Remark&)> m_addOtherSide = std::identity();
    Remark m_situation;
    /// Whether the board itself has no news, whatever the other side adds.
    bool m_isBoardQuiet = true;
    /// What the person here was asked last, which holds for as long as her move waits.
    Remark m_question;
    bool m_explainingRefusal = false;
    /// An explanation of a person's move, which a computer friend's quick reply must not wipe away.
    std::optional<Remark> m_lingering;
};

} // namespace rookling
