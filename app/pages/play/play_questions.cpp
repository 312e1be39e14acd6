#include "pages/play/play_questions.h"

#include "coach/words/offer_remarks.h"
#include "session/game_session.h"
#include "table/player_card.h"

#include <QEvent>

namespace rookling {

PlayQuestions::PlayQuestions(GameSession& session, const QList<PlayerCard*>& cards, QWidget* page)
    : QObject(page), m_session(session), m_cards(cards), m_page(page),
      m_flag(new Button(Button::Shape::Round, "icons/flag", tr("Give up"), page))
{
    connect(m_flag, &Button::clicked, this, &PlayQuestions::askToGiveUp);
    for (PlayerCard* card : cards) {
        card->installEventFilter(this);
    }
}

PlayerCard* PlayQuestions::cardOf(Color color) const
{
    return m_cards.first()->contents().color == color ? m_cards.first() : m_cards.last();
}

void PlayQuestions::refresh()
{
    std::optional<Offer> offer = m_session.openOffer();
    if (offer && !m_session.record().seats[offer->to()].isHere()) {
        offer.reset();
    }
    if (!offer || offer != m_offer || m_question->card() != cardOf(offer->to())) {
        const bool wasGivingUp = !m_question.isNull() && !m_offer;
        clear();
        if (wasGivingUp) {
            emit keptPlaying();
        }
    }
    if (offer && !m_question) {
        const ByColor<Persona> players{
            {cardOf(Color::White)->contents().persona, cardOf(Color::Black)->contents().persona}};
        m_offer = offer;
        show(offer->to(), {OfferRemarks::question(*offer, m_session.game(), players).title,
                           art::scene(2, {{players[offer->from].picture, {-0.5, 0}, 0.9},
                                          {OfferRemarks::picture(offer->kind), {0.5, 0}, 0.9}}),
                           OfferRemarks::yes(offer->kind)});
        connect(m_question, &CardQuestion::answered, &m_session.person(), &PersonHere::answer);
    }
    placeFlag();
}

void PlayQuestions::askToGiveUp()
{
    const Color person = m_session.personAtTheBoard();
    const Persona persona = cardOf(person)->contents().persona;
    const Remark remark = OfferRemarks::givingUp(persona);
    m_session.withdrawMove();
    clear();
    emit remarked(remark);
    show(person, {remark.title, art::named("icons/flag"), tr("%1 gives up").arg(persona.name)});
    connect(m_question, &CardQuestion::answered, this, [this, person](bool yes) {
        dropGivingUp();
        if (yes) {
            m_session.resign(person);
        } else {
            emit keptPlaying();
        }
    });
    placeFlag();
    emit asked();
}

void PlayQuestions::dropGivingUp()
{
    if (m_question && !m_offer) {
        clear();
        placeFlag();
    }
}

/// Letting a friend try again is kind, but the hand never suggests ending a game.
Button* PlayQuestions::suggestedAnswer() const
{
    const bool yes = m_offer && (m_offer->kind == Offer::Kind::TakeBack || m_session.game().isOver());
    return m_question ? m_question->button(yes) : nullptr;
}

void PlayQuestions::show(Color asked, const CardQuestion::Contents& contents)
{
    m_question = new CardQuestion(cardOf(asked), contents);
    // The keyboard starts on No, so that a second Enter agrees to nothing.
    m_question->button(false)->setFocus();
    // Green would make the cross look like a yes.
    suggestedAnswer()->setTint(suggestedAnswer() == m_question->button(true) ? theme::mintTint : theme::litTint);
}

void PlayQuestions::clear()
{
    m_offer.reset();
    if (CardQuestion* question = std::exchange(m_question, nullptr)) {
        if (question->isAncestorOf(m_page->window()->focusWidget())) {
            m_page->setFocus();
        }
        question->hide();
        question->deleteLater();
    }
}

void PlayQuestions::placeFlag()
{
    const Color mover = m_session.sideToMove();
    const bool shown = m_session.isTurnHere() && !m_session.record().seats[opposite(mover)].isComputer() &&
                       !m_session.game().isOver() && m_question.isNull() && !m_session.isLinkDown() &&
                       !m_cards.first()->contents().isPictured;
    PlayerCard* card = cardOf(mover);
    for (PlayerCard* each : std::as_const(m_cards)) {
        each->setRoomForButton(shown && each == card);
    }
    const art::Picture flag = art::named("icons/flag");
    m_flag->setPicture(card->contents().upsideDown ? art::upsideDown(flag) : flag);
    m_flag->setGeometry(card->buttonPlace());
    m_flag->setAccessibleDescription(card->contents().persona.name);
    m_flag->setVisible(shown);
}

bool PlayQuestions::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize) {
        m_flag->setGeometry(cardOf(m_session.sideToMove())->buttonPlace());
    }
    return QObject::eventFilter(watched, event);
}

} // namespace rookling
