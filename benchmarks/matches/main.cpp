#include "finishing.h"
#include "habits.h"
#include "match.h"
#include "pairs.h"

#include "computer/player.h"
#include "content/friends.h"
#include "content/text.h"
#include "content/variants.h"
#include "notation/coordinates.h"
#include "notation/fen.h"

#include <QCommandLineParser>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <iostream>

namespace rookling::matches {
namespace {

struct Settings {
    const Variant* variant = nullptr;
    int games = 0;
    std::uint64_t seed = 0;
    std::optional<std::chrono::milliseconds> moveTime;
    QString stockfish;
    int elo = 0;
};

int fail(const QString& message)
{
    std::cerr << "rookling-matches: " << message.toStdString() << '\n';
    return 1;
}

void report(const QString& line)
{
    std::cout << line.toStdString() << '\n' << std::flush;
}

Result<Player, QString> playerNamed(const QString& name, const Settings& settings)
{
    if (name == u"novice") {
        return novice();
    }
    if (const int level = name.toInt(); level >= weakestLevel && level <= strongestLevel()) {
        return computerFriend(level, settings.moveTime);
    }
    if (name != u"stockfish") {
        return QString("\"%1\" is no player. Choose novice, stockfish or a level from 1 to 8.").arg(name);
    }
    if (!settings.moveTime || settings.variant->rules != RuleSet()) {
        return QString("Stockfish needs --movetime, and plays only Standard Chess.");
    }
    if (Player program = uciProgram(settings.stockfish, settings.elo, *settings.moveTime)) {
        return program;
    }
    return QString("%1 did not answer as a UCI program. Name it with --stockfish.").arg(settings.stockfish);
}

int runMatch(const QString& firstName, const QString& secondName, const Settings& settings)
{
    const auto first = playerNamed(firstName, settings);
    const auto second = playerNamed(secondName, settings);
    if (!first || !second) {
        return fail(first ? second.error() : first.error());
    }
    const std::optional<Tally> tally = playMatch(*settings.variant, *first, *second, settings.games, settings.seed);
    if (!tally) {
        return fail("A player gave no legal move.");
    }
    report(
        QString("%1, %2 against %3: %4").arg(toQString(settings.variant->id), firstName, secondName, tally->summary()));
    return 0;
}

int runLadder(const Settings& settings)
{
    int status = runMatch("novice", QString::number(weakestLevel), settings);
    for (int level = weakestLevel + 1; status == 0 && level <= strongestLevel(); ++level) {
        status = runMatch(QString::number(level), QString::number(level - 1), settings);
    }
    return status;
}

/// Each notch against the next one up, which for the top notch is the next friend's lowest.
int runDial(const Settings& settings)
{
    for (int level = weakestLevel; level <= strongestLevel(); ++level) {
        const int last = level == strongestLevel() ? -1 : furthestNotch;
        for (int notch = level == weakestLevel ? 0 : -furthestNotch; notch <= last; ++notch) {
            const Player next =
                notch == furthestNotch ? friendAtNotch(level + 1, -furthestNotch) : friendAtNotch(level, notch + 1);
            const Tally tally = *playMatch(*settings.variant, friendAtNotch(level, notch), next, settings.games,
                                           settings.seed + static_cast<std::uint64_t>(10 * level + notch));
            report(QString("Level %1 at notch %2 against the next: %3").arg(level).arg(notch).arg(tally.summary()));
        }
    }
    return 0;
}

int runPairs(const Settings& settings)
{
    constexpr int widestGap = 3;
    constexpr int gamesInRun = 25;
    for (int gap = 1; gap <= widestGap; ++gap) {
        for (int level = weakestLevel; level + gap <= strongestLevel(); ++level) {
            report(measurePair(*settings.variant, level, level + gap, std::max(1, settings.games / gamesInRun),
                               settings.seed));
        }
    }
    return 0;
}

int runMates(const QString& path, const Settings& settings)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(QString("Cannot read %1: %2").arg(path, file.errorString()));
    }
    const Player strongest = computerFriend(strongestLevel(), settings.moveTime);
    int puzzles = 0;
    int solved = 0;
    while (!file.atEnd()) {
        const QJsonObject puzzle = QJsonDocument::fromJson(file.readLine()).object();
        const auto position = readFen(puzzle["fen"].toString().toStdString());
        ++puzzles;
        if (!position) {
            return fail(QString("Line %1 of %2 has no playable \"fen\".").arg(puzzles).arg(path));
        }
        const std::optional<Move> move = strongest(Game(*position), settings.seed);
        if (move && puzzle["best"].toArray().contains(toQString(toUci(*move)))) {
            ++solved;
        } else {
            report("Missed: " + puzzle["fen"].toString());
        }
    }
    report(QString("Level %1 solved %2 of %3.").arg(strongestLevel()).arg(solved).arg(puzzles));
    return 0;
}

