#pragma once

#include "board/board_view.h"
#include "coach/remark.h"
#include "family/family.h"
#include "games/game_keeper.h"
#include "session/game_session.h"
#include "shell/main_window.h"
#include "shell/make_services.h"
#include "support/chess.h"
#include "support/test_runner.h"

#include <QAbstractButton>
#include <QTemporaryDir>

namespace rookling::test {

/// How the second tap of two follows the first.
struct SecondTap {
    QPoint slip;
    int millisecondsLater = 150;
    bool byTouch = false;
};

/// The whole app on a data folder of its own, worked through its widgets as a person would work it.
/// A step that finds nothing to press ends the test. The app makes no pauses, and its chance is seeded. She takes her
/// time: by the events' clock, half a second passes after each click.
class Driver {
public:
    enum class Welcome : std::uint8_t { Skipped, Shown };

    explicit Driver(LanguageWishes wishes = {.ofSystem = {"en"}}, Welcome welcome = Welcome::Skipped);
    ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    /// Closes the app and starts it again on the same folder, after doing `meanwhile`.
    void restartToFirstScreen(const std::function<void()>& meanwhile = {});
    /// The same, after which the same children come back, and go on with the game that was on the board.
    void restart(const std::function<void()>& meanwhile = {});
    QString dataPath() const { return m_folder.filePath(QStringLiteral(u"Zoë and René's games")); }

    /// The family's other files, of which Pictures is one folder.
    QString homePath() const { return m_folder.path(); }
    Services& services() const { return *m_services; }
    GameSession& session() const { return m_services->session; }
    const Game& game() const { return session().game(); }
    /// The clocks that play time and the gate go by. They stand still unless a test moves them.
    ClockReading& now() { return m_now; }
    MainWindow& window() const { return *m_window; }

    /// The widgets of a kind that can be seen now.
    template <typename Widget> QList<Widget*> visible() const
    {
        QList<Widget*> found = m_window->findChildren<Widget*>();
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return found;
    }

    /// The button that can be pressed now and has this accessible name, or one that begins with it and a comma.
    /// `name` is English, whatever language the app is in.
    QAbstractButton* button(const QString& name) const;
    void press(const QString& name) const;
    /// Two quick taps, the first at `place` in the window. They come in as the platform's own would.
    void tapTwice(QPoint place, const SecondTap& second) const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// The names and descriptions of all that a screen reader would find showing, a line each.
    QString shownText() const;
    bool shows(const QString& words) const { return shownText().contains(words); }
    /// Use these two in place of `!shows()` and `!button()`. They fail the test if the app has no such words anywhere,
    /// so that rewording a text cannot leave a check that always passes.
    bool lacks(const QString& words) const;
    bool lacksButton(const QString& name) const;
    Remark remark() const;

    BoardView& board() const;
    BoardMarks marks() const { return board().scene().marks; }
    QPoint pointOf(const QString& squareName) const;
    void click(const QString& squareName) const;
    /// Drags each of the moves, which are UCI with spaces between, and picks any promotion piece.
    void drag(const QString& moves) const;

    /// Presses a game's tile, and plays it with whoever sat there last: at first, Fox against Owl.
    void startGame(const QString& name) const;
    /// The same against a computer friend.
    void startGame(const QString& name, const QString& friendName) const;
    /// Presses Play if the sheet before a game is showing.
    void playIfAsked() const;
    /// As a family from format 2 has them: ten minutes each, for the first game of any two people.
    void carryOverClocks() const;
    /// Starts a game as its tile would, but from a set position.
    void startFrom(const QString& fen, const QString& variantId = "standard") const;
    void goHome() const;
    /// Clears the gate that is showing, and gives the digits that it asks for.
    QString readGate() const;
    /// Answers the grown-ups' gate, which must be showing.
    void passGate() const;
    /// Goes through the gate to a tab of the grown-ups' page.
    void openGrownUps(const QString& tab = {}) const;
    /// Opens a child's own page, through the gate if need be, and unfolds her single switches.
    void openChild(const QString& name) const;
    /// Presses controls under a tab of the grown-ups' page, and restarts on the home screen.
    void setAndRestart(const QString& tab, const QStringList& controls);
    /// The same on a child's own page.
    void setForChild(const QString& name, const QStringList& controls);

private:
    void start();
    void pressAndRestart(const QStringList& controls);

    LanguageWishes m_wishes;
    ClockReading m_now{{}, QDate::currentDate()};
    quint32 m_starts = 0;
    QTemporaryDir m_folder;
    std::shared_ptr<Services> m_services;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace rookling::test
