#include "pgn/notes.h"

namespace rookling::pgn {
namespace {

template <typename Value> Value valueAt(const std::map<int, Value>& values, int ply)
{
    const auto found = values.find(ply);
    return found == values.end() ? Value() : found->second;
}

} // namespace

std::string Notes::commentAt(int ply) const
{
    return valueAt(comments, ply);
}

Drawings Notes::drawingsAt(int ply) const
{
    return valueAt(drawings, ply);
}

Sign Notes::signAt(int ply) const
{
    return valueAt(signs, ply);
}

// Clang 14 crashes on default comparisons that call each other.
bool Notes::operator==(const Notes& other) const
{
    return comments == other.comments && variations == other.variations && drawings == other.drawings &&
           signs == other.signs;
}

bool Variation::operator==(const Variation& other) const
{
    return ply == other.ply && moves == other.moves && notes == other.notes;
}

} // namespace rookling::pgn
