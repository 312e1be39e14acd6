#include "board/piece_names.h"

namespace rookling {

QString PieceNames::title(PieceType type)
{
    return ByPieceType<QString>{{tr("Pawn"), tr("Knight"), tr("Bishop"), tr("Rook"), tr("Queen"), tr("King")}}[type];
}

QString PieceNames::withColor(Piece piece)
{
    if (piece.color == Color::White) {
        return ByPieceType<QString>{{tr("white pawn"), tr("white knight"), tr("white bishop"), tr("white rook"),
                                     tr("white queen"), tr("white king")}}[piece.type];
    }
    return ByPieceType<QString>{{tr("black pawn"), tr("black knight"), tr("black bishop"), tr("black rook"),
                                 tr("black queen"), tr("black king")}}[piece.type];
}

} // namespace rookling
