#pragma once

#include "rules/piece.h"

#include <QCoreApplication>

namespace rookling {

/// Pieces by name, for labels and lists. Sentences never borrow these: a piece's gender changes the words around it.
class PieceNames {
    Q_DECLARE_TR_FUNCTIONS(PieceNames)

public:
    /// "Queen"
    static QString title(PieceType type);
    /// "white queen"
    static QString withColor(Piece piece);
};

} // namespace rookling
