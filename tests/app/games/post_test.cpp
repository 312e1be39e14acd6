#include "app/games/games_driver.h"
#include "pages/destination.h"
#include "pages/page.h"

#include <QApplication>
#include <QClipboard>
#include <QImage>
#include <QLineEdit>

namespace rookling::test {

class PostTest : public QObject {
    Q_OBJECT

    static void begin(const GamesDriver& app, const QString& side = "Fox plays White", const QString& name = "Grandma")
    {
        app.goHome();
        app.press("Standard Chess");
        app.press("Far away");
        app.passGate();
        app.visible<QLineEdit>().first()->setText(name);
        app.press("Bear");
        app.press(side);
    }

    static QString send(const GamesDriver& app)
    {
        app.press("Send");
        app.passGate();
        return copyLetter(app);
    }

    static QString copyLetter(const GamesDriver& app)
    {
        app.press("Copy the text");
        app.press("Done");
        return QApplication::clipboard()->text();
    }

    static void openAnswer(const GamesDriver& app)
    {
        app.press("Answer");
        app.passGate();
    }

    static void type(const GamesDriver& app, const QString& text)
    {
        app.visible<QLineEdit>().first()->clear();
        QTest::keyClicks(app.visible<QLineEdit>().first(), text);
    }

    static void answer(const GamesDriver& app, const QString& text)
    {
        openAnswer(app);
        app.paste(text);
        app.press("Play this answer");
    }

    static void activate(const GamesDriver& app)
    {
        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
    }

private slots:
    void twoFamiliesPlayAWholeGame()
    {
        GamesDriver child;
        begin(child);
        child.drag("f2f3");
        const QString invitation = send(child);
        const QString id = child.session().record().id;

        const GamesDriver grandma;
        grandma.paste(invitation.simplified());
        QVERIFY(grandma.shows("Fox invites you to a game by post"));
        grandma.press("Play by post");
        grandma.passGate();
        grandma.drag("e7e5");
        const QString first = send(grandma);

        child.restart();
        child.paste("> " + QString(first).replace(u'\n', "\n> "));
        QVERIFY(child.shows("Grandma has moved!"));
        child.drag("g2g4");
        const QString second = send(child);
        activate(grandma);
        grandma.paste(second);
        grandma.drag("d8h4");
        const QString last = send(grandma);

        activate(child);
        child.goHome();
        child.startGame("Capture the King", "Pip");
        child.openFile(child.writeFile("answer.txt", last.toUtf8()));
        QCOMPARE(child.session().record().id, id);
        QCOMPARE(child.game().outcome(), (Outcome{Ending::Checkmate, Color::Black}));
        QCOMPARE(child.moves(), grandma.moves());
        QVERIFY(child.shows("Wins so far: Fox 0, Grandma 1."));
        QVERIFY(child.lacksButton("Send"));
        QCOMPARE(child.savedCount(), 1);
    }

    void anOldRepeatedOrForeignLetterSaysSoAndChangesNothing()
    {
        const GamesDriver app;
        begin(app);
        app.drag("e2e4");
        const QString own = send(app);
        const QString reply = QString(own).replace("1. e4 *", "1. e4 e5 *");
        const auto refused = [&app](const QString& text, const QString& words, const QString& way = "OK") {
            const QString before = app.moves();
            app.paste(text);
            QVERIFY2(app.shows(words), qPrintable(app.shownText()));
            app.press(way);
            QCOMPARE(app.moves(), before);
            QCOMPARE(app.savedCount(), 1);
        };
        refused(own, "This is your own letter to Grandma.");
        refused("e5", "press Answer and put it in there");
        refused(QString(reply).replace(app.session().record().id.right(8), "00000000"), "from another game",
                "No, thanks");
        app.paste(reply);
        refused(reply, "You have had this answer from Grandma already.");
        refused(QString(reply).replace("e5 *", "e5 2. Nf3 *"), "Each side makes one move in turn.");
        app.drag("g1f3");
        refused(reply, "This is an old letter.");
    }

    void textWithoutTheKeyIsNeverAnAnswer()
    {
        const GamesDriver app;
        begin(app);
        app.drag("e2e4");
        const QString reply = send(app).replace("1. e4 *", "1. e4 c5 *");
        const QString id = app.session().record().id;
        for (const char* text : {"1. e4 e5", "1. e4 1-0", "[White \"Fox\"]\n[Black \"Grandma\"]\n\n1. e4 e6 *"}) {
            emit app.visible<Page>().constFirst()->visit(to::Board{app.services().games.load(id)});
            app.paste(text);
            QVERIFY(app.lacks("Grandma has moved!"));
            QCOMPARE(app.services().games.load(id)->length(), 1);
        }
        app.paste(reply);
        QCOMPARE(app.session().record().id, id);
        QCOMPARE(app.moves(), "e2e4 c7c5");
    }

    void aGrownUpUndoesAWrongAnswer()
    {
        GamesDriver app;
        const auto undoAnswer = [&app] {
            app.press("More");
            app.press("Undo the answer");
            app.passGate();
            app.press("Yes, undo it");
        };
        begin(app);
        app.drag("e2e4");
        const QString reply = send(app).replace("1. e4 *", "1. e4 c5 *");
        answer(app, "1. e4 1-0");
        QCOMPARE(app.services().family.activePlayer().results.games().size(), 1);
        undoAnswer();
        QVERIFY(app.services().family.activePlayer().results.games().isEmpty());
        answer(app, "e5");
        app.drag("g1f3");
        app.paste(reply);
        QVERIFY(app.shows("Undo the answer"));
        app.press("OK");
        undoAnswer();
        QVERIFY(app.shows("We are waiting for Grandma."));
        app.restart();
        app.paste(reply);
        QCOMPARE(app.moves(), "e2e4 c7c5");
    }

