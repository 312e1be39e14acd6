#include "cli/console.h"

#include "pgn/read_error.h"

#include <QFile>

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

Result<QByteArray, QString> bytesAt(const QString& path)
{
    QFile file(path);
    QByteArray bytes;
    // In pieces, since a pipe does not know its size and may never end.
    for (bool more = file.open(QIODevice::ReadOnly); more && bytes.size() <= qsizetype{pgn::maxFileSize};) {
        const QByteArray piece = file.read(1 << 16);
        bytes += piece;
        more = !piece.isEmpty();
    }
    if (file.error() != QFile::NoError) {
        return QString("Cannot read \"%1\": %2.").arg(path, file.errorString());
    }
    return bytes;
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
