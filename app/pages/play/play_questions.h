#pragma once

#include "coach/remark.h"
#include "session/seats/occupant.h"
#include "table/card_question.h"

#include <QPointer>

namespace rookling {

class GameSession;

/// What is asked on the players' own cards: the other side's offers, and whether to give up. Between two people, the
/// flag to give up with lies on the card of whoever is to move.
class PlayQuestions : public QObject {
    Q_OBJECT

public:
    PlayQuestions(GameSession& session, const QList<PlayerCard*>& cards, QWidget* page);

    /// Follows the session, once the cards show it.
    void refresh();
    void askToGiveUp();
    /// That question lasts only until the coach has something else to say.
    void dropGivingUp();
    /// The answer that the hand points at, or null if nothing is asked.
    Button* suggestedAnswer() const;

signals:
    void remarked(const rookling::Remark& remark);
    /// suggestedAnswer() is another one.
    void asked();
    /// The coach can go back to the game.
    void keptPlaying();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    PlayerCard* cardOf(Color color) const;
    void show(Color asked, const CardQuestion::Contents& contents);
    void clear();
    void placeFlag();

    GameSession& m_session;
    QList<PlayerCard*> m_cards;
    QWidget* m_page;
    Button* m_flag;
    QPointer<CardQuestion> m_question;
    /// What the question is about. Nothing if it is about giving up.
    std::optional<Offer> m_offer;
};

} // namespace rookling
