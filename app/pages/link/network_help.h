#pragma once

#include "widgets/sheet.h"

namespace rookling {

/// What a grown-up must do, on each system, when two computers do not find each other.
class NetworkHelp : public Sheet {
    Q_OBJECT

public:
    explicit NetworkHelp(QWidget* owner);

    /// A button that opens it.
    static Button* makeButton(QWidget* owner);
};

} // namespace rookling
