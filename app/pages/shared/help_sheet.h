#pragma once

#include "widgets/sheet.h"

namespace rookling {

class Family;
class Game;
struct Player;
struct Services;

/// One child's presets and switches over her game, for a grown-up who has passed the gate.
class HelpSheet : public Sheet {
    Q_OBJECT

public:
    /// Opens it by way of the gate. `game` must last as long as `owner`.
    static void ask(QWidget* owner, Services& services, const QString& playerId, const Game& game);

    static QString titleFor(const Player& player);

private:
    HelpSheet(QWidget* owner, Family& family, const QString& playerId, const Game& game);
};

} // namespace rookling
