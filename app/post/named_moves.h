#pragma once

#include "rules/game.h"

#include <QCoreApplication>

namespace rookling::post {

/// Finds the moves that people name in their own words, in the app's language or in English.
class NamedMoves {
    Q_DECLARE_TR_FUNCTIONS(NamedMoves)

public:
    struct Found {
        /// Each is legal, and there once.
        std::vector<Move> moves = {};
        /// Whether it speaks of a square or of castling at all.
        bool namesAny = false;
    };

    /// The game's last move may be quoted, and does not count.
    static Found in(const QString& text, const Game& game);

private:
    static QStringList patterns();
};

} // namespace rookling::post
