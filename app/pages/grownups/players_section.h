#pragma once

#include "pages/grownups/section.h"

namespace rookling {

/// The players, and all that one of them has for their own: help, head start, name, picture and look.
class PlayersSection : public Section {
    Q_OBJECT

public:
    PlayersSection(Family& family, QString playerId);

signals:
    /// The section is for one player, and is built anew for another.
    void playerChosen(const QString& id);

private:
    void addPlayers();
    void addPresets();
    void addHelp();
    void addIdentity();
    void choosePicture();
    void askToRemove();

    QString m_id;
};

} // namespace rookling
