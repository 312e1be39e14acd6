#pragma once

#include "coach/remark.h"
#include "computer/review.h"

#include <QCoreApplication>

namespace rookling {

/// Hints, the moments of a look back, and what a second try was worth. No numbers: only what a child can see on the
/// board.
class AdviceRemarks {
    Q_DECLARE_TR_FUNCTIONS(AdviceRemarks)

public:
    static Remark pieceHint(Square square);
    static Remark moveHint(const Hint& hint, const Position& position);
    /// `name` is that of the player who made the move.
    static Remark moment(const Moment& moment, const Game& game, const QString& name);
    /// The try is the move of `game` at the moment's ply.
    static Remark verdict(const Verdict& verdict, const Moment& moment, const Game& game);
};

} // namespace rookling
