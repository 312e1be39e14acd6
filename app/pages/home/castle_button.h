#pragma once

#include "widgets/button.h"

namespace rookling {

class Page;
struct Services;

/// Leads from `page` to the active player's castle, and shows when something new is there.
class CastleButton : public Button {
    Q_OBJECT

public:
    CastleButton(Page* page, Services& services);
};

} // namespace rookling
