// Plays games between the weak computer friends, and fills the puzzle sets with what it finds in them.

#include "collection.h"
#include "computer/player.h"
#include "content/exercise.h"
#include "content/friends.h"
#include "rules/random.h"
#include "set_file.h"

#include <QCommandLineParser>

namespace rookling::miner {
namespace {

constexpr int longestGame = 160;

struct Options {
    QDir folder;
    std::uint64_t seed = 0;
    int games = 0;
    bool review = false;
};

Game playGame(Random& random)
{
    const ByColor<int> levels{{1 + static_cast<int>(random.below(3)), 1 + static_cast<int>(random.below(3))}};
    const std::uint64_t seed = random.next();
    const StopFlag stop;
    Game game;
    while (game.plyCount() < longestGame) {
        const std::optional<Move> move = chooseMove(game, strengthOf(levels[game.position().sideToMove()]), seed, stop);
        if (!move || !game.play(*move)) {
            break;
        }
    }
    return game;
}

void report(int games, Collection& collection)
{
    QStringList counts;
    for (const Theme& theme : themes()) {
        counts << QString("%1 %2/%3").arg(theme.id).arg(collection.puzzles(theme).size()).arg(theme.wanted);
    }
    qInfo("%d games: %s", games, qUtf8Printable(counts.join(", ")));
}

bool mine(const Options& options)
{
    Random random(options.seed);
    Collection collection(random.next());
    std::vector<SetFile> files;
    for (const Theme& theme : themes()) {
        std::optional<SetFile> file = SetFile::read(options.folder, theme);
        if (!file) {
            return false;
        }
        if (options.review) {
            file->review();
        }
        for (const Exercise& exercise : file->exercises()) {
            collection.keep(theme, exercise.task);
        }
        files.push_back(std::move(*file));
    }
    int games = 0;
    for (; games < options.games && !collection.isFull(); ++games) {
        if (games % 50 == 0) {
            report(games, collection);
        }
        collection.search(playGame(random));
    }
    report(games, collection);
    return std::all_of(files.begin(), files.end(),
                       [&](const SetFile& file) { return file.write(collection.puzzles(file.theme())); });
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
    parser.addOption({"review", "First retire the puzzles that are not fair, and measure the others again."});
    parser.process(application);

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
