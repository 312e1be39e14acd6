#pragma once

#include "coach/remark.h"
#include "help/exchange.h"

#include <QCoreApplication>

namespace rookling {

/// Why a move did not work, or should be thought about again, in a child's words.
class RefusalRemarks {
    Q_DECLARE_TR_FUNCTIONS(RefusalRemarks)

public:
    static Remark explain(const Refusal& refusal, const Position& position);
    static QString howItMoves(PieceType type);
    static Remark touchMove(Square square);
    static Remark question(Move move, const Risk& risk, const Game& game);

private:
    static Remark wordsFor(const Refusal& refusal, const Position& position);
};

} // namespace rookling