    void anUnsentEndingThatIsTakenBackLeavesTheResults()
    {
        const GamesDriver app;
        begin(app);
        for (const char* name : {"Give up", "Fox gives up", "Oops"}) {
            app.press(name);
        }
        QVERIFY(!app.game().isOver());
        QVERIFY(app.services().family.activePlayer().results.games().isEmpty());
    }

    void aGrownUpEntersJustAMove()
    {
        const GamesDriver app;
        begin(app, "Fox plays Black");
        QVERIFY(app.shows("Your invitation is ready!"));
        app.drag("e2e4");
        QCOMPARE(app.moves(), "");
        openAnswer(app);
        type(app, "e5");
        QVERIFY(app.shows("I cannot find a move in this that Grandma could play now."));
        QVERIFY(app.lacksButton("Play this answer"));
        type(app, "e4");
        QVERIFY(app.shows("Grandma moves from e2 to e4."));
        app.key(Qt::Key_Return);
        app.drag("e7e5");

        openAnswer(app);
        BoardView* board = app.visible<BoardView>().constLast();
        for (const Square each : {Square::G1, Square::F3}) {
            QTest::mouseClick(board, Qt::LeftButton, {}, board->boardGeometry().rectOf(each).center().toPoint());
        }
        QCOMPARE(app.moves(), "e2e4 e7e5");
        app.press("Play this answer");
        app.drag("b8c6");
        answer(app, "Bb5");
        QCOMPARE(app.moves(), "e2e4 e7e5 g1f3 b8c6 f1b5");

        app.drag("a7a6");
        openAnswer(app);
        app.press("They give up");
        app.press("Play this answer");
        QCOMPARE(app.game().outcome(), (Outcome{Ending::Resignation, Color::Black}));
    }

    void theSheetTakesAPasteAFileAndAPromotion()
    {
        const GamesDriver app;
        begin(app);
        app.drag("a2a3");
        QApplication::clipboard()->setText(send(app).replace("1. a3 *", "1. a3 h5 *"));
        openAnswer(app);
        app.press("Paste");
        app.press("Play this answer");
        app.drag("a3a4");
        openAnswer(app);
        app.press("Open a file");
        app.answerDialog(app.writeFile("answer.txt", "h4\n"));
        app.press("Play this answer");
        QCOMPARE(app.moves(), "a2a3 h7h5 a3a4 h5h4");

        for (const auto& [own, theirs] : {std::pair("a4a5", "h3"), std::pair("a5a6", "hxg2")}) {
            app.drag(own);
            answer(app, theirs);
        }
        app.drag("a6b7");
        openAnswer(app);
        BoardView* board = app.visible<BoardView>().constLast();
        for (const Square each : {Square::G2, Square::H1}) {
            QTest::mouseClick(board, Qt::LeftButton, {}, board->boardGeometry().rectOf(each).center().toPoint());
        }
        app.press("Knight");
        app.press("Play this answer");
        QVERIFY(app.shows("h1, black knight"));
    }

    void onlyWhatIsNotSentCanBeTakenBack()
    {
        const GamesDriver app;
        begin(app);
        app.drag("a2a3");
        app.press("Oops");
        QVERIFY(app.lacksButton("Redo"));
        app.drag("e2e4");
        app.press("Send");
        app.passGate();
        app.press("Copy the picture");
        QCOMPARE(QApplication::clipboard()->image().width(), 1024);
        app.press("Done");
        QVERIFY(app.lacksButton("Oops"));
        answer(app, "e5");
        QCOMPARE(app.moves(), "e2e4 e7e5");
        QVERIFY(app.lacksButton("Oops"));
        app.press("Give up");
        app.press("Fox gives up");
        app.press("Send"); // The gate that let the answer in covers this too.
        QVERIFY(copyLetter(app).endsWith("0-1"));
        QVERIFY(app.lacksButton("Oops"));
    }

    void aDrawInALetterIsAskedOnHerCard()
    {
        const GamesDriver app;
        begin(app);
        app.drag("e2e4");
        app.paste(send(app).replace("1. e4 *", "1. e4 e5 1/2-1/2"));
        QVERIFY(!app.game().isOver());
        app.press("Yes, a draw");
        QCOMPARE(app.game().outcome(), Outcome{Ending::Agreement});
        QVERIFY(app.button("Send"));
    }

    void homeShowsWhoseTurnItIs()
    {
        GamesDriver app;
        begin(app, "Fox plays Black", "Grandpa");
        begin(app);
        app.drag("e2e4");
        app.goHome();
        QTRY_VERIFY(app.button("Send to Grandpa"));
        app.press("Send to Grandma");
        send(app);
        app.restart();
        QTRY_VERIFY(app.button("Waiting for Grandma"));
        app.press("Waiting for Grandma");
        answer(app, "e5");
        app.goHome();
        QTRY_VERIFY(app.button("Your turn with Grandma"));
        QVERIFY(app.lacksButton("Keep playing"));
        app.press("Fox");
        app.press("Owl");
        QVERIFY(app.services().folder.flush());
        QTest::qWait(1);
        QVERIFY(app.lacks("Your turn with"));
    }
};

ROOKLING_TEST(PostTest)

} // namespace rookling::test

#include "post_test.moc"
