#pragma once

#include <QObject>

namespace rookling {

class GameSession;
class Page;
class Sheet;
class OtherSide;
struct Services;

/// The sheets that open over the play page: More, its questions, and the change of seats.
class PlayMenus : public QObject {
    Q_OBJECT

public:
    PlayMenus(Page* page, Services& services, GameSession& session);

    void showMore(OtherSide& otherSide);
    void askToTurnBoard();
    bool maySeatsChange() const;
    void showSeats();
    /// Each of the two, with the take-backs that she has left.
    void askWhoTakesBack();

signals:
    void givingUpRequested();
    void flipRequested();

private:
    /// What the plain table has in sight.
    void addTableChoices(Sheet& sheet);
    void offerDraw();

    Page* m_page;
    Services& m_services;
    GameSession& m_session;
};

} // namespace rookling
