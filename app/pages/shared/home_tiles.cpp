#include "pages/shared/home_tiles.h"

#include "coach/activity_pictures.h"
#include "coach/names.h"
#include "content/variants.h"
#include "learning/journey_progress.h"

namespace rookling {

QList<HomeTile> HomeTiles::all()
{
    using enum PieceType;
    const auto white = [](PieceType type) { return art::pieceName({Color::White, type}); };
    const auto black = [](PieceType type) {
        return art::pieceName({Color::Black, type}, PieceStyle::Characters, true);
    };
    const auto game = [](const QString& id, const QString& caption, const theme::Tint& tint) {
        return HomeTile{
            id, Names::ofGame(id), caption, pictureOfGame(*findVariant(id)), tint, to::Opponents{*findVariant(id)}};
    };
    return {
        game(captureTheKingId, tr("No check. Catch the king to win!"), theme::honeyTint),
        game(standardChessId, tr("The whole game, with a coach."), theme::mintTint),
        {journeyTileId,
         tr("My journey"),
         {},
         art::scene(1.5,
                    {{white(Knight), {-0.2, 0}}, {"art/star", {0.48, -0.22}, 0.36}, {"art/star", {0.58, 0.26}, 0.26}}),
         theme::leafTint,
         to::Journey{}},
        {"playground",
         tr("Playground"),
         {},
         art::scene(
             1.5,
             {{"tale/kite", {0.42, -0.14}, 0.7}, {white(Rook), {-0.32, 0.04}, 0.92}, {"tale/ball", {0.2, 0.32}, 0.34}}),
         theme::leafTint,
         to::Playground{}},
        {"little-games",
         tr("Little games"),
         {},
         art::scene(1.5, {{white(Pawn), {-0.36, 0}}, {black(Pawn), {0.36, 0}}}),
         theme::roseTint,
         to::LittleGames{},
         "queen"},
        {puzzlesTileId,
         tr("Puzzles"),
         {},
         art::scene(1.5, {{black(Bishop), {-0.22, 0}}, {"art/question", {0.42, 0.02}, 0.56}}),
         theme::plumTint,
         to::Puzzles{},
         "checkmate"},
        {myGamesTileId, tr("My games"), QString(),
         art::scene(1, {{"art/small-board", {0, 0}, 0.9}, {white(King), {0.06, 0.1}, 0.66}}), theme::skyTint,
         to::MyGames{}, "capture-the-king"},
        {"rule-book", tr("Rule book"), {}, art::named("art/book"), theme::honeyTint, to::RuleBook{}, "check"},
    };
}

QStringList HomeTiles::forLater()
{
    QStringList ids;
    for (const HomeTile& tile : all()) {
        if (!tile.comesAfter.isEmpty()) {
            ids << tile.id;
        }
    }
    return ids;
}

QList<HomeTile> HomeTiles::of(const Family& family, const Player& player)
{
    const JourneyProgress onJourney = journeyOf(family, player);
    QList<HomeTile> tiles = all();
    tiles.removeIf([&](const HomeTile& tile) {
        // A child who is trusted without marked dangers is no beginner, wherever she is on the journey.
        const bool isToCome = player.tilesToCome.contains(tile.id) && !tile.comesAfter.isEmpty() && player.help.danger;
        return player.hiddenTiles.contains(tile.id) || (isToCome && !onJourney.hasPassed(tile.comesAfter));
    });
    return tiles;
}

} // namespace rookling
