#pragma once

#include "coach/remark.h"
#include "computer/review.h"

#include <QCoreApplication>

namespace rookling {

/// Hints, and the moments of a look back. No numbers: only what a child can see on the board.
class AdviceRemarks {
    Q_DECLARE_TR_FUNCTIONS(AdviceRemarks)

public:
    static Remark pieceHint(Square square);
    static Remark moveHint(const Hint& hint);
    /// `name` is that of the player who made the move.
    static Remark moment(const Moment& moment, const QString& name);

private:
    static QString reason(HintReason reason);
};

} // namespace rookling
