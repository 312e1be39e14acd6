#include "app/learn/learner.h"
#include "coach/activity_pictures.h"
#include "coach/names.h"
#include "content/catalogue.h"
#include "pages/book/rule_book_page.h"
#include "voice/narrator.h"
#include "widgets/confetti.h"

#include <QFile>
#include <QSignalSpy>

namespace rookling::test {

class LearnPageTest : public QObject {
    Q_OBJECT

    /// Opens a stop at this exercise.
    static void reach(const Learner& app, const QString& id)
    {
        const QString stop = id.section(u'-', 0, -2);
        const QStringList ids = findChapter(stop)->exerciseIds({});
        app.finishBeforehand(ids.first(ids.indexOf(id)));
        app.openStop(stop);
        QCOMPARE(app.exerciseId(), id);
    }

private slots:
    void everyExerciseIsCompletedOnTheBoard_data()
    {
        QTest::addColumn<QString>("stop");
        for (const Chapter& stop : lessonStops()) {
            QTest::newRow(qPrintable(stop.id)) << stop.id;
        }
    }

    void everyExerciseIsCompletedOnTheBoard()
    {
        QFETCH(const QString, stop);
        const Learner app;
        app.stopMotion();
        app.window().resize(600, 540);
        app.openStop(stop);
        QVERIFY2(app.remark().topic, "The stop names no page of the rule book.");
        for (const Exercise& exercise : findChapter(stop)->exercises) {
            QCOMPARE(app.exerciseId(), exercise.id);
            app.solve();
            QCOMPARE(app.remark().mood, Mood::Cheering);
            QCOMPARE(app.record(exercise.id).stars, 3);
            QVERIFY(!app.record(exercise.id).missed);
            app.press("Next");
        }
        QVERIFY(app.button("The Meadow"));
    }

    void everyPictureExists()
    {
        for (const Chapter& entry : allChapters()) {
            for (const PieceStyle style : {PieceStyle::Characters, PieceStyle::Classic}) {
                QVERIFY2(QFile::exists(":/" + activityPicture(entry.picture, style) + ".svg"), qPrintable(entry.id));
            }
        }
    }

    void theDemonstrationStepsWithoutGlidingWhenMotionIsOff()
    {
        const Learner app;
        app.services().pace.demonstrationStep = std::chrono::milliseconds(200);
        app.stopMotion();
        emit app.visible<Page>().constFirst()->visit(
            to::Lesson{*findChapter("rook"), to::Lesson::Part::Demonstration, "rook-1"});
        const auto rooks = [&app] {
            return namesOf(app.board().scene().position.pieces(Color::White, PieceType::Rook));
        };
        QCOMPARE(rooks(), "b2");
        QTRY_COMPARE(rooks(), "b7");
        QVERIFY(!app.board().isAnimating());
        app.press("Again");
        QCOMPARE(rooks(), "b2");
    }

    void aMistakeIsExplained_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("marked");
        QTest::newRow("shape") << "rook-1"
                               << "b1c2"
                               << "straight"
                               << "c2";
        QTest::newRow("wall") << "rook-6"
                              << "c1c6"
                              << "is in the way"
                              << "c3";
        QTest::newRow("guarded") << "rook-10"
                                 << "a1a5"
                                 << "guarded"
                                 << "b6";
        QTest::newRow("no check") << "checkmate-1"
                                  << "a1a2"
                                  << "Nothing attacks"
                                  << "g8";
        QTest::newRow("escape") << "checkmate-2"
                                << "b1e1"
                                << "step away"
                                << "d8";
        QTest::newRow("tap") << "squares-1"
                             << "h8"
                             << "That square is h8"
                             << "h8";
    }

