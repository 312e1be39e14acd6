#include "shell/command_line.h"

#include "content/variants.h"
#include "language/translations.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QStandardPaths>

#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace rookling {
namespace {

void print(std::ostream& stream, const QString& words)
{
#ifdef Q_OS_WIN
    // The app has no console of its own. Unless its output is redirected, it borrows that of whoever started it.
    if (GetStdHandle(STD_OUTPUT_HANDLE) == nullptr && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        const std::wstring wide = words.toStdWString();
        WriteConsoleW(GetStdHandle(STD_OUTPUT_HANDLE), wide.data(), static_cast<DWORD>(wide.size()), nullptr, nullptr);
        return;
    }
#endif
    stream << words.toStdString() << std::flush;
}

int complain(const QString& sentence)
{
    print(std::cerr, "rookling: " + sentence + u'\n');
    return 1;
}

/// For whoever makes a package, and so not translated.
int reportParts()
{
    int status = 0;
    for (const Part& part : tryParts()) {
        print(std::cout, part.name + (part.loads ? ": loads\n" : ": missing\n"));
        status = part.loads ? status : 1;
    }
    return status;
}

/// The options that QApplication takes for itself, and whose absence from --help keeps that short.
QList<QCommandLineOption> qtOptions()
{
    QList<QCommandLineOption> options{QCommandLineOption("reverse")};
    for (const char* name : {"platform", "platformtheme", "display", "geometry", "style", "session"}) {
        options << QCommandLineOption(name, {}, "value");
    }
    for (QCommandLineOption& option : options) {
        option.setFlags(QCommandLineOption::HiddenFromHelp);
    }
    return options;
}

/// The value of --lang, found ahead of the parser so that the help and the complaints are in that language too.
QStringList languageAmong(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption("lang", {}, "code"));
    parser.parse(arguments);
    return parser.values("lang");
}

} // namespace

Result<Options, int> CommandLine::read(int argc, char** argv)
{
    // This stand-in decodes the arguments, on Windows too. Its only warning would be about the locale, and the real
    // application repeats it.
    const QtMessageHandler usualHandler =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication standIn(argc, argv);
    qInstallMessageHandler(usualHandler);

    const Translations texts(
        Translations::bestFor(languageAmong(QCoreApplication::arguments()) + QLocale::system().uiLanguages()));

    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.setApplicationDescription(tr("A first chess game for children and their families."));
    const QCommandLineOption help({"h", "help"}, tr("Show this help."));
    const QCommandLineOption version({"v", "version"}, tr("Show the version."));
    const QCommandLineOption dataDir("data-dir", tr("Keep all settings and saved games in this folder."), tr("folder"));
    const QCommandLineOption rules("rules", tr("Start a new game between two people: %1.").arg(variantIds().join(", ")),
                                   tr("id"));
    const QString codes = Translations::codes().join(", ");
    const QCommandLineOption lang("lang", tr("Use this language until Rookling closes: %1.").arg(codes), tr("code"));
    QCommandLineOption checkParts("check-parts");
    checkParts.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOptions({help, version, dataDir, rules, lang, checkParts});
    parser.addOptions(qtOptions());
    parser.addPositionalArgument(tr("file"), tr("A PGN or FEN file to open."), tr("[file]"));

    if (!parser.parse(QCoreApplication::arguments())) {
        return complain(parser.errorText());
    }
    if (parser.isSet(help) || parser.isSet(version)) {
        print(std::cout,
              parser.isSet(help) ? parser.helpText() : "rookling " + QCoreApplication::applicationVersion() + u'\n');
        return 0;
    }
    if (parser.isSet(checkParts)) {
        return reportParts();
    }
    const QStringList files = parser.positionalArguments();
    if (files.size() + (parser.isSet(rules) ? 1 : 0) > 1) {
        return complain(tr("Only one game can be opened: give one file, or --rules."));
    }
    if (!files.isEmpty() && !QFileInfo::exists(files.first())) {
        return complain(tr("There is no file called \"%1\".").arg(files.first()));
    }
    Options options{parser.isSet(dataDir) ? parser.value(dataDir)
                                          : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                    findVariant(parser.value(rules)), files.value(0),
                    Translations::match(parser.value(lang)).value_or(QString()),
                    tr("There is no display to open a window on; start Rookling from a desktop.")};
    if (parser.isSet(lang) && options.language.isEmpty()) {
        return complain(tr("There is no language called \"%1\"; choose from %2.").arg(parser.value(lang), codes));
    }
    if (options.dataPath.isEmpty()) {
        return complain(tr("--data-dir needs the name of a folder."));
    }
    if (parser.isSet(rules) && !options.variant) {
        return complain(
            tr("There are no rules called \"%1\"; choose from %2.").arg(parser.value(rules), variantIds().join(", ")));
    }
    return options;
}

std::unique_ptr<QApplication> CommandLine::openDisplay(int& argc, char** argv, const QString& complaint)
{
    static QString sentence; // A message handler cannot capture.
    sentence = complaint;
    const QtMessageHandler usualHandler =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type == QtFatalMsg) {
                std::_Exit(complain(sentence));
            }
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usualHandler);
    return application;
}

} // namespace rookling
