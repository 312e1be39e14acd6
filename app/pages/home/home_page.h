#pragma once

#include "pages/page.h"

class QAbstractButton;

namespace rookling {

struct HomeTile;

/// The first screen: the journey, and one big picture for each other thing to do. One of them is the next step.
class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(Services& services);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// By their ids.
    using Tiles = QHash<QString, QAbstractButton*>;

    Tiles addTiles(QBoxLayout* column);
    static QAbstractButton* addTile(QBoxLayout* row, const HomeTile& info);
    /// With the map's button in its corner.
    QAbstractButton* addBanner(QBoxLayout* row, const QString& title);
    /// Returns the tile that the hand may lead to, if there is one.
    QAbstractButton* addWaitingGames(QBoxLayout* row);
    void suggest(const Tiles& tiles);
    /// On a new day, until she has played for a minute: a line about last time. Else empty.
    QString recap() const;
    void choosePlayer();

    Label* m_greeting = nullptr;
    QAbstractButton* m_castle = nullptr;
    QBoxLayout* m_header = nullptr;
    QBoxLayout* m_games = nullptr;
};

} // namespace rookling
