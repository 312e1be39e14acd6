#pragma once

#include "widgets/tool_row.h"

namespace rookling {

class Adviser;
class GameSession;

/// The row of buttons of the play page, with their keyboard shortcuts.
class PlayTools : public ToolRow {
    Q_OBJECT

public:
    PlayTools(GameSession& session, Adviser& adviser, QWidget* parent);

    /// Brings the buttons in line with what the session allows now.
    void refresh();
    /// Between two computers there is no Redo, and there may be phrases in its place.
    void useForLink(bool withPhrases);
    /// At the picture table they are round, and only Oops, Hint and More are left beside a token and the phrases.
    void setPictured(bool pictured);
    Button* hintButton() const { return m_hint; }

signals:
    void homeRequested();
    /// Oops was pressed, and it matters by whom.
    void askerNeeded();
    void flipRequested();
    void moreRequested();
    void talkRequested();

private:
    Button* addTool(const QString& picture, const QString& word, const QString& description,
                    const QList<QKeySequence>& keys = {});

    GameSession& m_session;
    Adviser& m_adviser;
    bool m_isPictured = false;
    Button* m_home = nullptr;
    Button* m_undo = nullptr;
    Button* m_redo = nullptr;
    Button* m_talk = nullptr;
    Button* m_hint = nullptr;
    Button* m_flip = nullptr;
    Button* m_token = nullptr;
};

} // namespace rookling
