#pragma once

#include <QObject>

namespace rookling {

class Family;
class GameSession;

/// Notes the end of each game that was started for a step of the journey.
class JourneyKeeper : public QObject {
public:
    JourneyKeeper(GameSession& session, Family& family);
};

} // namespace rookling
