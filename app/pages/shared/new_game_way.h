#pragma once

#include "family/family.h"
#include "pages/destination.h"

namespace rookling {

/// The sheet before a game, or the board at once where there is nothing to settle or a small child plays a friend.
inline Destination wayToNewGame(const Family& family, const GameRecord& record)
{
    const bool skips = record.otherSeat().isComputer() && leadPlayerOf(family, record.seats).takesFirstSteps();
    return hasOwnTerms(record) && !skips ? Destination(to::BeforeGame{record}) : to::Board{record};
}

} // namespace rookling
