#pragma once

#include <QString>

#include <functional>

class QIODevice;

namespace rookling {

/// Replaces the file at `path` whole, making its folder if need be, or leaves it as it was.
bool writeSafely(const QString& path, const QByteArray& bytes);
/// The same for what is too large to hold. `write` may be called more than once, and returns false to give up.
bool writeSafely(const QString& path, const std::function<bool(QIODevice&)>& write);
/// Whether `device` took all of `bytes`.
bool writeWhole(QIODevice& device, const QByteArray& bytes);
/// Deletes the temporary files that a kill in the middle of writing a JSON file has left in `folder`.
void removeAbandonedWrites(const QString& folder);

} // namespace rookling
