#pragma once

#include "coach/endgame_coach.h"
#include "coach/look_back.h"
#include "coach/names.h"
#include "coach/pair_coach.h"
#include "coach/remark.h"
#include "coach/second_try.h"
#include "games/new_game.h"

#include <QObject>

#include <memory>

namespace rookling {

class Adviser;
class GameSession;
struct Offer;

/// Decides what to say about a session. The situation on the board always has a remark, mostly a quiet one, and an
/// event such as a refusal or a hint takes its place until the next change.
class Coach : public QObject {
    Q_OBJECT

public:
    /// Practice is another try from a moment of a finished game, which is never saved.
    enum class Purpose : std::uint8_t { Game, Practice };

    Coach(GameSession& session, Adviser& adviser, Family& family, Purpose purpose);

    /// Goes back to the remark for the situation.
    void refresh();
    /// For practice that stands at `moment`.
    void judgeTriesAt(const Moment& moment);
    /// Whether the game waits for her to choose what follows a try.
    bool hasVerdict() const { return m_secondTry && m_secondTry->hasVerdict(); }

signals:
    void remarked(const rookling::Remark& remark);
    void rematchRequested(const rookling::Seats& seats);
    void swapRequested();
    void startChanged(const rookling::GameRecord& record);
    void practiceRequested(const rookling::GameRecord& practice, const rookling::Moment& moment);
    void practiceEnded();

private:
    void say(const Remark& remark);
    void explain(const Refusal& refusal);
    void noteMove();

    Remark situation();
    Remark asking(const Offer& offer);
    Remark ending();
    Remark lookingBack();
    Remark check();
    Remark background();
    std::optional<Choice> otherFriend(Remark& remark);
    Choice backToTheGame();
    Persona persona(Color color) const;

    GameSession& m_session;
    Adviser& m_adviser;
    Family& m_family;
    Purpose m_purpose;
    /// Null in practice.
    std::unique_ptr<EndgameCoach> m_endgame;
    PairCoach m_pair;
    LookBack m_lookBack;
    std::optional<SecondTry> m_secondTry;
    bool m_explainingRefusal = false;
    /// An explanation of a person's move, which a computer friend's quick reply must not wipe away.
    std::optional<Remark> m_lingering;
};

} // namespace rookling
