#pragma once

#include "notation/annotation.h"
#include "rules/game.h"

#include <QMap>
#include <QStringList>

namespace rookling {

namespace pgn {
struct Notes;
}

struct MarginNote {
    QString comment = {};
    Drawings drawings = {};
    /// For the move that led here.
    Sign sign = Sign::None;
    /// Other moves from here, as UCI. The first goes on with a variation.
    QStringList tries = {};

    friend bool operator==(const MarginNote&, const MarginNote&) = default;
};

/// What is written beside a game. It goes by position, so that nothing sticks to a move that is played instead.
struct Margin {
    MarginNote at(const Position& position) const;
    void put(const Position& position, const MarginNote& note);
    void addTry(const Position& position, Move move);

    /// These two lose nothing that is here already.
    void add(const Game& game, const pgn::Notes& notes);
    void add(const Margin& other);
    /// All that can be reached from `game`. A variation ends where it meets the game, or an earlier variation.
    pgn::Notes notesOn(const Game& game) const;

    QMap<QString, MarginNote> byFen = {};

    friend bool operator==(const Margin&, const Margin&) = default;
};

} // namespace rookling
