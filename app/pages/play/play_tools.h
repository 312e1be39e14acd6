#pragma once

#include <QWidget>

namespace rookling {

class Adviser;
class Button;
class GameSession;

/// The row of buttons of the play page, with their keyboard shortcuts.
class PlayTools : public QWidget {
    Q_OBJECT

public:
    static constexpr int count = 6;

    PlayTools(GameSession& session, Adviser& adviser, QWidget* parent);

    /// Brings the buttons in line with what the session allows now.
    void refresh();

signals:
    void homeRequested();
    void flipRequested();
    void moreRequested();

private:
    Button* add(const QString& picture, const QString& word, const QString& description,
                const QList<QKeySequence>& keys = {});

    GameSession& m_session;
    Adviser& m_adviser;
    Button* m_undo = nullptr;
    Button* m_redo = nullptr;
    Button* m_hint = nullptr;
};

} // namespace rookling
