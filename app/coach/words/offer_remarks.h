#pragma once

#include "coach/names.h"
#include "coach/remark.h"
#include "rules/game.h"
#include "session/seats/occupant.h"

namespace rookling {

/// What the coach says while one side asks the other for something, and about giving up.
class OfferRemarks {
    Q_DECLARE_TR_FUNCTIONS(OfferRemarks)

public:
    /// To the person who is asked.
    static Remark question(const Offer& offer, const Game& game, const ByColor<Persona>& players);
    /// To a person whose offer has gone to somebody far away.
    static Remark waiting(const Offer& offer, const ByColor<Persona>& players);
    static Remark declined(const Persona& asked);
    static Remark givingUp(const Persona& person);

    static QString picture(Offer::Kind kind);
    static QString yes(Offer::Kind kind);
};

} // namespace rookling
