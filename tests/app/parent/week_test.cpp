#include "app/learn/learner.h"
#include "content/catalogue.h"
#include "family/play_timer.h"
#include "pages/grownups/grownups_page.h"
#include "pages/learn/lesson_page.h"
#include "pages/tale/tale_page.h"
#include "widgets/card.h"
#include "widgets/gate.h"

#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

#include <chrono>

namespace rookling::test {

class WeekTest : public QObject {
    Q_OBJECT

    static QString cardOf(const Driver& app, const QString& name)
    {
        QStringList lines;
        for (const Card* card : app.visible<Card>()) {
            for (const QLabel* label : card->findChildren<QLabel*>()) {
                if (card->accessibleName() == name) {
                    lines << label->text();
                }
            }
        }
        return lines.join(u'\n');
    }

    static void playTwoMinutes(Driver& app)
    {
        app.now().steady += std::chrono::minutes(2);
        app.services().playTimer.noteInput();
    }

private slots:
    void thereAreFourTabsAndANewChildHasNoZeros()
    {
        const Driver app;
        app.openGrownUps();
        QStringList tabs;
        for (const QAbstractButton* tab : app.button("Children")->group()->buttons()) {
            tabs << tab->accessibleName();
        }
        QCOMPARE(tabs, QStringList({"Children", "Print", "This computer", "Data"}));
        QVERIFY(cardOf(app, "Owl").contains("Owl is ready to begin"));
        QVERIFY(!app.shownText().contains(QRegularExpression(R"(\b0\b)")));
    }

    void eachCardTellsHerWeek()
    {
        Learner app;
        app.finishBeforehand(findChapter("rook")->exerciseIds({}));
        app.openStop("checkmate");
        app.drag("a1a2");
        app.press("Hint");
        app.press("Hint");
        playTwoMinutes(app);
        app.solve();
        app.press("Map");
        app.goHome();
        app.startGame("Standard Chess");
        app.drag("e2e4 f7f6 d2d4 g7g5 d1h5");
        app.restart();
        app.openGrownUps();
        const QString fox = cardOf(app, "Fox");
        for (const char* words : {"Minutes played: 2. Exercises and puzzles solved: 1. Games won: 1.\n",
                                  "The rook\nCan win at Standard Chess.", "\nCheckmate\n"}) {
            QVERIFY2(fox.contains(words), qPrintable(fox));
        }
        QVERIFY(cardOf(app, "Owl").contains("\nGames lost: 1.\n"));

        app.now().day = QDate::currentDate().addDays(7);
        app.openGrownUps();
        QVERIFY(cardOf(app, "Fox").contains("It was a week off."));
        QVERIFY(cardOf(app, "Fox").contains("The rook"));
    }

    void onlySevenDaysCount()
    {
        Driver app;
        for (int day = 0; day < 9; ++day) {
            app.now().day = app.now().day.addDays(1);
            playTwoMinutes(app);
        }
        app.openGrownUps();
        QVERIFY2(cardOf(app, "Fox").contains("Minutes played: 14."), qPrintable(cardOf(app, "Fox")));
    }

    void theNextThingOpensForThatChildAndDoesNotLeadBack()
    {
        const Driver app;
        const QString exercise = findChapter("checkmate")->exerciseIds({}).constFirst();
        app.services().family.changeProgress("second", [&exercise](Progress& progress) {
            for (int count = 0; count < 3; ++count) {
                progress.noteMistake(exercise);
            }
        });
        app.openGrownUps();
        QCOMPARE(app.button("Open it for Owl")->accessibleDescription(), "Go through “Checkmate” together.");
        app.press("Open it for Owl");
        QCOMPARE(app.services().family.activePlayer().id, "second");
        QCOMPARE(app.visible<LessonPage>().size(), 1);
        QVERIFY(app.shows("Checkmate"));
        QVERIFY(app.window().findChild<GrownUpsPage*>() == nullptr);
    }

    void theNextThingNeedsNoSecondGate()
    {
        const Driver app;
        app.services().family.changePlayer("first", [](Player& player) { player.playTime.dailyMinutes = 30; });
        app.openGrownUps();
        app.press("Open it for Owl");
        QCOMPARE(app.services().family.activePlayer().id, "second");
        QCOMPARE(app.visible<TalePage>().size(), 1);
    }

    void herNameStaysInSightAndFollowsTyping()
    {
        const Driver app;
        app.openChild("Owl");
        const auto* name = app.window().findChild<QLabel*>("pinnedName");
        QCOMPARE(name->text(), "Owl");
        app.visible<QLineEdit>().constFirst()->insert("Mia");
        QScrollBar* bar = app.visible<QScrollArea>().constFirst()->verticalScrollBar();
        QVERIFY(bar->maximum() > 0);
        bar->setValue(bar->maximum());
        QCOMPARE(name->text(), "Mia");
        QCOMPARE(name->visibleRegion().boundingRect(), name->rect());
        app.press("All children");
        QVERIFY(app.lacksButton("All children"));
        QVERIFY(app.button("Open it for Mia"));
    }

    void theSingleSwitchesUnfoldByKeyboard()
    {
        const Driver app;
        app.openGrownUps();
        app.press("Fox");
        QVERIFY(app.button("First steps"));
        QVERIFY(app.button("Limit the play time"));
        const QAbstractButton* fold = app.button("Single switches");
        for (int presses = 0; presses < 15 && !fold->hasFocus(); ++presses) {
            app.key(Qt::Key_Tab);
        }
        for (const bool open : {true, false}) {
            for (const char* name : {"Touch-move", "En passant", "Puzzles"}) {
                QCOMPARE(app.lacksButton(name), open);
            }
            app.key(Qt::Key_Space);
            QCOMPARE(fold->isChecked(), open);
        }
    }
};

ROOKLING_TEST(WeekTest)

} // namespace rookling::test

#include "week_test.moc"
