#pragma once

#include "pages/grownups/section.h"

namespace rookling {

/// The rule switches, and what the home screen offers.
class RulesSection : public Section {
    Q_OBJECT

public:
    explicit RulesSection(Family& family);

private:
    void addHomeTiles();
};

} // namespace rookling
