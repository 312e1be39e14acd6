#include "pages/play/other_side.h"

#include "pages/page.h"
#include "pages/play/link_play.h"
#include "pages/play/post_play.h"
#include "pages/services.h"
#include "pages/shared/new_game_way.h"
#include "session/game_session.h"

namespace rookling {

OtherSide* OtherSide::of(Page* page, Services& services, GameSession& session)
{
    switch (session.record().otherSeat().kind) {
    case Seat::Kind::ByPost: return new PostPlay(page, services, session);
    case Seat::Kind::Linked: return new LinkPlay(page, services, session);
    default: return new OtherSide(page, services, session);
    }
}

OtherSide::OtherSide(Page* page, Services& services, GameSession& session)
    : QObject(page), m_page(page), m_services(services), m_session(session)
{
}

Persona OtherSide::persona() const
{
    return Names::of(session().record().otherSeat(), opposite(session().record().sideHere()), {});
}

void OtherSide::playAgain(const Seats& seats)
{
    rememberSeats(m_services.family, seats);
    emit m_page->visit(wayToNewGame(m_services.family, rematch(m_services.family, m_session.record(), seats)));
}

void OtherSide::beginAgreedGame()
{
    playAgain(m_session.record().firstSeats());
}

} // namespace rookling
