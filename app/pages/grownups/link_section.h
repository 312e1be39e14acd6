#pragma once

#include "pages/shared/section.h"

namespace rookling {

/// Whether and how far Rookling may talk to other computers.
class LinkSection : public Section {
    Q_OBJECT

public:
    explicit LinkSection(Family& family);
};

} // namespace rookling
