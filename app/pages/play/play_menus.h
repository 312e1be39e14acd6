#pragma once

#include <QObject>

#include <functional>

namespace rookling {

class GameSession;
class Page;
class Sheet;
struct Services;

/// The sheets that open over the play page: More, its questions, and the change of seats.
class PlayMenus : public QObject {
    Q_OBJECT

public:
    PlayMenus(Page* page, Services& services, GameSession& session);

    /// `addOwn` adds the choices that only some games have.
    void showMore(const std::function<void(Sheet&)>& addOwn);
    void showSeats();

signals:
    void givingUpRequested();

private:
    void offerDraw();

    Page* m_page;
    Services& m_services;
    GameSession& m_session;
};

} // namespace rookling
