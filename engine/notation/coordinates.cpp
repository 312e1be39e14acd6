#include "notation/coordinates.h"

#include "rules/legal_moves.h"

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

std::string toUci(const MoveRequest& request)
{
    std::string text = squareName(request.from) + squareName(request.to);
    if (request.promotion) {
        text += smallLetters[static_cast<std::size_t>(*request.promotion)];
    }
    return text;
}

std::string toUci(Move move)
{
    return toUci(MoveRequest{move.from(), move.to(), move.promotion()});
}

std::string toUci(const std::vector<Move>& moves)
{
    std::string text;
    for (const Move move : moves) {
        text += (text.empty() ? "" : " ") + toUci(move);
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

std::optional<Move> findUciMove(const Position& position, const RuleSet& rules, std::string_view text)
{
    const std::optional<MoveRequest> request = parseUci(text);
    return request ? findLegalMove(position, rules, *request) : std::nullopt;
}

bool playUci(Game& game, std::string_view moves)
{
    while (!moves.empty()) {
        const std::string_view word = moves.substr(0, moves.find(' '));
        const std::optional<Move> move = findUciMove(game.position(), game.rules(), word);
        if (!word.empty() && !(move && game.playOn(*move))) {
            return false;
        }
        moves.remove_prefix(std::min(word.size() + 1, moves.size()));
    }
    return true;
}

} // namespace rookling
