#include "notation/identifiers.h"

namespace rookling {
namespace {

// Each list is in the order of its enum.
constexpr auto colorIds = std::to_array<std::string_view>({"white", "black"});
constexpr auto pieceTypeIds = std::to_array<std::string_view>({"pawn", "knight", "bishop", "rook", "queen", "king"});

constexpr auto endingIds = std::to_array<std::string_view>({"checkmate",
                                                            "stalemate",
                                                            "insufficient-material",
                                                            "seventy-five-moves",
                                                            "fivefold-repetition",
                                                            "king-captured",
                                                            "pawn-arrived",
                                                            "all-captured",
                                                            "enough-captured",
                                                            "finish-reached",
                                                            "survived",
                                                            "no-moves",
                                                            "five-crowns",
                                                            "more-crowns",
                                                            "threefold-repetition",
                                                            "fifty-moves",
                                                            "resignation",
                                                            "agreement",
                                                            "time",
                                                            "recorded"});
static_assert(endingIds.size() == static_cast<std::size_t>(Ending::Recorded) + 1);

constexpr auto reasonIds = std::to_array<std::string_view>({"game-over",
                                                            "empty-square",
                                                            "not-your-turn",
                                                            "no-card",
                                                            "castling-off",
                                                            "castling-pieces-moved",
                                                            "castling-blocked",
                                                            "castling-under-attack",
                                                            "castling-through-attack",
                                                            "own-piece",
                                                            "only-runs",
                                                            "pawn-already-moved",
                                                            "pawn-blocked",
                                                            "en-passant-off",
                                                            "en-passant-too-late",
                                                            "pawn-needs-capture",
                                                            "wrong-shape",
                                                            "path-blocked",
                                                            "king-into-check",
                                                            "still-in-check",
                                                            "pinned",
                                                            "promotion-needed",
                                                            "no-promotion"});
static_assert(reasonIds.size() == static_cast<std::size_t>(RefusalReason::NoPromotion) + 1);

template <typename Enum, typename Ids> std::optional<Enum> parse(const Ids& ids, std::string_view id)
{
    const auto index = static_cast<std::size_t>(std::find(ids.begin(), ids.end(), id) - ids.begin());
    return index < ids.size() ? std::optional(static_cast<Enum>(index)) : std::nullopt;
}

} // namespace

std::string_view idOf(Color color)
{
    return colorIds[static_cast<std::size_t>(color)];
}

std::string_view idOf(PieceType type)
{
    return pieceTypeIds[static_cast<std::size_t>(type)];
}

std::string_view idOf(Ending ending)
{
    return endingIds[static_cast<std::size_t>(ending)];
}

std::string_view idOf(RefusalReason reason)
{
    return reasonIds[static_cast<std::size_t>(reason)];
}

std::optional<Color> parseColor(std::string_view id)
{
    return parse<Color>(colorIds, id);
}

std::optional<PieceType> parsePieceType(std::string_view id)
{
    return parse<PieceType>(pieceTypeIds, id);
}

std::optional<Ending> parseEnding(std::string_view id)
{
    return parse<Ending>(endingIds, id);
}

} // namespace rookling
