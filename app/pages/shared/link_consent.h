#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace rookling {

struct Services;

/// A grown-up's yes to playing between two computers.
class LinkConsent {
    Q_DECLARE_TR_FUNCTIONS(LinkConsent)

public:
    /// Asks at the gate, explains what is shared, and runs `then` if the answer is Allow.
    static void ask(QWidget* owner, Services& services, const std::function<void()>& then);
    /// What is sent, when, and to whom.
    static QStringList explanation();
    static QString pluginMissing();
};

} // namespace rookling
