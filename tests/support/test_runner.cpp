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

struct TestEnded : std::exception {
    QString function = QTest::currentTestFunction();
};

/// Qt Test gives up the whole class at an exception, so it is started again with the functions that are left.
int runClass(TestFactory factory, QStringList arguments)
{
    const std::unique_ptr<QObject> test = factory();
    const QMetaObject* type = test->metaObject();
    QStringList functions;
    for (int index = type->methodOffset(); index < type->methodCount(); ++index) {
        if (const QString name = type->method(index).name();
            !name.endsWith(u"_data") && !name.startsWith(u"init") && !name.startsWith(u"cleanup")) {
            functions << name;
        }
    }
    const bool runsAll = arguments.size() == 1;
    for (int failures = 0;; ++failures) {
        try {
            return failures + QTest::qExec(test.get(), arguments);
        } catch (const TestEnded& ended) {
            arguments = arguments.first(1) + functions.mid(functions.indexOf(ended.function) + 1);
            if (!runsAll || arguments.size() == 1 || !functions.contains(ended.function)) {
                return failures + 1;
            }
        }
    }
}

} // namespace

void endTest(const QString& reason)
{
    QTest::qFail(qPrintable(reason), __FILE__, __LINE__);
    throw TestEnded();
}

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
            failures += runClass(factory, arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace rookling::test
