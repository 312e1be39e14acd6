#pragma once

#include "print/printout.h"

#include <QCoreApplication>

namespace rookling {

class Progress;
struct Player;

/// A player's album on paper: the stickers that she has, and how to earn the rest.
class AlbumPrintout {
    Q_DECLARE_TR_FUNCTIONS(AlbumPrintout)

public:
    static Printout of(const Player& player, const Progress& progress);
};

} // namespace rookling
