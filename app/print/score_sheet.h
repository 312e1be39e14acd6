#pragma once

#include "print/printout.h"

#include <QCoreApplication>

namespace rookling {

/// A blank page on which to write down a game at a wooden board.
class ScoreSheet {
    Q_DECLARE_TR_FUNCTIONS(ScoreSheet)

public:
    static QString title();
    static Printout printout();

private:
    static void draw(Paper& paper);
};

} // namespace rookling
