// rookling-voice makes the app's speech and sounds. It reads requests from standard input, and ends when that does.

#include "voice/program/server.h"

#include <QCoreApplication>

#include <iostream>
#include <thread>

namespace {

/// Runs on a thread of its own, which no service can hold up.
void readRequests(rookling::voice::Server* server)
{
    for (std::string line; std::getline(std::cin, line);) {
        const auto request = rookling::voice::Request::fromLine(QByteArray::fromStdString(line));
        QMetaObject::invokeMethod(server, [server, request] { server->handle(request); });
    }
    QMetaObject::invokeMethod(server, [server] {
        server->stopSpeaking();
        std::_Exit(EXIT_SUCCESS);
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    std::_Exit(EXIT_FAILURE);
}

} // namespace

int main(int argc, char* argv[])
{
#ifdef Q_OS_MACOS
    // Apple's voices report through the run loop, which a program without windows otherwise lacks.
    qputenv("QT_EVENT_DISPATCHER_CORE_FOUNDATION", "1");
#endif
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && defined(ROOKLING_SNDFILE)
    // Qt would load all of FFmpeg, which only its own decoder needs.
    qputenv("QT_MEDIA_BACKEND", "none");
#endif
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Rookling");
    std::cin.tie(nullptr); // The reading thread must leave standard output alone.
    rookling::voice::Server server;
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == u"--check-parts") {
        std::cout << qPrintable(server.partsThatLoad(arguments.value(2)).join(u' ')) << std::flush;
        std::_Exit(EXIT_SUCCESS);
    }
    std::thread(readRequests, &server).detach();
    return QCoreApplication::exec();
}
