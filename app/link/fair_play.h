#pragma once

#include "link/messages.h"

#include <set>

namespace rookling::net {

/// Whether a host could honestly send `next` after `agreed`, to a joiner whose own board has `own` and who has asked
/// for or said yes to `consents` since. The host may move its own pieces, spend its own tokens, give up, claim a draw
/// and read the clocks.
bool followsFairly(const SharedGame& next, const SharedGame& agreed, const GameRecord& own,
                   const std::set<Offer::Kind>& consents);
/// All that a joiner can check who has just been restarted, and may have done things that were never saved.
bool couldFollow(const SharedGame& next, const SharedGame& agreed);

} // namespace rookling::net
