#include "link/host.h"

#include "session/game_session.h"

namespace rookling::net {

void Host::start(Pairing pairing)
{
    m_acceptor = std::move(pairing.acceptor);
    listen();
    if (pairing.channel) {
        use(std::move(pairing.channel));
        setState(State::Up);
    }
}

void Host::listen()
{
    if (!m_acceptor) {
        const GameRecord& record = session().record();
        m_acceptor = Acceptor::open(access(), {table(), record.seats[here()].picture, record.variantId});
    }
    setState(m_acceptor ? State::Seeking : State::NoPort);
    if (!m_acceptor) {
        QTimer::singleShot(access().beat, this, &Host::listen);
        return;
    }
    connect(m_acceptor.get(), &Acceptor::called, this, &Host::answerCaller);
    connect(m_acceptor.get(), &Acceptor::otherVersionCalled, this, [this] {
        if (state() != State::Up) {
            setState(State::Seeking, Fault::OtherVersion);
        }
    });
}

void Host::answerCaller(const Message& first)
{
    const auto* resume = std::get_if<says::Resume>(&first);
    if (!resume || resume->token != ticket().token) {
        m_acceptor->refuse(resume ? Fault::UnknownSeat : Fault::TableFull);
        return;
    }
    // The joiner may notice a broken link first, and has then dropped any offer.
    use(m_acceptor->letIn());
    session().withdrawOffer();
    // What was sent just before a kill may never have reached this computer's disk.
    if (const SharedGame& theirs = resume->game;
        theirs.revision > agreed().revision && theirs.seal == theirs.sealWith(ticket().secret)) {
        LinkTicket unsettled = ticket();
        unsettled.settled = false;
        adopt(theirs, unsettled, false);
    }
    publish();
    setState(State::Up);
}

void Host::hear(const Message& message)
{
    if (const auto* play = std::get_if<says::Play>(&message)) {
        if (admits(play->revision, session().game().findMove(play->move).has_value())) {
            session().linked().choose(play->move);
        }
    } else if (const auto* turn = std::get_if<says::TurnBoard>(&message)) {
        if (admits(turn->revision, session().record().canTurnBoard())) {
            session().linked().turnBoard();
        }
    } else if (const auto* ask = std::get_if<says::Ask>(&message)) {
        takeOffer(*ask);
    } else if (const auto* answer = std::get_if<says::Answer>(&message)) {
        if (answer->revision == agreed().revision && session().openOffer() == Offer{answer->offer, here()}) {
            session().linked().answer(answer->yes);
        }
    } else if (std::holds_alternative<says::Resign>(message)) {
        session().resign(opposite(here()));
    } else if (std::holds_alternative<says::Claim>(message)) {
        session().claimDraw();
    } else if (const auto* pause = std::get_if<says::Pause>(&message)) {
        session().setPaused(pause->paused);
    } else if (const auto* seen = std::get_if<says::Seen>(&message)) {
        LinkTicket settled = ticket();
        settled.settled = seen->revision == agreed().revision && session().game().isOver();
        session().linked().setTicket(settled);
    } else {
        breakOff(Fault::Malformed);
    }
}

bool Host::admits(int revision, bool legal)
{
    if (revision < agreed().revision) {
        return false; // It has crossed with a newer game, which puts the joiner right.
    }
    const bool inTurn = revision == agreed().revision && !session().isTurnHere();
    if (!inTurn || !legal) {
        const Fault fault = inTurn ? Fault::IllegalMove : Fault::OutOfTurn;
        send(says::Refusal{fault});
        emit refused(fault);
    }
    return inTurn && legal;
}

/// When two offers cross, the host's stands. If they ask for the same thing, that is a yes.
void Host::takeOffer(const says::Ask& ask)
{
    const std::optional<Offer> open = session().openOffer();
    if (ask.revision == agreed().revision && !open) {
        putOffer(ask.offer);
    } else if (ask.revision == agreed().revision && open == Offer{ask.offer, here()} &&
               ask.offer != Offer::Kind::TakeBack) {
        session().linked().answer(true);
    }
}

void Host::report()
{
    if (isAhead() || m_sentPaused != session().isPaused()) {
        publish();
    }
}

void Host::publish()
{
    const bool isNews = isAhead();
    SharedGame game{agreed().revision + (isNews ? 1 : 0), ticket().round, here(), session().record()};
    game.seal = game.sealWith(ticket().secret);
    m_sentPaused = session().isPaused();
    send(says::WholeGame{game, m_sentPaused});
    if (isNews) {
        setAgreed(game);
        LinkTicket newer = ticket();
        newer.agreed = game.toText();
        session().linked().setTicket(newer);
    }
}

void Host::noteAnswer(const Offer& offer, bool accepted)
{
    if (!accepted && offer.to() == here()) {
        send(says::Answer{agreed().revision, offer.kind, false});
    } else if (accepted && offer.kind == Offer::Kind::NewGame) {
        emit roundBegan(nextRound(session().record()));
    }
}

} // namespace rookling::net
