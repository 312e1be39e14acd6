#pragma once

#include "content/journey.h"
#include "learning/sitting.h"
#include "pages/destination.h"

namespace rookling {

struct Services;

// Where the journey leads the active player next: to the page of a step, or to the map once the sitting is over.

/// At her own stop.
Destination goOnWithJourney(Services& services);
/// The step of `sitting`, if it has one, is done.
Destination afterStep(Services& services, Sitting sitting);
Destination afterGame(Services& services, const JourneyStep& game);

} // namespace rookling
