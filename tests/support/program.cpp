#include "support/program.h"

namespace rookling::test {

ProgramResult runProgram(const QString& program, const QStringList& arguments, const QByteArray& input,
                         const QProcessEnvironment& environment)
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r'),
            QString::fromUtf8(process.readAllStandardError()).remove(u'\r')};
}

ProgramResult runCli(const QStringList& arguments, const QByteArray& input)
{
    return runProgram(ROOKLING_CLI, arguments, input);
}

} // namespace rookling::test
