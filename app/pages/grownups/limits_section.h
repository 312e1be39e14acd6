#pragma once

#include "pages/grownups/player_section.h"

namespace rookling {

class PlayTimer;

/// One player's daily play time, and the family's code for the gate.
class LimitsSection : public PlayerSection {
    Q_OBJECT

public:
    LimitsSection(Family& family, const QString& playerId, PlayTimer& timer);

private:
    void addPlayTime(PlayTimer& timer);
    void addSecret();
    void addCode();
    void chooseCode();
};

} // namespace rookling
