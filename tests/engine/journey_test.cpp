#include "content/catalogue.h"
#include "content/friends.h"
#include "content/journey.h"
#include "content/tale.h"
#include "content/variants.h"
#include "support/test_runner.h"

#include <QJsonDocument>

namespace rookling::test {

class JourneyTest : public QObject {
    Q_OBJECT

    static QList<const JourneyStep*> stepsOf(JourneyStep::Kind kind)
    {
        QList<const JourneyStep*> steps;
        for (const JourneyStop* stop : journey().stops()) {
            for (const JourneyStep& step : stop->steps) {
                if (step.kind == kind) {
                    steps << &step;
                }
            }
        }
        return steps;
    }

    static QStringList subjectsOf(JourneyStep::Kind kind)
    {
        QStringList subjects;
        for (const JourneyStep* step : stepsOf(kind)) {
            subjects << step->subject;
        }
        subjects.sort();
        return subjects;
    }

    /// With the exercises before it in its lesson, one of which may stand in as an easier go.
    static QList<const Exercise*> upTo(const QString& id)
    {
        for (const Chapter& lesson : lessonStops()) {
            QList<const Exercise*> exercises;
            for (const Exercise& exercise : lesson.exercises) {
                exercises << &exercise;
                if (exercise.id == id) {
                    return exercises;
                }
            }
        }
        return {};
    }

    /// The lessons that must come before `exercise`.
    static QStringList neededFor(const Exercise& exercise)
    {
        const Task& task = exercise.task;
        // A lone enemy that is only there to be captured need not be known.
        const bool enemyMatters =
            task.goal != Goal::CaptureAll || task.start.pieces(opposite(task.child())).hasSeveral();
        QStringList lessons;
        for (const auto& [type, lesson] : {std::pair{PieceType::Rook, "rook"},
                                           {PieceType::Bishop, "bishop"},
                                           {PieceType::Queen, "queen"},
                                           {PieceType::King, "king"},
                                           {PieceType::Knight, "knight"},
                                           {PieceType::Pawn, "pawn"}}) {
            if ((enemyMatters ? task.start.pieces(type) : task.start.pieces(task.child(), type)).any()) {
                lessons << lesson;
            }
        }
        if (task.start.kingAttackers(task.child()).any() && task.rules.hasCheck()) {
            lessons << "check";
        }
        for (const auto& [applies, lesson] : {std::pair{task.goal == Goal::Mate, "checkmate"},
                                              {task.goal == Goal::Promote, "promotion"},
                                              {exercise.needs == Needs::Castling, "castling"},
                                              {exercise.needs == Needs::EnPassant, "en-passant"}}) {
            if (applies) {
                lessons << lesson;
            }
        }
        return lessons;
    }

private slots:
    void everyLessonAndEveryPartOfTheTaleComesOnce()
    {
        QStringList lessons;
        for (const Chapter& lesson : lessonStops()) {
            lessons << lesson.id;
        }
        lessons.sort();
        QStringList onTheWay = subjectsOf(JourneyStep::Kind::Lesson);
        onTheWay.removeDuplicates(); // The story may come between two parts of one.
        QCOMPARE(onTheWay, lessons);

        QStringList parts;
        for (const TalePart& part : taleParts()) {
            parts << part.id;
        }
        parts.sort();
        QCOMPARE(subjectsOf(JourneyStep::Kind::Story), parts);
    }

    void noInstructionIsOverTwentyWords()
    {
        QStringList instructions;
        for (const Chapter& lesson : lessonStops()) {
            instructions << lesson.demonstration->text;
            std::ranges::transform(lesson.exercises, std::back_inserter(instructions), &Exercise::prompt);
        }
        for (const QString& words : std::as_const(instructions)) {
            QVERIFY2(words.count(u' ') < 20, qPrintable(words));
        }
    }

    void whatAGameNeedsComesBeforeIt()
    {
        QStringList order;
        for (const JourneyStop* stop : journey().stops()) {
            for (const JourneyStep& step : stop->steps) {
                order << step.subject << step.exerciseIds;
            }
        }
        for (const auto& [first, then] : {std::pair{"values", "standard"},
                                          {"castling", "standard"},
                                          {"stop-mate-8", "standard"},
                                          {"kings-apart", "queen-mate"},
                                          {"half-army", "meet-quest"},
                                          {"meet-quest", "quest-cards"}}) {
            QVERIFY2(order.contains(first) && order.indexOf(first) < order.indexOf(then), first);
        }
        const QList<const JourneyStep*> games = stepsOf(JourneyStep::Kind::Game);
        for (const JourneyStep* game : games.first(5)) {
            QVERIFY(findVariant(game->subject)->start.pieces(PieceType::Pawn).empty());
        }
        for (qsizetype index = 1; games[index]->subject != "standard"; ++index) {
            QCOMPARE(std::ranges::count(games, games[index]->subject, &JourneyStep::subject), 1);
        }
    }

    void everyGameIsAnOfferedOneAgainstAFriend()
    {
        for (const JourneyStep* game : stepsOf(JourneyStep::Kind::Game)) {
            QCOMPARE(std::ranges::count(offeredVariants(), game->subject.toStdString(), &Variant::id), 1);
            QCOMPARE(std::ranges::count(friends(), game->friendLevel, &Friend::level), 1);
        }
    }

    void noExerciseNeedsWhatHasNotBeenTaught()
    {
        QStringList taught;
        for (const JourneyStep* lesson : stepsOf(JourneyStep::Kind::Lesson)) {
            taught << lesson->subject;
            for (const QString& id : lesson->exerciseIds) {
                const QList<const Exercise*> exercises = upTo(id);
                QVERIFY2(!exercises.isEmpty(), qPrintable("There is no exercise " + id));
                for (const Exercise* exercise : exercises) {
                    const bool mayStandIn =
                        exercise->task.par <= exercises.last()->task.par && exercise->needs == exercises.last()->needs;
                    for (const QString& needed : mayStandIn ? neededFor(*exercise) : QStringList()) {
                        QVERIFY2(taught.contains(needed), qPrintable(exercise->id + " needs " + needed));
                    }
                }
            }
        }
        QCOMPARE(neededFor(*upTo("castling-1").last()).join(u' '), "rook king pawn castling");
    }

    void aFaultNamesItsStop_data()
    {
        QTest::addColumn<QByteArray>("stop");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* stop, const char* words) {
            QTest::newRow(name) << QByteArray(stop) << QString(words);
        };
        row("game", R"("steps": [{"game": "ludo", "friend": 1}])", "Step 1 of the stop \"one\"");
        row("chapter", R"("steps": [{"puzzles": "riddles", "count": 2}])", "unknown chapter \"riddles\"");
        row("picture", R"("steps": [{"game": "standard", "friend": 1}])", "\"one\" needs");
        row("start", R"("picture": "art/star", "steps": [{"game": "standard", "friend": 1}])", "no stop \"two\"");
    }

    void aFaultNamesItsStop()
    {
        QFETCH(const QByteArray, stop);
        QFETCH(const QString, words);
        const QByteArray json =
            R"({"starts": ["one", "two"], "rejoin": "one", "lands": [{"stops": [{"id": "one", )" + stop + "}]}]}";
        const auto read = journeyFromJson(QJsonDocument::fromJson(json).object(), {});
        QVERIFY(!read);
        QVERIFY2(read.error().contains(words), qPrintable(read.error()));
    }
};

ROOKLING_TEST(JourneyTest)

} // namespace rookling::test

#include "journey_test.moc"
