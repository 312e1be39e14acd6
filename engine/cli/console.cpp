#include "cli/console.h"

#include <QJsonDocument>

#include <iostream>

namespace rookling::cli {

void printLine(const QString& text)
{
    std::cout << text.toStdString() + '\n' << std::flush;
}

void printJson(const QJsonObject& object)
{
    printLine(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

int fail(const QString& message)
{
    std::cerr << "rookling-cli: " + message.toStdString() + '\n';
    return 1;
}

} // namespace rookling::cli
