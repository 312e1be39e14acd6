#pragma once

#include "rules/result.h"
#include "rules/rule_set.h"

#include <QJsonObject>
#include <QString>

#include <vector>

namespace rookling {

inline constexpr QLatin1StringView standardChessId("standard");
inline constexpr QLatin1StringView captureTheKingId("capture-the-king");
inline constexpr QLatin1StringView questCardsId("quest-cards");

/// Every game in resources/activities/games.json, read on first use.
const std::vector<Variant>& variants();
/// Those that can be picked by a tile. A retired game is left out, and lives on for saves and the command line.
/// So is an unlisted one, which takes its position from a file.
const std::vector<Variant>& offeredVariants();
QStringList variantIds();
/// Null if there is no such game.
const Variant* findVariant(const QString& id);

} // namespace rookling
