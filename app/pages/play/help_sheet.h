#pragma once

#include "widgets/sheet.h"

namespace rookling {

class Family;
class GameSession;
struct Player;

/// One child's presets and switches over her game, for a grown-up who has passed the gate.
class HelpSheet : public Sheet {
    Q_OBJECT

public:
    HelpSheet(QWidget* owner, Family& family, const QString& playerId, const GameSession& session);

    static QString titleFor(const Player& player);
};

} // namespace rookling
