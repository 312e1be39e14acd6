#pragma once

#include "pages/grownups/player_section.h"

namespace rookling {

/// The players, and all that one of them has for their own: help, name, picture and look.
class PlayersSection : public PlayerSection {
    Q_OBJECT

public:
    PlayersSection(Family& family, const QString& playerId);

private:
    void addIdentity();
    void choosePicture();
    void askToRemove();
};

} // namespace rookling
