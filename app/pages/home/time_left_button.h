#pragma once

#include "widgets/button.h"

namespace rookling {

class PlayTimer;
struct PlayTime;

/// Today's play time as a disc that empties, with the minutes in its corner. A press says them.
class TimeLeftButton : public Button {
    Q_OBJECT

public:
    /// For a player who has a limit.
    TimeLeftButton(PlayTimer& timer, const QString& playerId);

private:
    void showTime(const PlayTime& time);
};

} // namespace rookling
