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

bool Notes::operator==(const Notes& other) const = default;

} // namespace rookling::pgn
