#pragma once

#include "widgets/button.h"

namespace rookling {

class PlayTimer;

/// Today's play time as a disc that empties, with the minutes in its corner. A press says them.
class TimeLeftButton : public Button {
    Q_OBJECT

public:
    /// For a player who has a limit.
    TimeLeftButton(PlayTimer& timer, QString playerId);

private:
    void refresh();

    PlayTimer& m_timer;
    QString m_playerId;
};

} // namespace rookling
