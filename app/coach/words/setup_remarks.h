#pragma once

#include "coach/remark.h"
#include "family/look.h"
#include "rules/outcome.h"
#include "rules/setup.h"

#include <QCoreApplication>

namespace rookling {

/// What the coach says about a position that someone has set up.
class SetupRemarks {
    Q_DECLARE_TR_FUNCTIONS(SetupRemarks)

public:
    /// Why no game can start here: the position is impossible, or already over. Nothing if one can.
    static std::optional<Remark> obstacle(const Position& position, const RuleSet& rules, PieceStyle pieces);
    /// Its text stands on its own, without the title or a board.
    static Remark problem(const SetupProblem& problem, PieceStyle pieces = PieceStyle::Classic);

private:
    static Remark alreadyOver(const Position& position, const Outcome& outcome);
};

} // namespace rookling
