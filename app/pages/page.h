#pragma once

#include "pages/destination.h"
#include "widgets/screen.h"

class QBoxLayout;

namespace rookling {

class Button;
class CoachCard;
class Label;
class Progress;
struct Player;
struct Services;

/// One screen of the app. A page never knows another: it names a destination, and the Navigator takes the child there.
class Page : public Screen {
    Q_OBJECT

public:
    explicit Page(Services& services) : m_services(services) {}

    QString introduction() const override;
    /// What this page asked to visit has ended, and it is about to be shown again.
    virtual void resume(ActivityEnd /*end*/) {}
    /// The players whom it speaks to, if not just the active one.
    virtual QStringList listeners() const { return {}; }
    /// Whether a child may stay a little, to finish, when her play time is up.
    virtual bool mayBeFinished() const { return false; }

signals:
    /// The destination lies over this page, and leads back to it.
    void visit(const rookling::Destination& destination);
    /// The destination takes this page's place.
    void goOn(const rookling::Destination& destination);
    void goBack(rookling::ActivityEnd end = rookling::ActivityEnd::Left);
    /// Something that a grown-up should know about the page that is showing now. It goes when that page does.
    void noticeRaised(const QString& sentences);

protected:
    Services& services() const { return m_services; }
    /// The active one.
    const Player& player() const;
    Progress playerProgress() const;
    /// The page's introduction is then whatever `card` shows.
    void introduceBy(const CoachCard* card) { m_introducer = card; }
    /// The next step, which is also where the keyboard begins.
    void leadTo(const NextStep& step);
    /// The sound of a win, and confetti over `widget`.
    void rejoice(QWidget* widget);
    /// A tool that is disabled leaves the focus to the page.
    void setUsable(QWidget* tool, bool isUsable);
    /// Gives the page a column whose margins follow the window's size.
    QBoxLayout* addColumn();
    /// A row with a Home button, the page's title and the voice's button, to which more can be added.
    QBoxLayout* addHeader(QBoxLayout* column, const QString& title);
    /// Adds the little rook with `words` in a bubble, and the voice's button.
    Label* addBubble(QBoxLayout* row, const QString& words);
    Button* makeHomeButton();
    Button* makeVoiceButton();
    /// Fills the page with the surroundings of such a board. It is for paintEvent().
    void paintLand(BoardStyle board, const Land* land);
    /// From then on, a tap that nothing else takes is answered with a sparkle.
    void setHasScenery() { m_hasScenery = true; }
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void scaleMargins();

    Services& m_services;
    art::LargePicture m_surroundings;
    bool m_hasScenery = false;
    const CoachCard* m_introducer = nullptr;
};

/// Deletes the widgets in `layout` and its sub-layouts. It is safe from within one of their own signals.
void clearLayout(QLayout* layout);

} // namespace rookling
