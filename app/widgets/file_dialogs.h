#pragma once

#include <QStringList>

#include <functional>
#include <optional>

class QWidget;

/// The platform's file dialogs. None runs an event loop of its own, and `chosen` is not called after Cancel.
namespace rookling::files {

using Chosen = std::function<void(const QString& path)>;

/// `filter` is such as "Pictures (*.png)". "All files" is offered too.
void askToOpen(QWidget* owner, const QString& title, const QString& filter, const Chosen& chosen);
/// `name` is the one to suggest. It gets the filter's ending.
void askToSave(QWidget* owner, const QString& title, const QString& filter, const QString& name, const Chosen& chosen);

/// Up to `mostBytes` of a file that somebody has named, or nothing if it cannot be read. It waits for the disk.
std::optional<QByteArray> readStart(const QString& path, qint64 mostBytes);

} // namespace rookling::files
