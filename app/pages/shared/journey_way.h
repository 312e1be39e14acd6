#pragma once

#include "content/journey.h"
#include "learning/sitting.h"
#include "pages/destination.h"

namespace rookling {

struct Services;

// Where the journey leads the active player next: to the page of a step, or to the map once the sitting is over.

/// At her own stop.
Destination goOnWithJourney(Services& services);
/// The first of the steps that are left of `sitting`.
Destination takeUp(Services& services, Sitting sitting);
/// The step of `sitting`, if it has one, is done. When she has played long enough, a rest comes first.
Destination afterStep(Services& services, Sitting sitting);
Destination afterGame(Services& services, const JourneyStep& game);

} // namespace rookling
