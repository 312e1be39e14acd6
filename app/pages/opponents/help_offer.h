#pragma once

#include <QCoreApplication>

class QWidget;

namespace rookling {

class Family;

class HelpOffer {
    Q_DECLARE_TR_FUNCTIONS(HelpOffer)

public:
    /// Asks the active player whether to put away a kind of help that she no longer needs, if there is one.
    static void makeIfDue(QWidget* page, Family& family);
};

} // namespace rookling
