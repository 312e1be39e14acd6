#include "support/test_runner.h"

#include <QFileInfo>

#include <map>

namespace rookling::test {
namespace {

std::map<QString, TestFactory>& registeredTests()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory) noexcept
{
    return registeredTests().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

int runTests(QStringList arguments)
{
    const QString only = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!only.isEmpty() && !registeredTests().contains(only)) {
        qCritical("There is no test called %s.", qPrintable(only));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, factory] : registeredTests()) {
        if (only.isEmpty() || only == name) {
            failures += QTest::qExec(factory().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace rookling::test
