#pragma once

#include "session/game_record.h"

namespace rookling {

class JsonFields;

/// What a player last settled on with one partner.
struct PairTerms {
    /// As GameResult names them.
    QString partner;
    int friendLevel = 0;
    /// Her colour.
    Color side = Color::White;
    /// With her in White's place.
    Terms terms;
    /// The latest game that they had finished by then.
    QString lastGame;

    bool isWith(const Seat& seat) const;
    void describe(JsonFields& fields);
    friend bool operator==(const PairTerms&, const PairTerms&) = default;
};

/// The tokens and cards of both sides. In reading, what could never have been agreed is dropped.
void describeTokensAndCards(JsonFields& fields, Terms& terms);

} // namespace rookling
