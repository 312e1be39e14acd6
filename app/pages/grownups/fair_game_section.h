#pragma once

#include "pages/shared/section.h"

namespace rookling {

struct Persona;

/// Head starts and clocks, for each player and for the computer friends.
class FairGameSection : public Section {
    Q_OBJECT

public:
    explicit FairGameSection(Family& family);

private:
    void addSide(const Persona& persona, const Binding<Handicap>& handicap);
    void choosePieces(const Binding<SquareSet>& headStart);
};

} // namespace rookling
