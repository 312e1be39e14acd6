#pragma once

#include "pages/shared/section.h"

namespace rookling {

/// The family's own code for the gate.
class GateSection : public Section {
    Q_OBJECT

public:
    explicit GateSection(Family& family);

private:
    void chooseCode();
};

} // namespace rookling
