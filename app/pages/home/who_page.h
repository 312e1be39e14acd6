#pragma once

#include "pages/page.h"

namespace rookling {

/// "Who is here?": the first screen of a family with more than one player.
class WhoPage : public Page {
    Q_OBJECT

public:
    explicit WhoPage(Services& services);
};

} // namespace rookling
