#pragma once

#include <QString>

namespace rookling {

/// Replaces the file at `path` whole, making its folder if need be, or leaves it as it was.
bool writeSafely(const QString& path, const QByteArray& bytes);

} // namespace rookling