    void aMistakeIsExplained()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, action);
        QFETCH(const QString, words);
        QFETCH(const QString, marked);
        const Learner app;
        reach(app, id);
        app.services().pace.lessonReply = std::chrono::hours(1); // The mistake stays on the board.
        if (action.size() == 2) {
            app.click(action);
        } else {
            app.drag(action);
        }
        QVERIFY2(app.remark().spoken().contains(words), qPrintable(app.remark().spoken()));
        const BoardMarks marks = app.marks();
        SquareSet shown = marks.crossed | marks.framed;
        for (const Attack& threat : marks.threats) {
            shown |= {threat.from, threat.to};
        }
        for (const Attack& arrow : marks.arrows) {
            shown |= arrow.to;
        }
        QVERIFY2(shown.contains(square(marked)), qPrintable(namesOf(shown)));
        app.solve();
        // Learning how a piece moves, or bumping into a wall, costs nothing.
        QCOMPARE(app.record(id).stars, id == "rook-1" || id == "rook-6" ? 3 : 2);
        QCOMPARE(app.record(id).mistakes, 1);
    }

    void touchingTheBoardTakesAMistakeBackAtOnce()
    {
        const Learner app;
        app.openStop("checkmate");
        app.services().pace.lessonReply = std::chrono::hours(1);
        app.drag("a1a2");
        QVERIFY(app.board().scene().position.pieceAt(Square::A2));
        app.click("d4");
        app.drag("a1a8");
        QCOMPARE(app.remark().title, "Checkmate!");
    }

    void aQuestionExplainsAnotherAnswerAndHintsAtTheRightOne()
    {
        const Learner app;
        app.openStop("stalemate");
        const Answer right = std::get<Answer>(app.screen()->session().solution().front());
        const QString id = app.exerciseId();
        app.press(right == Answer::Checkmate ? "Stalemate" : "Checkmate");
        QCOMPARE(app.remark().mood, Mood::Thinking);
        QVERIFY(app.marks().framed.any());
        QVERIFY(app.lacksButton("Next"));
        app.press("Hint");
        app.press("Hint");
        app.key(Qt::Key_Return);
        QCOMPARE(app.record(id), (ExerciseRecord{1, 1, 2, true, 1}));
    }

    void starsAreCountedAgainstParAndCanBeBettered()
    {
        const Learner app;
        const QSignalSpy sounds(&app.services().narrator, &Narrator::played);
        app.openStop("rook");
        app.drag("b1b2");
        QVERIFY(app.shows("Moves: 1. For three stars: 1."));
        app.drag("b2b4");
        QVERIFY(app.shows("Stars: 2 of 3"));
        QCOMPARE(sounds.last().first().value<Sound>(), Sound::Win);
        QCOMPARE(app.visible<Confetti>().size(), 1);
        app.press("Again");
        QVERIFY(app.lacksButton("Next"));
        app.drag("b1b4");
        QCOMPARE(app.record("rook-1").stars, 3);
    }

    void progressSurvivesARestartAndBelongsToThePlayer()
    {
        Learner app;
        app.openStop("rook");
        app.solveAndGoOn(2);
        app.restart();
        app.openStop("rook");
        QCOMPARE(app.exerciseId(), "rook-3");
        app.press("Map");
        QVERIFY(app.shows("Stars so far: 6"));
        app.press("Home");

        app.press(Names::of(app.services().family.players()[0]).name);
        const QString other = Names::of(app.services().family.players()[1]).name;
        app.press(other);
        app.press("Map");
        QVERIFY(app.shows(other));
        QVERIFY(app.shows("Stars so far: 0"));
    }

    void anExerciseAboutASwitchedOffRuleIsSkipped()
    {
        const Learner app;
        app.services().family.changePlayer("first", [](Player& player) { player.switches.castling = false; });
        app.openStop("first-moves");
        app.solveAndGoOn(4);
        QCOMPARE(app.record("first-moves-4"), ExerciseRecord());
        QCOMPARE(app.exerciseId(), "first-moves-6");
    }

    void aWrittenMoveComesWithLettersAndNumbers()
    {
        const Learner app;
        app.services().family.changePlayer("first", [](Player& player) { player.take(Preset::FirstSteps); });
        app.openStop("writing");
        QVERIFY(app.board().options().land != nullptr && app.board().options().coordinates);
    }

    void theThingToFetchIsMarkedAfterAWrongMove()
    {
        const Learner app;
        app.openStop("rook");
        app.drag("b1d3");
        QCOMPARE(namesOf(app.marks().framed & app.marks().stars), "b4");
    }

    void theKeyboardEarnsThreeStars()
    {
        const Learner app;
        app.openStop("rook");
        using namespace Qt;
        for (const Key key : {Key_Return, Key_Up, Key_Up, Key_Up, Key_Return, Key_Return}) {
            app.key(key);
        }
        QCOMPARE(app.exerciseId(), "rook-2");
        QCOMPARE(app.record("rook-1").stars, 3);
    }

    void theStopsRuleOpensAndLeadsBack()
    {
        const Learner app;
        app.openStop("knight");
        app.press("Rule");
        QCOMPARE(app.visible<RuleBookPage>().constFirst()->topic(), Topic::Knight);
        app.press("Back");
        QCOMPARE(app.exerciseId(), "knight-1");
    }

    void grownUpsSeeWhatIsMasteredHardAndNext()
    {
        const Learner app;
        app.finishBeforehand(findChapter("rook")->exerciseIds({}));
        app.openStop("checkmate");
        app.drag("a1a2");
        app.press("Hint");
        app.press("Hint");
        app.solve();
        app.press("Map");
        app.openChild("Fox");
        QVERIFY2(app.shows("Try next\nGo through “Checkmate” together.\nThe next stop on the journey is “The bishop”."),
                 qPrintable(app.shownText()));
        QVERIFY(app.shows("Still hard\nCheckmate: 1 of 1 tried took help or extra moves. Mistakes: 1. Hints: 2."));
        QVERIFY(app.shows("Mastered\nThe rook\n"));
        QVERIFY(app.shows("Journey stops\n1 of"));
        QVERIFY(app.shows("Exercises\n12 of"));
        app.openChild("Owl");
        QVERIFY(app.shows("Exercises\n0 of"));
    }
};

ROOKLING_TEST(LearnPageTest)

} // namespace rookling::test

#include "learn_page_test.moc"
