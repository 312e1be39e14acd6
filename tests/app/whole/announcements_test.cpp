#include "app/learn/learner.h"
#include "content/friends.h"
#include "content/text.h"
#include "content/variants.h"
#include "games/new_game.h"
#include "voice/narrator.h"
#include "widgets/announcer.h"
#include "widgets/gate.h"

#include <QAccessible>
#include <QSignalSpy>
#include <QTableView>

namespace rookling::test {

/// What a screen reader is told, and where it finds the focus.
class AnnouncementsTest : public QObject {
    Q_OBJECT

    class Reader {
    public:
        explicit Reader(const Driver& app) : m_sent(app.window().findChild<Announcer*>(), &Announcer::sent)
        {
            app.services().narrator.setScreenReaderOn(true);
        }

        /// The lines since the last time.
        QStringList told()
        {
            QTest::qWait(1);
            QStringList lines;
            while (!m_sent.isEmpty()) {
                lines << m_sent.takeFirst().constFirst().toString().split(u'\n');
            }
            return lines;
        }

    private:
        QSignalSpy m_sent;
    };

    static void pressKeys(const Driver& app, const QList<Qt::Key>& keys)
    {
        for (const Qt::Key key : keys) {
            app.key(key);
        }
    }

private slots:
    void aReaderThatStartsLateHearsThePage()
    {
        const Driver app({.ofSystem = {"en"}}, Driver::Welcome::Shown);
        Reader reader(app);
        QCOMPARE(reader.told(), {"Hello! I am the little rook. Tap the picture that you like best."});
    }

    void theKeysAreAnsweredAndTheFocusStaysOnTheBoard()
    {
        const Driver app;
        Reader reader(app);
        app.startGame("Standard Chess");
        reader.told();
        const QAccessibleInterface* square = QAccessible::queryAccessibleInterface(&app.board())->focusChild();
        QVERIFY(square->text(QAccessible::Description).contains("The arrow keys choose a square."));
        // Qt reports each change of a list's current cell as a change of focus.
        const QSignalSpy list(app.visible<QTableView>().constFirst()->selectionModel(),
                              &QItemSelectionModel::currentChanged);

        pressKeys(app, {Qt::Key_Return, Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape});
        QCOMPARE(reader.told(), QStringList({"e2, white pawn, picked up", "The piece is put back.",
                                             "e2, white pawn, picked up", "The piece is put back."}));
        pressKeys(app, {Qt::Key_Return, Qt::Key_Up, Qt::Key_Return});
        QCOMPARE(reader.told(), QStringList({"e2, white pawn, picked up", "Moved: white pawn, from e2 to e3."}));
        QCOMPARE(square->text(QAccessible::Description), "");
        QCOMPARE(list.size(), 0);

        app.press("Oops");
        QCOMPARE(reader.told().value(0), "The move is taken back.");
        app.press("Redo");
        QCOMPARE(reader.told(), {"Moved: white pawn, from e2 to e3."});
    }

    void aNearlyEmptyBoardAndAHintNameTheirSquares()
    {
        const Driver app;
        Reader reader(app);
        app.startFrom("7k/8/6K1/8/8/8/8/R7 w - -");
        const QStringList first = reader.told();
        QVERIFY(first.contains("a1, white rook") && first.contains("h8, black king"));
        QCOMPARE(app.board().cursorSquare(), Square::A1);
        app.press("Hint");
        QTRY_COMPARE(namesOf(app.marks().framed), "a1");
        QVERIFY(reader.told().contains("a1, white rook, marked"));
        app.press("Hint");
        QVERIFY(reader.told().contains("a1, white rook, marked, arrow to a8"));
    }

    void aMoveComesOnceAndBeforeWhatTheCoachSaysOfIt()
    {
        const Driver app;
        app.startFrom("4k3/P7/8/8/8/8/8/4K3 w - - 0 1");
        Reader reader(app);
        reader.told();
        app.drag("a7a8q");
        const QStringList lines = reader.told();
        const QString move = "Moved: white pawn, from a7 to a8. New piece: white queen.";
        QCOMPARE(lines.count(move), 1);
        QCOMPARE(lines.value(lines.indexOf(move) + 1), "Check!");

        app.drag("e8e7");
        reader.told();
        app.session().view(1);
        QCOMPARE(reader.told().value(0), move);
    }

    void aFriendsWordsAndMovesAreTold()
    {
        const Driver app;
        Reader reader(app);
        const QSignalSpy voiced(&app.services().narrator, &Narrator::sentenceBegun);
        app.startGame("Standard Chess", "Pip");
        QStringList lines;
        const QString greeting = translated(friendOfLevel(1).lines[Occasion::Greeting]);
        QTRY_VERIFY((lines += reader.told()).contains(greeting));
        app.drag("e2e4");
        QTRY_COMPARE(app.game().plyCount(), 2);
        QCOMPARE(reader.told().filter("Moved: black").size(), 1);
        app.press("Read aloud");
        QCOMPARE(reader.told().value(0), "Standard Chess");
        QCOMPARE(voiced.size(), 0);
    }

    void aCheckGivenToAFriendIsTold()
    {
        const Driver app;
        const Family& family = app.services().family;
        GameRecord record =
            newGame(family, *findVariant(standardChessId), {{family.activePlayer().seat(), Seat::ofFriend(1)}}, 1);
        record.game = gameOf(startFen, "e2e4 f7f6");
        emit app.visible<Page>().constFirst()->visit(to::Board{record});
        Reader reader(app);
        reader.told();
        app.drag("d1h5");
        QCOMPARE(reader.told().mid(0, 2), QStringList({"Moved: white queen, from d1 to h5.", "Check!"}));
    }

    void aMessageKeepsItsWordsWhenTheNextComes()
    {
        const Driver app;
        Reader reader(app);
        reader.told();
        app.services().narrator.announce("One");
        reader.told();
        const QPointer<QWidget> first = app.window().findChild<Announcer*>()->findChildren<QWidget*>().constLast();
        app.services().narrator.announce("Two");
        QCOMPARE(reader.told(), {"Two"});
        QVERIFY(first);
        QCOMPARE(first->accessibleName(), "One");
    }

    void aSheetIsNotToldTwice()
    {
        const Driver app;
        app.startGame("Standard Chess");
        Reader reader(app);
        reader.told();
        app.press("More");
        QCOMPARE(reader.told(), {"You can play on, start again, end the game, or change how it looks and sounds."});
    }

    void theGateAsksEvenWithoutSpaces()
    {
        const Driver app({"zh_CN"});
        Reader reader(app);
        reader.told();
        app.press("Grown-ups");
        QCOMPARE(reader.told(), {app.visible<GateSheet>().constFirst()->accessibleDescription()});
    }

    void theMoveThatSolvesALessonIsTold()
    {
        const Learner app;
        app.openStop("rook");
        Reader reader(app);
        app.solve();
        QCOMPARE(reader.told().filter("Moved: white rook"), {"Moved: white rook, from b1 to b4."});
    }
};

ROOKLING_TEST(AnnouncementsTest)

} // namespace rookling::test

#include "announcements_test.moc"
