#pragma once

#include <QProcess>

namespace rookling::test {

struct ProgramResult {
    /// -1 if the program crashed or hung.
    int status = -1;
    QString output;
    QString errors;
};

ProgramResult runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {},
                         const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());
ProgramResult runCli(const QStringList& arguments, const QByteArray& input = {});

} // namespace rookling::test
