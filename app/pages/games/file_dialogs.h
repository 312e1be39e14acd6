#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace rookling {

/// The platform's file dialogs. None runs an event loop of its own, and `chosen` is not called after Cancel.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    using Chosen = std::function<void(const QString& path)>;

    static void openGames(QWidget* owner, const Chosen& chosen);
    /// `name` is the one to suggest, without an ending.
    static void saveGames(QWidget* owner, const QString& name, const Chosen& chosen);
    static void savePicture(QWidget* owner, const QString& name, const Chosen& chosen);
};

} // namespace rookling
