#pragma once

#include "widgets/button.h"

namespace rookling {

class Page;
struct Services;

/// Leads from `page` to the active player's album, and shows how full that is.
class AlbumButton : public Button {
    Q_OBJECT

public:
    AlbumButton(Page* page, Services& services);

private:
    void showCount();

    Services& m_services;
};

} // namespace rookling
