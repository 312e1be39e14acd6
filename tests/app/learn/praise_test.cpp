#include "coach/task_coach.h"
#include "content/catalogue.h"
#include "session/pace.h"
#include "session/task_session.h"
#include "support/test_runner.h"

namespace rookling::test {

class PraiseTest : public QObject {
    Q_OBJECT

    static Remark praiseFor(const QString& id, int turn = 0)
    {
        const Chapter& chapter = *findChapter(id.section(u'-', 0, -2));
        const Pace pace{.lessonReply = {}};
        TaskSession session(pace);
        TaskCoach coach(session, *chapter.find(id), {.topic = topicNamed(chapter.topic), .turn = turn});
        Remark last;
        connect(&coach, &TaskCoach::remarked, &coach, [&last](const Remark& remark) { last = remark; });
        session.start(chapter.find(id)->task);
        for (const Step& step : session.solution()) {
            if (const Move* move = std::get_if<Move>(&step)) {
                session.requestMove(move->from(), move->to());
                session.check().finish();
            } else {
                session.answer(std::get<Answer>(step));
            }
        }
        return last;
    }

private slots:
    void namesWhatSheDid_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("rook-6") << "shortest way";
        QTest::newRow("ways-out-7") << "blocked";
        QTest::newRow("checkmate-6") << "Your knight";
        QTest::newRow("stalemate-1") << "It is checkmate.";
        QTest::newRow("stalemate-2") << "It is stalemate.";
        QTest::newRow("stalemate-3") << "not checkmate, and not stalemate";
        QTest::newRow("opening-8") << "nobody guarded";
        QTest::newRow("fork-lesson-1") << "A fork!";
        QTest::newRow("pin-lesson-1") << "A pin!";
        QTest::newRow("skewer-lesson-1") << "A skewer!";
        QTest::newRow("discovered-attack-1") << "A discovered attack!";
        QTest::newRow("remove-defender-2") << "removed the guard";
    }

    void namesWhatSheDid()
    {
        QFETCH(const QString, words);
        const Remark praise = praiseFor(QTest::currentDataTag());
        QCOMPARE(praise.mood, Mood::Cheering);
        QVERIFY2(praise.text.contains(words), qPrintable(praise.text));
    }

    void isNotTheSameTwiceRunning() { QCOMPARE_NE(praiseFor("rook-1", 7).title, praiseFor("rook-1", 8).title); }

    void eachTacticOpensItsOwnPageOfTheRuleBook()
    {
        QCOMPARE(topicNamed(findChapter("fork")->topic), Topic::Fork);
        QCOMPARE(topicNamed(findChapter("pin")->topic), Topic::Pin);
        QCOMPARE(topicNamed(findChapter("skewer")->topic), Topic::Skewer);
        QCOMPARE(topicNamed(findChapter("opposition")->topic), Topic::Opposition);
    }
};

ROOKLING_TEST(PraiseTest)

} // namespace rookling::test

#include "praise_test.moc"
