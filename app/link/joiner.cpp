#include "link/joiner.h"

#include "link/fair_play.h"
#include "session/game_session.h"

#include <utility>

namespace rookling::net {

void Joiner::start(Pairing pairing)
{
    m_host = {ticket().address, ticket().port, ticket().typed};
    m_redial.callOnTimeout(this, &Joiner::call);
    connect(this, &Side::changed, this, &Joiner::seekUnlessUp);
    if (pairing.channel) {
        m_knowsItsPast = true;
        use(std::move(pairing.channel));
        setState(State::Up);
    } else {
        seekUnlessUp();
        call();
    }
}

void Joiner::seekUnlessUp()
{
    if (state() == State::Up) {
        m_finder.reset();
        m_redial.stop();
    } else if (!m_finder) {
        m_finder = std::make_unique<Finder>(access(), table(), QList{m_host});
        connect(m_finder.get(), &Finder::changed, this, &Joiner::call);
        m_redial.start(access().beat / 2);
    }
}

/// The host may have another address or port by now.
void Joiner::call()
{
    const Endpoint found = m_finder->tables().isEmpty() ? m_host : m_finder->tables().constFirst().host;
    const bool hasMoved = found.address != m_host.address || found.port != m_host.port;
    if (hasMoved) {
        m_host = found;
    }
    if (hasMoved || !hasChannel()) {
        use(Channel::dial(access(), m_host, says::Resume{ticket().token, agreed()}));
    }
}

void Joiner::hear(const Message& message)
{
    const auto* whole = std::get_if<says::WholeGame>(&message);
    const auto* ask = std::get_if<says::Ask>(&message);
    const auto* answer = std::get_if<says::Answer>(&message);
    const auto* refusal = std::get_if<says::Refusal>(&message);
    if (whole) {
        takeGame(*whole);
    } else if (state() != State::Up || (!ask && !answer && !refusal)) {
        breakOff(Fault::Malformed);
    } else if (ask) {
        takeOffer(*ask);
    } else if (refusal) {
        m_sentMove = false;
        m_sentEnding = false;
        adopt(agreed(), ticket(), m_paused);
        emit refused(refusal->fault);
    } else if (!answer->yes && session().openOffer() == Offer{answer->offer, here()}) {
        m_consents.erase(answer->offer);
        session().linked().answer(false);
    }
}

void Joiner::takeGame(const says::WholeGame& whole)
{
    const SharedGame& game = whole.game;
    if (m_knowsItsPast ? !followsFairly(game, agreed(), session().record(), m_consents)
                       : !couldFollow(game, agreed())) {
        breakOff(Fault::Unfair);
        return;
    }
    m_knowsItsPast = true;
    m_paused = whole.paused;
    const bool isNews = game.revision != agreed().revision;
    if (isNews || state() != State::Up) {
        m_sentMove = false;
        m_sentEnding = false;
    }
    if (isNews || !isAhead()) {
        // An offer that was made on top of this child's own move is still open.
        if (isNews && !game.isSameGameAs(session().record(), ticket().round)) {
            m_consents.clear();
        }
        LinkTicket newer = ticket();
        newer.address = m_host.address;
        newer.port = m_host.port;
        newer.typed = m_host.typed;
        newer.settled = game.record.game.isOver();
        adopt(game, newer, whole.paused);
    }
    if (game.record.game.isOver()) {
        send(says::Seen{game.revision});
    }
    setState(State::Up);
    report();
}

/// When two offers cross, the host's stands. If they ask for the same thing, the host takes that as a yes.
void Joiner::takeOffer(const says::Ask& ask)
{
    const bool bothWantIt = session().openOffer() == Offer{ask.offer, here()} && ask.offer != Offer::Kind::TakeBack;
    if (ask.revision == agreed().revision && !isAhead() && !bothWantIt) {
        session().withdrawOffer();
        putOffer(ask.offer);
    }
}

void Joiner::report()
{
    const Game& own = session().game();
    if (const int agreedSteps = agreed().record.lineLength();
        session().record().lineLength() > agreedSteps && !std::exchange(m_sentMove, true)) {
        const Move move = session().record().line().at(static_cast<std::size_t>(agreedSteps));
        send(move == boardTurn ? Message(says::TurnBoard{agreed().revision})
                               : says::Play{agreed().revision, {move.from(), move.to(), move.promotion()}});
    }
    if (own.conclusion() && !agreed().record.game.isOver() && !std::exchange(m_sentEnding, true)) {
        const bool claimed = std::ranges::count(own.upTo(own.plyCount()).claims(), own.conclusion()->ending) > 0;
        send(claimed ? Message(says::Claim{}) : says::Resign{});
    }
    if (std::exchange(m_paused, session().isPaused()) != session().isPaused()) {
        send(says::Pause{m_paused});
    }
}

void Joiner::ask(Offer::Kind kind)
{
    m_consents.insert(kind);
    send(says::Ask{agreed().revision + (isAhead() ? 1 : 0), kind});
}

void Joiner::noteAnswer(const Offer& offer, bool accepted)
{
    if (offer.to() == here()) {
        if (accepted) {
            m_consents.insert(offer.kind);
        }
        send(says::Answer{agreed().revision, offer.kind, accepted});
    }
}

} // namespace rookling::net
