#pragma once

#include "pages/page.h"

namespace rookling {

/// Asks a new child for her picture. Nothing needs reading or typing.
class WelcomePage : public Page {
    Q_OBJECT

public:
    explicit WelcomePage(Services& services);

private:
    QLayout* offerPictures();
    void join(const QString& picture);
};

} // namespace rookling
