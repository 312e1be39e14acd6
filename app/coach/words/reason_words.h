#pragma once

#include "board/board_marks.h"
#include "computer/hint.h"
#include "help/exchange.h"

#include <QCoreApplication>

namespace rookling {

/// Sentences that name the pieces and the idea, with the marks that draw it.
struct Reason {
    QString text;
    BoardMarks marks = {};
};

/// Why a move is good, and how a move can be punished. Each takes the position before the move.
class ReasonWords {
    Q_DECLARE_TR_FUNCTIONS(ReasonWords)

public:
    static Reason of(const Hint& hint, const Position& position);
    static Reason of(const Risk& risk, Move move, const Position& position, const RuleSet& rules);

    /// The words alone, from the position after the move.
    static QString punishment(const Risk& risk, const Position& after, const RuleSet& rules);

private:
    static QString why(const Hint& hint, const Position& position);
    static QString combination(const Hint& hint, const Position& position);
    static QString laterTactic(Tactic::Kind kind);
    static QString ownTactic(const Tactic& tactic, const Position& after);
    static QString lostGame(Attack reply, const Position& after, const RuleSet& rules);
    static QString theirTactic(const Tactic& tactic, const Position& after);
    static QString attack(const Position& position, Square from, Square to);
    static QString theirs(PieceType type);
    static QString yours(PieceType type);
};

} // namespace rookling
