#pragma once

#include "coach/friend_talk.h"
#include "coach/names.h"
#include "coach/remark.h"
#include "session/game_record.h"

namespace rookling {

class Page;
class PlayTools;
class Sheet;
struct Services;

/// The play page's part for whoever sits opposite. This one is for somebody at this computer. PostPlay and LinkPlay add
/// what a seat far away needs, so the page itself never asks which it has.
class OtherSide : public QObject {
    Q_OBJECT
public:
    static OtherSide* of(Page* page, Services& services, GameSession& session);
    OtherSide(Page* page, Services& services, GameSession& session);

    /// The coach's situation, with this side's news and buttons.
    virtual Remark situation(Remark usual) { return usual; }
    virtual void fitTools(PlayTools& /*tools*/) {}
    /// To the sheet of More.
    virtual void addChoices(Sheet& /*sheet*/) {}
    virtual Reaction saidBy(Color /*color*/) const { return {}; }
    /// Whether there is nothing to do but wait for them.
    virtual bool isAwaited() const { return false; }
    virtual void playAgain(const Seats& seats);
    /// Both sides want a new game.
    virtual void beginAgreedGame();

signals:
    /// The coach should look again.
    void changed();
    void remarked(const rookling::Remark& event);
    void phraseShown();

protected:
    Page* page() const { return m_page; }
    Services& services() const { return m_services; }
    GameSession& session() const { return m_session; }
    /// For a seat far away.
    Persona persona() const;

private:
    Page* m_page;
    Services& m_services;
    GameSession& m_session;
};

} // namespace rookling
