#pragma once

#include "coach/coach.h"
#include "coach/friend_talk.h"
#include "family/results_log.h"
#include "pages/page.h"
#include "session/adviser.h"
#include "session/game_session.h"

#include <QPaintEvent>

namespace rookling {

class BoardView;
class TableLayout;
class CoachCard;
class LineShow;
class MovesCard;
class PlayerCard;
class PlayMenus;
class OtherSide;
class PlayQuestions;
class PlayTools;

/// The board with all that stands around it. It connects them to the session, and keeps no game of its own.
class PlayPage : public Page {
    Q_OBJECT

public:
    explicit PlayPage(Services& services);

    const GameSession& session() const { return m_session; }
    QString introduction() const override;
    QStringList listeners() const override;
    bool mayBeFinished() const override;
    /// On her own card, as a part of the ending.
    void showStickers(const QString& playerId, const QList<art::Picture>& pictures, const QString& words);
    /// Whether a celebration is about to take this page's place.
    bool isAboutToCelebrate() const { return m_beforeCelebration.isActive(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void connectBoard();
    void connectSession();
    void connectCoach();
    void connectOtherSide();
    void connectQuestions();
    void showRemark(const Remark& remark);
    void showMarks();
    NextStep findNextStep() const;
    void answerTap(const PlayerCard* card);
    void flip();
    /// What the game is its winner's first of.
    First first() const;
    void celebrate();
    void layTable();
    void showGame();
    void showClocks();
    void showReaction();
    PlayerCard* cardOf(Color color) const { return color == nearSide() ? m_nearCard : m_farCard; }
    /// Of whoever holds `color` now, who may have held the other army at the move that is looked at.
    PlayerCard* cardOfPlayer(Color color) const
    {
        return cardOf(m_session.record().armyNow(color, m_session.viewedPly()));
    }
    /// The one orientation that the board, the cards and the clocks all follow.
    Color nearSide() const;

    GameSession& m_session;
    Adviser m_adviser;
    Coach m_coach;
    FriendTalk m_friendTalk;
    Reaction m_reaction;
    BoardView* m_board;
    CoachCard* m_coachCard;
    LineShow* m_lineShow;
    PlayTools* m_tools;
    MovesCard* m_moves;
    PlayerCard* m_nearCard;
    PlayerCard* m_farCard;
    PlayMenus* m_menus;
    PlayQuestions* m_questions;
    OtherSide* m_otherSide;

    Button* m_home;
    TableLayout* m_layout;
    /// Null at the plain table.
    const Land* m_land = nullptr;
    QTimer m_beforeCelebration;
    bool m_flipped = false;
};

} // namespace rookling
