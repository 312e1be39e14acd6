#include "pages/play/play_tools.h"

#include "session/adviser.h"
#include "session/game_session.h"
#include "style/button.h"

#include <QBoxLayout>
#include <QShortcut>

namespace rookling {

PlayTools::PlayTools(GameSession& session, Adviser& adviser, QWidget* parent)
    : QWidget(parent), m_session(session), m_adviser(adviser)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);

    connect(add("icons/home", tr("Home"), tr("Go to the home screen. The game is kept.")), &Button::clicked, this,
            &PlayTools::homeRequested);
    m_undo = add("icons/undo", tr("Oops"), tr("Undo the last move."), QKeySequence::keyBindings(QKeySequence::Undo));
    connect(m_undo, &Button::clicked, &session, &GameSession::undo);
    m_redo = add("icons/redo", tr("Redo"), tr("Play the move that was taken back."),
                 QKeySequence::keyBindings(QKeySequence::Redo));
    connect(m_redo, &Button::clicked, &session, &GameSession::redo);
    m_hint = add("icons/hint", tr("Hint"), tr("Show a piece to move, and then the move."));
    connect(m_hint, &Button::clicked, &adviser, &Adviser::requestHint);
    connect(add("icons/flip", tr("Flip"), tr("Turn the board around.")), &Button::clicked, this,
            &PlayTools::flipRequested);
    connect(add("icons/more", tr("More"), tr("Start again, give up, agree a draw or change the look.")),
            &Button::clicked, this, &PlayTools::moreRequested);

    connect(&session, &GameSession::recordChanged, this, &PlayTools::refresh);
}

Button* PlayTools::add(const QString& picture, const QString& word, const QString& description,
                       const QList<QKeySequence>& keys)
{
    auto* button = new Button(Button::Shape::Tool, picture, word);
    button->setAccessibleDescription(description);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout()->addWidget(button);
    if (!keys.isEmpty()) {
        auto* shortcut = new QShortcut(button);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, button, &Button::click);
    }
    return button;
}

void PlayTools::refresh()
{
    m_undo->setEnabled(m_session.canUndo());
    m_undo->setCornerCount(m_session.takeBacksLeft());
    m_redo->setEnabled(m_session.canRedo());
    m_hint->setEnabled(m_adviser.canHint());
    m_hint->setCornerCount(m_adviser.hintsLeft());
}

} // namespace rookling
