#include "notation/fen.h"

#include "notation/coordinates.h"

#include <charconv>
#include <vector>

namespace rookling {
namespace {

using Kind = FenError::Kind;

constexpr std::string_view castlingLetters = "KQkq";
constexpr std::array castlingCorners{Square::H1, Square::A1, Square::H8, Square::A8};
/// Far beyond any game, and far enough below the limit of int that counting on cannot overflow.
constexpr int largestCount = 1'000'000;

std::vector<std::string_view> split(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::optional<FenError> readRank(std::string_view text, int rank, Position& position)
{
    int file = 0;
    for (const char letter : text) {
        const std::optional<PieceType> type = parsePieceLetter(letter);
        if (!type && (letter < '1' || letter > '9')) {
            return FenError{Kind::PieceLetter, std::string(text)};
        }
        if (file >= 8) {
            return FenError{Kind::RankLength, std::string(text)};
        }
        if (type) {
            position.put(squareAt(file, rank), {letter < 'a' ? Color::White : Color::Black, *type});
        }
        file += type ? 1 : letter - '0';
    }
    return file == 8 ? std::nullopt : std::optional(FenError{Kind::RankLength, std::string(text)});
}

std::optional<FenError> readPlacement(std::string_view text, Position& position)
{
    const std::vector<std::string_view> ranks = split(text, "/");
    if (ranks.size() != 8) {
        return FenError{Kind::RankCount, std::string(text)};
    }
    int rank = 7;
    for (const std::string_view rankText : ranks) {
        if (auto error = readRank(rankText, rank--, position)) {
            return error;
        }
    }
    return std::nullopt;
}

std::optional<SquareSet> parseCastling(std::string_view text)
{
    SquareSet corners;
    for (const char letter : text == "-" ? std::string_view() : text) {
        const std::size_t index = castlingLetters.find(letter);
        if (index == std::string_view::npos) {
            return std::nullopt;
        }
        corners |= castlingCorners[index];
    }
    return corners;
}

std::optional<int> parseCount(std::string_view text)
{
    int count = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, count);
    return error == std::errc() && stop == end && count >= 0 && count <= largestCount ? std::optional(count)
                                                                                      : std::nullopt;
}

std::string placementOf(const Position& position)
{
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            if (const std::optional<Piece> piece = position.pieceAt(squareAt(file, rank))) {
                text += static_cast<char>(pieceLetter(piece->type) + (piece->color == Color::White ? 0 : 'a' - 'A'));
            } else if (file > 0 && text.back() <= '8') {
                ++text.back();
            } else {
                text += '1';
            }
        }
        text += rank > 0 ? "/" : "";
    }
    return text;
}

} // namespace

Result<Position, FenError> parseFen(std::string_view text)
{
    const std::vector<std::string_view> fields = split(text, " \t\r\n");
    if (fields.size() < 4 || fields.size() > 6) {
        return FenError{Kind::FieldCount, std::string(text)};
    }
    Position position;
    if (auto error = readPlacement(fields[0], position)) {
        return *error;
    }
    if (fields[1] != "w" && fields[1] != "b") {
        return FenError{Kind::SideToMove, std::string(fields[1])};
    }
    const std::optional<SquareSet> corners = parseCastling(fields[2]);
    if (!corners) {
        return FenError{Kind::Castling, std::string(fields[2])};
    }
    const std::optional<Square> enPassant = parseSquare(fields[3]);
    if (!enPassant && fields[3] != "-") {
        return FenError{Kind::EnPassant, std::string(fields[3])};
    }
    const std::optional<int> halfmoves = fields.size() > 4 ? parseCount(fields[4]) : 0;
    if (!halfmoves) {
        return FenError{Kind::HalfmoveClock, std::string(fields[4])};
    }
    const std::optional<int> moveNumber = fields.size() > 5 ? parseCount(fields[5]) : 1;
    if (!moveNumber) {
        return FenError{Kind::MoveNumber, std::string(fields[5])};
    }
    position.setSideToMove(fields[1] == "w" ? Color::White : Color::Black);
    position.setCastlingRooks(*corners);
    position.setEnPassant(enPassant);
    position.setHalfmoveClock(*halfmoves);
    position.setMoveNumber(std::max(*moveNumber, 1)); // Some programs count from 0.
    return position;
}

Result<Position, FenError> readFen(std::string_view text, const RuleSet& rules)
{
    Result<Position, FenError> position = parseFen(text);
    if (!position) {
        return position;
    }
    if (const std::optional<SetupProblem> problem = findProblem(*position, rules)) {
        return FenError{Kind::Impossible, std::string(text), *problem};
    }
    return normalized(*position, rules);
}

std::string toFen(const Position& position)
{
    std::string castling;
    for (std::size_t index = 0; index < castlingCorners.size(); ++index) {
        if (position.castlingRooks().contains(castlingCorners[index])) {
            castling += castlingLetters[index];
        }
    }
    const std::optional<Square> enPassant = position.enPassant();
    return placementOf(position) + (position.sideToMove() == Color::White ? " w " : " b ") +
           (castling.empty() ? "-" : castling) + ' ' + (enPassant ? squareName(*enPassant) : "-") + ' ' +
           std::to_string(position.halfmoveClock()) + ' ' + std::to_string(position.moveNumber());
}

} // namespace rookling
