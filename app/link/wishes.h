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
    /// Her first proposal.
    Handicap handicap = {};

    /// The active player's.
    static Wishes of(const Family& family);
};

/// The rules that both know, and each child's first proposal. The host is White.
GameRecord agreedGame(const Family& family, Variant variant, const Wishes& joiner, std::uint32_t seed);
/// Whether it is a new game, without a rule that `wishes` leave out.
bool honours(const GameRecord& record, const Wishes& wishes);
/// The next round on the same terms. After a finished game, the colours change.
GameRecord nextRound(const GameRecord& record);

} // namespace rookling::net
