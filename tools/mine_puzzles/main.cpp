// Plays games between the computer friends, and fills the puzzle sets with what it finds in them.

#include "collection.h"
#include "computer/geometry.h"
#include "computer/player.h"
#include "content/friends.h"
#include "fit.h"

#include <QCommandLineParser>

namespace rookling::miner {
namespace {

constexpr int longestGame = 100;
constexpr int openingPlies = 12;

struct Options {
    QDir folder;
    std::uint64_t seed = 0;
    int games = 0;
    bool review = false;
};

Game playGame(Random& random)
{
    // These know the openings, and still err now and then.
    const ByColor<int> levels{{5 + static_cast<int>(random.below(3)), 5 + static_cast<int>(random.below(3))}};
    const std::uint64_t seed = random.next();
    const StopFlag stop;
    Game game;
    while (game.plyCount() < longestGame && std::abs(leadOf(game.position())) < 7 && !game.isOver()) {
        const Position& position = game.position();
        const Square king = *position.king(opposite(position.sideToMove()));
        // Like people, they would rather go for the king than trade.
        std::vector<Candidate> moves = allCandidates(game);
        for (auto& [move, bonus] : moves) {
            const bool attacks = game.plyCount() >= openingPlies && position.typeAt(move.from()) != PieceType::King;
            bonus = attacks ? 15 * (stepsBetween(move.from(), king) - stepsBetween(move.to(), king)) : 0;
            bonus -= position.capturedBy(move) ? 50 : 0;
            bonus += move.kind() == Move::Kind::Castling ? 50 : 0;
        }
        game.play(think(game, moves, strengthOf(levels[position.sideToMove()]), seed, {}, stop).move);
    }
    return game;
}

void report(int games, const Collection& collection)
{
    QStringList counts;
    for (const SetFile& set : collection.sets()) {
        if (set.room() > 0) {
            counts << QString("%1 %2").arg(set.theme().id).arg(set.room());
        }
    }
    qInfo("After %d games, still wanted: %s", games, qUtf8Printable(counts.isEmpty() ? "none" : counts.join(", ")));
}

bool mine(const Options& options)
{
    std::vector<SetFile> sets;
    for (const std::span<const Theme> themes : {attackingThemes(), defendingThemes(), quietThemes()}) {
        for (const Theme& theme : themes) {
            std::optional<SetFile> set = SetFile::read(options.folder, theme);
            if (!set) {
                return false;
            }
            if (options.review) {
                set->review();
            }
            sets.push_back(std::move(*set));
        }
    }
    Random random(options.seed);
    Collection collection(std::move(sets), random.next());
    int games = 0;
    for (; games < options.games && !collection.isFull(); ++games) {
        if (games % 20 == 0) {
            report(games, collection);
        }
        collection.search(playGame(random));
    }
    report(games, collection);
    return std::ranges::all_of(collection.sets(), &SetFile::write);
}

} // namespace
} // namespace rookling::miner

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Mines Rookling's puzzles from games between its computer friends.");
    parser.addHelpOption();
    parser.addPositionalArgument("folder", "resources/activities, whose puzzle sets are filled up.");
    parser.addOption({"seed", "The same seed gives the same games.", "number", "1"});
    parser.addOption({"games", "Stop after this many games, even if a set is not full.", "number", "1000"});
    parser.addOption({"review", "First retire the puzzles that are not fair."});
    parser.addOption({"fit", "Mine nothing, but fit the weights of difficulty to these rated puzzles.", "file"});
    parser.process(application);
    if (parser.isSet("fit")) {
        return rookling::miner::fitDifficulty(parser.value("fit")) ? 0 : 1;
    }

    bool seedIsNumber = false;
    bool gamesIsNumber = false;
    const rookling::miner::Options options{QDir(parser.positionalArguments().value(0)),
                                           parser.value("seed").toULongLong(&seedIsNumber),
                                           parser.value("games").toInt(&gamesIsNumber), parser.isSet("review")};
    if (!seedIsNumber || !gamesIsNumber || parser.positionalArguments().size() != 1) {
        qCritical("Usage: mine_puzzles [--seed NUMBER] [--games NUMBER] [--review] FOLDER");
        return 1;
    }
    return rookling::miner::mine(options) ? 0 : 1;
}
