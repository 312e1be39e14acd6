#pragma once

#include "family/player.h"

#include <QCoreApplication>

namespace rookling {

class Section;

/// One player's beginner modes, as the grown-ups' page and the sheet at the board both show them.
class HelpCards {
    Q_DECLARE_TR_FUNCTIONS(HelpCards)

public:
    /// Without a preset, the word for a mix of her own.
    static QString nameOf(std::optional<Preset> preset);
    /// The title of its switch.
    static QString nameOf(Crutch crutch);
    static void addPresets(Section& section, const QString& playerId);
    static void addRules(Section& section, const QString& playerId);
    static void addSwitches(Section& section, const QString& playerId);
};

} // namespace rookling
