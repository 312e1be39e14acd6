#include "app/learn/learner.h"
#include "support/chess.h"
#include "support/test_runner.h"
#include "voice/narrator.h"
#include "widgets/gate.h"

#include <QSignalSpy>
#include <QTest>

namespace rookling::test {

class NarratorTest : public QObject {
    Q_OBJECT

    /// The sentences that go to the voice.
    struct Ear : QSignalSpy {
        explicit Ear(const Driver& app) : QSignalSpy(&app.services().narrator, &Narrator::sentenceBegun)
        {
            app.services().narrator.hush();
        }

        QStringList heard()
        {
            QTest::qWait(20); // With no voice installed, each sentence ends at once.
            QStringList sentences;
            while (!isEmpty()) {
                sentences << takeFirst().first().toString();
            }
            return sentences;
        }
    };

private slots:
    void aSentenceIsFinishedAndWhatIsStaleIsDropped()
    {
        const Driver app;
        Ear ear(app);
        Narrator& narrator = app.services().narrator;
        narrator.say("One. Two.");
        narrator.say("Three.");
        narrator.say("Four. Five.");
        narrator.name("Six");
        narrator.name("Seven");
        QCOMPARE(ear.size(), 1);
        QCOMPARE(ear.heard(), QStringList({"One.", "Four.", "Five.", "Seven"}));

        narrator.say("One. Two.");
        narrator.hush();
        QCOMPARE(ear.heard(), {"One."});
    }

    void aFriendWaitsForTheCoachAndHasItsOwnPitch()
    {
        const Driver app;
        Ear ear(app);
        Narrator& narrator = app.services().narrator;
        narrator.say("One. Two.");
        narrator.chat("Peep!", 0.5);
        narrator.name("Three");
        QTRY_COMPARE(ear.size(), 4);
        QCOMPARE(ear[2][1].toDouble(), 0);
        QCOMPARE(ear[3][1].toDouble(), 0.5);
        QCOMPARE(ear.heard(), QStringList({"One.", "Two.", "Three", "Peep!"}));

        narrator.chat("Peep!", 0.5);
        narrator.say("Four.");
        QCOMPARE(ear.size(), 2); // The coach does not wait for a friend.
    }

    void soundsOffLeavesTheVoiceAndVoiceOffLeavesNoLesson()
    {
        const Learner app;
        app.services().family.changeSettings([](Settings& settings) { settings.muted = true; });
        Ear ear(app);
        app.openStop("rook");
        QVERIFY(ear.heard().contains("Slide to the broom!"));

        for (const char* name : {"Map", "Home", "Fox", "Voice off"}) {
            app.press(name);
        }
        ear.heard();
        app.openStop("rook");
        QCOMPARE(ear.heard(), QStringList());
        app.press("Turn the voice on");
        QVERIFY(ear.heard().contains("Slide to the broom!"));
        QVERIFY(app.services().family.activePlayer().readAloud);
    }

    void aChildIsSpokenToWhileTheOtherIsToMove()
    {
        const Driver app;
        app.services().family.changePlayer("second", [](Player& player) { player.readAloud = false; });
        app.startGame("Standard Chess");
        app.drag("e2e4");
        Ear ear(app);
        app.click("e1");
        QCOMPARE(ear.heard(), QStringList({"That piece has to wait.", "The pieces in the frames move now.",
                                           "A king takes one step, in any direction."}));
    }

    void aLineGoesToTheVoiceOrToTheScreenReader()
    {
        const Driver app;
        app.startGame("Standard Chess");
        for (const bool screenReader : {false, true}) {
            app.services().narrator.setScreenReaderOn(screenReader);
            Ear ear(app);
            const QSignalSpy announced(&app.services().narrator, &Narrator::announced);
            app.drag(screenReader ? "a1a4" : "e2e5");
            app.key(Qt::Key_Tab);
            QCOMPARE(ear.heard().isEmpty(), screenReader);
            QCOMPARE(announced.size(), screenReader ? 3 : 0); // One names the square that the refusal points out.
        }
    }

    void aControlSaysItsName()
    {
        const Driver app;
        Ear ear(app);
        QAbstractButton* puzzles = app.button("Puzzles");
        const QPoint place = puzzles->mapTo(&app.window(), puzzles->rect().center());
        QTest::mouseMove(app.window().windowHandle(), place);
        QTest::mouseMove(app.window().windowHandle(), place + QPoint(2, 2));
        QTRY_COMPARE(ear.size(), 1);
        QCOMPARE(ear.heard(), {"Puzzles"});

        app.key(Qt::Key_Tab);
        QCOMPARE(ear.heard(), {QApplication::focusWidget()->accessibleName()});

        QTest::mousePress(puzzles, Qt::LeftButton);
        QTRY_COMPARE(ear.size(), 1);
        QTest::mouseRelease(puzzles, Qt::LeftButton);
        QCOMPARE(ear.heard(), {"Puzzles"});
        QVERIFY(app.button("Grown-ups"));
    }

    void theGateIsNeverSpoken()
    {
        const Driver app;
        Ear ear(app);
        app.press("Grown-ups");
        app.key(Qt::Key_Tab);
        app.passGate();
        app.key(Qt::Key_Tab);
        app.press("Fox");
        app.press("Picture");
        QCOMPARE(ear.heard(), QStringList());
    }
};

ROOKLING_TEST(NarratorTest)

} // namespace rookling::test

#include "narrator_test.moc"
