#pragma once

#include "link/messages.h"
#include "pages/play/other_side.h"

namespace rookling {

/// For a game between two computers: news of the link, phrases, and the next round.
class LinkPlay : public OtherSide {
    Q_OBJECT
public:
    LinkPlay(Page* page, Services& services, GameSession& session);

    /// While the link is down, that takes the place of what the coach would say.
    Remark situation(Remark usual) override;
    void fitTools(PlayTools& tools) override;
    Reaction saidBy(Color color) const override { return m_said[color]; }
    bool isAwaited() const override;
    /// Asks the other child, or invites anew if they have gone.
    void playAgain(const Seats& seats) override;
    /// The host begins the round, and both sides hear of it through the link.
    void beginAgreedGame() override {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watchSide();
    void noteChange();
    Remark whyHeld();
    bool hasPhrases() const;
    void showPhrases();
    void show(Color color, net::Phrase phrase);
    Color here() const;
    bool hasTimeLeft() const;

    bool m_wasHeld = false;
    ByColor<Reaction> m_said;
    ByColor<QTimer*> m_fading;
};

} // namespace rookling
