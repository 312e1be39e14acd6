#include "support/chess.h"
#include "support/program.h"
#include "support/test_runner.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rookling::test {

/// The rule tables in tests/cases, through the command line.
class RuleCasesTest : public QObject {
    Q_OBJECT

    static QStringList argumentsOf(const QJsonObject& row) { return row["args"].toVariant().toStringList(); }

private slots:
    void positions_data()
    {
        QTest::addColumn<QJsonObject>("answer");
        QTest::addColumn<QJsonObject>("expected");
        QMap<QStringList, QList<QJsonObject>> byRules;
        for (const char* file : {"rules.jsonl", "reported-rules.jsonl", "refusals.jsonl", "random-positions.jsonl"}) {
            for (const QJsonObject& row : readCases(file)) {
                byRules[argumentsOf(row)] << row;
            }
        }
        for (const auto& [arguments, rows] : byRules.asKeyValueRange()) {
            QStringList lines;
            for (const QJsonObject& row : rows) {
                lines << row["input"].toString();
            }
            const QStringList answers =
                runCli(QStringList("inspect") + arguments, lines.join(u'\n').toUtf8()).output.split(u'\n');
            for (qsizetype index = 0; index < rows.size(); ++index) {
                const QString name =
                    rows.at(index)["name"].toString() + ": " + arguments.join(u' ') + " " + lines[index];
                QTest::newRow(qPrintable(name)) << QJsonDocument::fromJson(answers.value(index).toUtf8()).object()
                                                << rows.at(index)["expect"].toObject();
            }
        }
    }

    void positions()
    {
        QFETCH(QJsonObject, answer);
        QTEST(answer, "expected");
    }

    void perft_data()
    {
        QTest::addColumn<QJsonObject>("row");
        for (const QJsonObject& row : readCases("perft.jsonl")) {
            QTest::newRow(qPrintable(argumentsOf(row).join(u' ') + " " + row["fen"].toString())) << row;
        }
    }

    void perft()
    {
        QFETCH(const QJsonObject, row);
        const QStringList command{"perft", QString::number(row["depth"].toInt()), "--fen", row["fen"].toString()};
        QCOMPARE(runCli(command + argumentsOf(row)).output.toLongLong(), row["nodes"].toInteger());
    }
};

ROOKLING_TEST(RuleCasesTest)

} // namespace rookling::test

#include "rule_cases_test.moc"
