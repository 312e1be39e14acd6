#pragma once

#include "coach/names.h"
#include "session/terms.h"
#include "widgets/sheet.h"

namespace rookling {

/// A few pictured times to choose from, for both players at once or for each.
class ClockSheet : public Sheet {
    Q_OBJECT

public:
    using Clocks = ByColor<TimeControl>;
    using Choose = std::function<void(const Clocks&)>;

    /// With `forEach`, or with unequal clocks, each player has a row.
    ClockSheet(QWidget* owner, const ByColor<Persona>& players, const Clocks& clocks, const Choose& choose,
               bool forEach = false);

private:
    Clocks m_clocks;
};

} // namespace rookling
