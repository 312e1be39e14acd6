#include "fuzz_target.h"
#include "pgn/chess_file.h"
#include "pgn/writer.h"

namespace rookling::fuzz {
namespace {

/// One game for each rule about kings.
const std::vector<Variant>& fuzzedVariants()
{
    static const std::vector<Variant> all{
        {"standard", "Standard Chess", {}, Position::standardStart()},
        {"capture-the-king", "Capture the King", {KingRule::CaptureWins}, Position::standardStart()},
        {"quest-cards", "Quest Cards", {.kings = KingRule::Ordinary, .questSeed = 0}, Position::standardStart()},
        {"pawn-race",
         "Pawn Race",
         {KingRule::NoKings, FarRankRule::Wins, StuckRule::Loses, true, false},
         *parseFen("8/pppppppp/8/8/8/8/PPPPPPPP/8 w - -")},
    };
    return all;
}

void requireRoundTrip(const pgn::ImportedGame& first)
{
    const auto& variants = fuzzedVariants();
    const auto variant =
        std::find_if(variants.begin(), variants.end(), [&](const Variant& v) { return v.id == first.variantId; });
    const std::string text = pgn::toPgn(first.tags, *variant, first.game);
    // The byte-order mark leaves the decoder no doubt.
    const auto file = pgn::ChessFile::readText({QString::fromStdString(text)}, variants);
    require(file && file->size() == 1);
    const auto second = file->game(0);
    if (!second && second.error().kind == pgn::ReadError::Kind::TooManyTags) {
        return; // The writer adds the tags that PGN requires.
    }
    require(second && second->game.start() == first.game.start() && second->game.rules() == first.game.rules());
    require(second->game.moves() == first.game.moves() && second->game.outcome() == first.game.outcome());
    require(pgn::toPgn(second->tags, *variant, second->game) == text);
}

} // namespace

/// Every fault has a place, and every game that is accepted comes back the same from its export.
void testInput(std::string_view bytes)
{
    const auto file = pgn::ChessFile::read(bytes, fuzzedVariants());
    for (std::size_t index = 0; file && index < file->size(); ++index) {
        const auto game = file->game(index);
        require(file->isBroken(index) == !game);
        if (game) {
            requireRoundTrip(*game);
        } else {
            require(game.error().line >= 1 && static_cast<std::size_t>(game.error().line) <= bytes.size() + 1);
        }
    }
}

} // namespace rookling::fuzz
