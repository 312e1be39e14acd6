#pragma once

#include "pages/shared/section.h"

namespace rookling {

class PlayTimer;

/// One player's daily play time, and her secret pictures.
class LimitsSection : public Section {
    Q_OBJECT

public:
    LimitsSection(Family& family, QString playerId, PlayTimer& timer);

private:
    void addPlayTime(PlayTimer& timer);
    void addSecret();

    QString m_playerId;
};

} // namespace rookling
