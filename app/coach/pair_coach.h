#pragma once

#include "coach/names.h"
#include "coach/remark.h"

namespace rookling {

struct Tally;

/// The coach's part between two people: their tally. Whoever holds `first` comes first in it.
class PairCoach {
    Q_DECLARE_TR_FUNCTIONS(PairCoach)

public:
    /// Each face with its number of wins, and between them a star, or the scales with the draws.
    static art::Picture picture(const Tally& tally, const ByColor<Persona>& players, Color first);
    /// Empty before their first game has ended.
    static QString words(const Tally& tally, const ByColor<Persona>& players, Color first);
};

} // namespace rookling
