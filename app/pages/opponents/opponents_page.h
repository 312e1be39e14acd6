#pragma once

#include "pages/page.h"

namespace rookling {

/// "Who is playing with you?": the computer friend who suits, someone beside her, or any friend from the ladder.
class OpponentsPage : public Page {
    Q_OBJECT

public:
    OpponentsPage(Services& services, to::Opponents game);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Button* makeFriendTile(int level, const art::Picture& picture);
    QLayout* makeLadder();
    void choosePartner();
    void choosePenFriend();
    void start(const Seats& seats);

    to::Opponents m_game;
    QBoxLayout* m_choices;
};

} // namespace rookling
