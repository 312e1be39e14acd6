#include "cli/commands.h"
#include "cli/console.h"
#include "cli/messages.h"
#include "content/variants.h"
#include "rules/lookup.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace rookling::cli {
namespace {

struct Command {
    const char* name;
    /// Empty if the command takes none.
    const char* operand;
    const char* summary;
    int (*run)(const Invocation&);
};

constexpr std::array commands{
    Command{"perft", "DEPTH", "Count the move sequences of that many plies.", runPerft},
    Command{"inspect", "", "Answer each input line \"FEN [moves M1 M2 ...]\" with a JSON line.", runInspect},
    Command{"advise", "", "Answer such lines with the coach's hint and warnings.", runAdvise},
    Command{"review", "", "Answer such lines with the moments of the coach's look back.", runReview},
    Command{"replay", "FILE", "Read PGN or FEN, and print a JSON line for each game.", runReplay},
    Command{"homework", "FILE", "Read a teacher's file, and print a JSON line for each puzzle.", runHomework},
    Command{"activities", "", "Print a JSON line for each game, lesson and puzzle.", runActivities},
    Command{"journey", "", "Print a JSON line for each step of the journey.", runJourney},
    Command{"playground", "", "Print a JSON line for each of --count tasks of the playground.", runPlayground},
    Command{"uci", "", "Be the computer player for another chess program.", runUci},
};

void describeUsage(QCommandLineParser& parser)
{
    QString description = "Rookling's chess engine on the command line.\n\nCommands:";
    for (const Command& command : commands) {
        description += QString("\n  %1%2")
                           .arg(QString("%1 %2").arg(command.name, command.operand).leftJustified(14), command.summary);
    }
    parser.setApplicationDescription(description);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("command", "One of the commands above.");
    parser.addOptions({{"rules", "The game: " + variantIds().join(", ") + ".", "id", standardChessId},
                       {"fen", "The position for perft, instead of the game's start.", "fen"},
                       {"level", "The playground's level, from 1 to 10.", "number", "1"},
                       {"count", "How many of its tasks to make.", "number", "10"},
                       {"seed", "Which of them.", "number", "1"},
                       {"no-en-passant", "Play without the en passant capture."},
                       {"no-castling", "Play without castling."},
                       {"storybook-castling", "No square between king and rook may be attacked."}});
}

Result<Variant, QString> chosenVariant(const QCommandLineParser& parser)
{
    const Variant* known = findVariant(parser.value("rules"));
    if (!known) {
        return QString("There are no rules called \"%1\". Choose from %2.")
            .arg(parser.value("rules"), variantIds().join(", "));
    }
    Variant variant = *known;
    variant.rules.switches = {!parser.isSet("no-en-passant"), !parser.isSet("no-castling"),
                              parser.isSet("storybook-castling")};
    if (parser.isSet("fen")) {
        const auto start = readFen(parser.value("fen").simplified().toStdString(), variant.rules);
        if (!start) {
            return describe(start.error());
        }
        variant.start = *start;
    }
    return variant;
}

int runCommandLine()
{
    QCommandLineParser parser;
    describeUsage(parser);
    parser.process(QCoreApplication::arguments());

    QStringList words = parser.positionalArguments();
    if (words.isEmpty()) {
        return fail("Name a command. --help lists them.");
    }
    const QString name = words.takeFirst();
    const Command* command = entryWith(commands, &Command::name, name);
    if (!command) {
        return fail(QString("There is no command \"%1\". --help lists them.").arg(name));
    }
    if (words.size() != (*command->operand == '\0' ? 0 : 1)) {
        return fail(QString("Usage: rookling-cli %1 %2").arg(name, command->operand).trimmed());
    }
    const auto variant = chosenVariant(parser);
    return variant ? command->run({words, *variant, parser}) : fail(variant.error());
}

} // namespace
} // namespace rookling::cli

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws, and nothing can be done about it.
int main(int argc, char* argv[])
{
    rookling::cli::useUtf8();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("rookling-cli");
    QCoreApplication::setApplicationVersion(ROOKLING_VERSION);
    return rookling::cli::runCommandLine();
}
