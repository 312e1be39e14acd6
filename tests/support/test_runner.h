#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace rookling::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* sourceFile, TestFactory factory) noexcept;

/// Fails the test function that is running, and leaves it at once. Those after it still run.
[[noreturn]] void endTest(const QString& reason);

/// `PROGRAM` runs every test class. `PROGRAM fen_test [Qt Test arguments]` runs the one in fen_test.cpp.
int runTests(QStringList arguments);

} // namespace rookling::test

// Qt's own limit of five seconds is too short for a review on a busy machine.
#undef QTRY_VERIFY
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, ROOKLING_PATIENCE)
#undef QTRY_COMPARE
#define QTRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, ROOKLING_PATIENCE)

/// Stands once in each *_test.cpp, after its test class.
#define ROOKLING_TEST(Class)                                                                                           \
    const bool registered##Class = rookling::test::registerTest(                                                       \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
