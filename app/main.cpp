#include "disk/data_folder.h"
#include "pages/services.h"
#include "shell/command_line.h"
#include "shell/font_preloader.h"
#include "shell/main_window.h"
#include "shell/make_services.h"
#include "shell/mingw_workaround.h"
#include "shell/screen_reader_watch.h"
#include "shell/sole_window.h"
#include "voice/speaker.h"
#include "widgets/art.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QIcon>

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws, and nothing can be done about it.
int main(int argc, char* argv[])
{
    using namespace rookling;
    avoidCompiledRegexWithMinGW();
    QCoreApplication::setApplicationName("rookling");
    QCoreApplication::setApplicationVersion(ROOKLING_VERSION);

    const Result<Options, int> options = CommandLine::read(argc, argv);
    if (!options) {
        return options.error();
    }
    FontPreloader fonts;
    const std::unique_ptr<QApplication> application = CommandLine::openDisplay(argc, argv, options->noDisplay);
    const SoleWindow soleWindow(*options);
    if (soleWindow.claim() == SoleWindow::Claim::HandedOver) {
        return 0;
    }
    fonts.listFonts();
    theme::install();
    QApplication::setDesktopFileName("org.rookling.Rookling");

    const bool held = soleWindow.claim() == SoleWindow::Claim::Held;
    const std::shared_ptr<Services> owned =
        makeServices({options->dataPath,
                      {options->language},
                      held ? DataFolder::Access::ReadWrite : DataFolder::Access::ReadOnly,
                      Speaker::installedProgram()});
    Services& services = *owned;
    ScreenReaderWatch screenReader(services.narrator);
    services.speaker.holdBack(true);
    MainWindow window(services, options->variant);
    QObject::connect(&window, &MainWindow::appeared, [&] {
        QApplication::setWindowIcon(QIcon(art::pixmap("art/app-icon", {128, 128})));
        services.speaker.holdBack(false);
    });
    window.show();
    if (!options->file.isEmpty()) {
        window.openFile(options->file);
    }
    soleWindow.answerLaterStarts(&window, [&window](const Options& later) {
        if (later.variant) {
            window.startGameForTwo(*later.variant);
        } else if (!later.file.isEmpty()) {
            window.openFile(later.file);
        }
    });
    return QApplication::exec();
}