int runFinishing(const QString& name, const Settings& settings)
{
    const int level = name.toInt();
    if (level < weakestLevel || level > strongestLevel()) {
        return fail(QString("\"%1\" is no level. Choose one from 1 to 8.").arg(name));
    }
    const Variant& variant = *settings.variant;
    if (toQString(variant.id) == standardChessId) {
        report(measureFinishing(level, settings.games, settings.seed).join(u'\n'));
    } else if (variant.rules.hasCheck()) {
        report(measurePractice(variant, level, settings.games, settings.seed).join(u'\n'));
    } else {
        return fail("Finishing is measured in Standard Chess or in a mating practice.");
    }
    return 0;
}

int runCommandLine()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Measures the computer friends.\n\nCommands:\n"
        "  match A B   One match. A player is novice, stockfish or a level from 1 to 8.\n"
        "  ladder      The novice against level 1, then each level against the one below.\n"
        "  dial        Each notch of each friend against the next.\n"
        "  habits      How often each level shows the habits that the friends' cards claim.\n"
        "  pairs       Friends up to three levels apart, who take the coach's proposals for a fair game.\n"
        "  finish N    A scripted child follows the finishing tips against level N.\n"
        "  mates FILE  Level 8 on JSON lines with \"fen\" and the list of \"best\" moves.");
    parser.addHelpOption();
    parser.addPositionalArgument("command", "One of the commands above.");
    parser.addOptions({{"rules", "The game.", "id", standardChessId},
                       {"games", "The games of each match.", "count", "100"},
                       {"seed", "Where the seeds of all games come from.", "number", "1"},
                       {"movetime", "The most time for a move.", "ms"},
                       {"stockfish", "The path of Stockfish.", "path", "/usr/games/stockfish"},
                       {"elo", "Stockfish's UCI_Elo.", "elo", "1800"}});
    parser.process(QCoreApplication::arguments());

    for (const QString name : {"games", "seed", "movetime", "elo"}) {
        if (parser.isSet(name) && parser.value(name).toInt() <= 0) {
            return fail(QString("--%1 needs a number above 0.").arg(name));
        }
    }
    const std::chrono::milliseconds moveTime(parser.value("movetime").toInt());
    const Settings settings{
        findVariant(parser.value("rules")), parser.value("games").toInt(),
        parser.value("seed").toULongLong(), parser.isSet("movetime") ? std::optional(moveTime) : std::nullopt,
        parser.value("stockfish"),          parser.value("elo").toInt()};
    if (!settings.variant) {
        return fail(QString("There are no rules called \"%1\".").arg(parser.value("rules")));
    }
    const QStringList words = parser.positionalArguments();
    if (words.size() == 3 && words[0] == u"match") {
        return runMatch(words[1], words[2], settings);
    }
    if (words.size() == 2 && words[0] == u"mates") {
        return runMates(words[1], settings);
    }
    if (words.size() == 2 && words[0] == u"finish") {
        return runFinishing(words[1], settings);
    }
    if (words == QStringList{"pairs"}) {
        return runPairs(settings);
    }
    if (words == QStringList{"habits"}) {
        report(measureHabits(settings.games, settings.seed).join(u'\n'));
        return 0;
    }
    if (words == QStringList{"dial"}) {
        return runDial(settings);
    }
    return words == QStringList{"ladder"} ? runLadder(settings) : fail("Name a command. --help lists them.");
}

} // namespace
} // namespace rookling::matches

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return rookling::matches::runCommandLine();
}
