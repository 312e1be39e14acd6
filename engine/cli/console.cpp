#include "cli/console.h"

#include <QJsonDocument>

#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace rookling::cli {

void useUtf8()
{
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#else
    // Qt's warning about a plain "C" locale would only be noise.
    if (qEnvironmentVariableIsEmpty("LC_ALL") && qEnvironmentVariableIsEmpty("LANG")) {
        qputenv("LC_ALL", "C.UTF-8");
    }
#endif
}

void printLine(const QString& text)
{
    std::cout << text.toStdString() + '\n' << std::flush;
}

void printJson(const QJsonObject& object)
{
    printLine(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

void warn(const QString& message)
{
    std::cerr << "rookling-cli: " + message.toStdString() + '\n';
}

int fail(const QString& message)
{
    warn(message);
    return 1;
}

} // namespace rookling::cli
