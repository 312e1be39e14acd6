#pragma once

#include "coach/remark.h"
#include "finishing/method.h"

#include <QCoreApplication>

namespace rookling {

/// The words and pictures of the method for finishing a won game.
class FinishingRemarks {
    Q_DECLARE_TR_FUNCTIONS(FinishingRemarks)

public:
    /// `tip` is for the game's position.
    static Remark tip(const FinishingTip& tip, const Game& game, PieceStyle style);
    /// Says that the game can be won at once, but not how.
    static Remark mateAlert();

private:
    static Remark wordsFor(FinishingStep step, const Game& game);
};

} // namespace rookling
