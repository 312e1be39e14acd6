#pragma once

#include "pages/shared/section.h"

namespace rookling {

/// What Rookling makes of the results of two people who play each other again and again.
class TallySection : public Section {
    Q_OBJECT

public:
    explicit TallySection(Family& family);
};

} // namespace rookling
