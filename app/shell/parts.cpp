#include "shell/command_line.h"

#include "disk/plugin_loader.h"
#include "link/network.h"
#include "print/printer_dialog.h"
#include "voice/recordings.h"
#include "voice/speaker.h"

#include <QDirIterator>
#include <QProcess>

namespace rookling {
namespace {

QStringList partsOfVoiceProgram()
{
    QProcess program;
    program.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    QDirIterator recordings(recordingsFolder("en"), {"*.opus"});
    program.start(Speaker::installedProgram(), {"--check-parts", recordings.hasNext() ? recordings.next() : QString()});
    return program.waitForFinished() ? QString::fromUtf8(program.readAllStandardOutput()).split(u' ') : QStringList();
}

bool canFindPrinters()
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true; // Here it is part of Qt Print Support itself.
#else
    return QPluginLoader("printsupport/libcupsprintersupport").load();
#endif
}

} // namespace

QList<Part> tryParts()
{
    const QStringList voice = partsOfVoiceProgram();
    return {{"speech", voice.contains("speech")},
            {"sound", voice.contains("sound")},
            {"printing", loadPlugin<PrinterDialog>("rookling-print") != nullptr && canFindPrinters()},
            {"network", loadPlugin<net::Network>("rookling-network") != nullptr}};
}

} // namespace rookling
