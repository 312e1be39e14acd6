#pragma once

#include "notation/annotation.h"
#include "rules/refusal.h"

namespace rookling {

/// What the coach and the help draw on a board. Each kind has a shape of its own, so none depends on colour.
struct BoardMarks {
    /// Dotted arrows.
    std::vector<Attack> threats = {};
    /// Solid arrows, for a move to make.
    std::vector<Attack> arrows = {};
    /// A solid frame: the piece or square that is being talked about.
    SquareSet framed = {};
    /// A cross: a piece in the way, or a square that may not be entered.
    SquareSet crossed = {};
    /// Diamonds: the shape that a piece moves in.
    SquareSet shape = {};
    /// A warning triangle in the corner.
    SquareSet endangered = {};
    /// Moves that would lose something. Nothing is drawn, but a piece that is carried there looks frightened.
    std::vector<Attack> risks = {};
    /// A small star in the corner: a piece that can be won.
    SquareSet prizes = {};
    /// Kings to draw startled, on a spiky patch.
    SquareSet startled = {};
    SquareSet stars = {};
    SquareSet walls = {};
    /// A shaded meadow that a king is shut in, and the picket fence around it.
    SquareSet field = {};
    SquareSet fence = {};
    /// A chequered ribbon across the row that a pawn must not reach.
    SquareSet finishLine = {};
    /// Where a piece wins a race.
    SquareSet flags = {};
    /// Pieces that wear a crown.
    SquareSet crowned = {};
    /// A spotlight: the piece to try.
    SquareSet lit = {};
    /// What was tapped last, though it cannot be moved. It shows that it is pleased.
    SquareSet poked = {};
    /// A question mark in the corner: a piece whose move was a mistake.
    SquareSet doubted = {};
    /// A teacher's arrows and circles, or her own. These alone go by colour, as their words do.
    Drawings drawings = {};

    static constexpr auto sets()
    {
        return std::array{&BoardMarks::framed,  &BoardMarks::crossed,  &BoardMarks::shape,      &BoardMarks::endangered,
                          &BoardMarks::prizes,  &BoardMarks::startled, &BoardMarks::stars,      &BoardMarks::walls,
                          &BoardMarks::field,   &BoardMarks::fence,    &BoardMarks::finishLine, &BoardMarks::flags,
                          &BoardMarks::crowned, &BoardMarks::lit,      &BoardMarks::poked,      &BoardMarks::doubted};
    }

    SquareSet trembling() const { return endangered | startled | poked; }

    BoardMarks& operator+=(const BoardMarks& other)
    {
        threats.insert(threats.end(), other.threats.begin(), other.threats.end());
        arrows.insert(arrows.end(), other.arrows.begin(), other.arrows.end());
        risks.insert(risks.end(), other.risks.begin(), other.risks.end());
        drawings.insert(drawings.end(), other.drawings.begin(), other.drawings.end());
        for (const auto set : sets()) {
            this->*set |= other.*set;
        }
        return *this;
    }

    friend bool operator==(const BoardMarks&, const BoardMarks&) = default;
};

constexpr Attack arrowFor(Move move)
{
    return {move.from(), move.to()};
}

} // namespace rookling
