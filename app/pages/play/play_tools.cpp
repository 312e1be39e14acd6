#include "pages/play/play_tools.h"

#include "coach/words/evening_remarks.h"
#include "session/adviser.h"
#include "session/game_session.h"

#include <QShortcut>

namespace rookling {

PlayTools::PlayTools(GameSession& session, Adviser& adviser, QWidget* parent)
    : ToolRow(parent), m_session(session), m_adviser(adviser)
{
    m_home = addTool("icons/home", tr("Home"), tr("Go to the home screen. The game is kept."));
    connect(m_home, &Button::clicked, this, &PlayTools::homeRequested);
    m_undo =
        addTool("icons/undo", tr("Oops"), tr("Undo the last move."), QKeySequence::keyBindings(QKeySequence::Undo));
    connect(m_undo, &Button::clicked, this, [this] {
        if (m_session.needsAsker()) {
            emit askerNeeded();
        } else {
            m_session.undo();
        }
    });
    m_redo = addTool("icons/redo", tr("Redo"), tr("Play the move that was taken back."),
                     QKeySequence::keyBindings(QKeySequence::Redo));
    connect(m_redo, &Button::clicked, &session, &GameSession::redo);
    m_talk = addTool("icons/talk", tr("Say"), tr("Say something to your friend."));
    m_talk->hide();
    connect(m_talk, &Button::clicked, this, &PlayTools::talkRequested);
    m_hint = addTool("icons/hint", tr("Hint"), tr("Show a piece to move, and then the move."));
    connect(m_hint, &Button::clicked, &adviser, &Adviser::requestHint);
    m_flip = addTool("icons/flip", tr("Flip"), tr("Turn the board around."));
    connect(m_flip, &Button::clicked, this, &PlayTools::flipRequested);
    //: The short word on the button that spends a token to turn the board.
    m_token = addTool("art/token", tr("Turn"), tr("Spend a token, and swap teams."));
    m_token->setAccessibleName(EveningRemarks::nameOf(Evening::Way::TurnTheBoard));
    m_token->setTint(theme::mintTint);
    connect(m_token, &Button::clicked, &session, &GameSession::turnBoard);
    connect(addTool("icons/more", tr("More"), tr("Start again, end the game or change the look.")), &Button::clicked,
            this, &PlayTools::moreRequested);

    connect(&session, &GameSession::recordChanged, this, &PlayTools::refresh);
    connect(&session, &GameSession::offerChanged, this, &PlayTools::refresh);
}

Button* PlayTools::addTool(const QString& picture, const QString& word, const QString& description,
                           const QList<QKeySequence>& keys)
{
    auto* button = add(picture, word);
    button->setAccessibleDescription(description);
    if (!keys.isEmpty()) {
        auto* shortcut = new QShortcut(this); // It works for a tool that is hidden, too.
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, button, &Button::click);
    }
    return button;
}

void PlayTools::useForLink(bool withPhrases)
{
    m_talk->setVisible(withPhrases);
}

void PlayTools::setPictured(bool pictured)
{
    if (std::exchange(m_isPictured, pictured) != pictured) {
        for (Button* button : findChildren<Button*>()) {
            button->setShape(pictured ? Button::Shape::Round : Button::Shape::Tool);
        }
        m_hint->setTint(pictured ? theme::honeyTint : theme::plainTint);
    }
    refresh();
}

void PlayTools::refresh()
{
    m_home->setVisible(!m_isPictured);
    m_redo->setVisible(!m_isPictured && !m_session.record().link);
    m_talk->setEnabled(!m_session.isLinkDown());
    m_undo->setEnabled(m_session.canUndo());
    m_undo->setCornerCount(m_session.needsAsker() ? std::nullopt
                                                  : m_session.takeBacksLeft(m_session.record().sideHere()));
    m_redo->setEnabled(m_session.canRedo() && !m_session.openOffer());
    m_hint->setEnabled(m_adviser.canHint());
    m_hint->setCornerCount(m_adviser.hintsLeft());
    // Beside a token, a button that only flips the view would be mistaken for it.
    const GameRecord& record = m_session.record();
    const Color holder = record.terms.tokens[Color::White] > 0 ? Color::White : Color::Black;
    const bool hasTokens = record.terms.tokens[holder] > 0 && record.seats[holder].isHere();
    m_flip->setVisible(!hasTokens && !m_isPictured);
    m_token->setVisible(hasTokens);
    m_token->setEnabled(m_session.canTurnBoard());
    m_token->setCornerCount(record.tokensLeftAt(holder, record.game.plyCount()));
}

} // namespace rookling
