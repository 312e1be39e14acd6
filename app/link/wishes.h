#pragma once

#include "family/settings.h"
#include "session/game_record.h"

namespace rookling {
class Family;
}

namespace rookling::net {

/// What one child brings to a game between two computers.
struct Wishes {
    QString picture;
    Switches switches = {};
    Handicap handicap = {};
    bool clocks = false;

    /// The active player's.
    static Wishes of(const Family& family);
};

/// The rules that both know, each child's own head start and time, and clocks only if both families use them. The host
/// is White.
GameRecord agreedGame(const Family& family, Variant variant, const Wishes& joiner, std::uint32_t seed);
/// Whether the side `own` of a new game has all that `wishes` ask for, as agreedGame() would give it.
bool honours(const GameRecord& record, Color own, const Wishes& wishes);
/// The next round on the same terms. After a finished game, the colours change.
GameRecord nextRound(const GameRecord& record);

} // namespace rookling::net
