#pragma once

#include "coach/remark.h"

#include <QObject>

namespace rookling {

class GameSession;
class Page;
class Sheet;
struct Services;

/// What the play page adds for a game by post: whose turn it is, and the grown-up's ways to send and to answer.
class PostPlay : public QObject {
    Q_OBJECT

public:
    PostPlay(Page* page, Services& services, GameSession& session);

    /// Any other game's remark is returned as it is.
    Remark dressed(Remark remark);
    /// The way to undo a wrong answer, for the sheet of More.
    void addChoices(Sheet& sheet);

signals:
    void changed();

private:
    void askGrownUp(const QString& reason, const std::function<void()>& passed);
    void send();
    void enterAnswer();
    void askToUndoAnswer();

    Page* m_page;
    Services& m_services;
    GameSession& m_session;
    /// The length of the game when the coach last told of the other side's move.
    int m_toldAt = -1;
};

} // namespace rookling
