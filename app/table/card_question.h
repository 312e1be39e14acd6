#pragma once

#include "widgets/button.h"
#include "widgets/card.h"

namespace rookling {

class PlayerCard;

/// A question that lies on one player's own card: their picture, a bubble that shows what is wanted, and Yes and No.
/// The coach has the words for it.
class CardQuestion : public Card {
    Q_OBJECT

public:
    struct Contents {
        /// The question, for a screen reader.
        QString words;
        art::Picture wish;
        /// The accessible name of Yes, which says what it does.
        QString yes;
    };

    CardQuestion(PlayerCard* card, Contents contents);

    const PlayerCard* card() const { return m_card; }
    Button* button(bool yes) const { return yes ? m_yes : m_no; }

signals:
    void answered(bool yes);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Button* addAnswer(bool yes);
    void place();

    PlayerCard* m_card;
    Contents m_contents;
    Button* m_no;
    Button* m_yes;
    QRect m_pictures;
};

} // namespace rookling
