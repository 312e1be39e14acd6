#include "notation/coordinates.h"

namespace rookling {
namespace {

constexpr std::string_view capitals = "PNBRQK";
constexpr std::string_view smallLetters = "pnbrqk";

} // namespace

std::string squareName(Square square)
{
    return {static_cast<char>('a' + fileOf(square)), static_cast<char>('1' + rankOf(square))};
}

std::optional<Square> parseSquare(std::string_view text)
{
    if (text.size() != 2 || !isOnBoard(text[0] - 'a', text[1] - '1')) {
        return std::nullopt;
    }
    return squareAt(text[0] - 'a', text[1] - '1');
}

char pieceLetter(PieceType type)
{
    return capitals[static_cast<std::size_t>(type)];
}

std::optional<PieceType> parsePieceLetter(char letter)
{
    const std::size_t index = std::min(capitals.find(letter), smallLetters.find(letter));
    return index < capitals.size() ? std::optional(static_cast<PieceType>(index)) : std::nullopt;
}

std::string toUci(Move move)
{
    std::string text = squareName(move.from()) + squareName(move.to());
    if (const std::optional<PieceType> type = move.promotion()) {
        text += smallLetters[static_cast<std::size_t>(*type)];
    }
    return text;
}

std::optional<MoveRequest> parseUci(std::string_view text)
{
    if (text.size() != 4 && text.size() != 5) {
        return std::nullopt;
    }
    const std::optional<Square> from = parseSquare(text.substr(0, 2));
    const std::optional<Square> to = parseSquare(text.substr(2, 2));
    const std::optional<PieceType> promotion = text.size() == 5 ? parsePieceLetter(text[4]) : std::nullopt;
    if (!from || !to || (text.size() == 5 && !promotion)) {
        return std::nullopt;
    }
    return MoveRequest{*from, *to, promotion};
}

} // namespace rookling
