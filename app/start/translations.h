#pragma once

class QObject;

namespace rookling {

/// Installs the texts for as long as `owner` lives. English needs a file too, for its plurals.
void installTranslations(QObject* owner);

} // namespace rookling
