#pragma once

#include "family/look.h"
#include "widgets/sheet.h"

namespace rookling {

/// Picks the colours at random: two closed hands hide a white and a black pawn, and one child taps a hand.
class HandsSheet : public Sheet {
    Q_OBJECT

public:
    HandsSheet(QWidget* owner, const QString& name, PieceStyle pieces, Color inLeft);

signals:
    void drawn(rookling::Color color);

private:
    bool m_isDrawn = false;
};

} // namespace rookling
