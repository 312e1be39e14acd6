#include "app/driver.h"
#include "voice/narrator.h"

#include <QSignalSpy>

namespace rookling::test {

class CoachTest : public QObject {
    Q_OBJECT

    static QString arrowsOf(const std::vector<Attack>& attacks)
    {
        std::vector<Move> moves;
        std::transform(attacks.begin(), attacks.end(), std::back_inserter(moves),
                       [](const Attack& attack) { return Move(attack.from, attack.to); });
        return namesOf(moves);
    }

private slots:
    void everyRefusalIsSaidAndShown_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("shown");
        // What is shown: crossed squares, threat arrows and the piece's shape.
        const auto row = [](const char* reason, const char* fen, const char* moves, const char* words,
                            const char* shown) { QTest::newRow(reason) << fen << moves << words << shown; };
        row("game-over", startFen, "f2f3 e7e5 g2g4 d8h4 a2a3", "game is over", "|h4e1|");
        row("empty-square", startFen, "e4e5", "Nobody is standing", "e4||");
        row("not-your-turn", startFen, "e7e5", "in the frames move now", "e7||");
        row("castling-off", "4k3/8/8/8/8/8/3PPP2/3QK2R w K -", "e1g1", "No castling", "g1||f1");
        row("castling-pieces-moved", "4k3/8/8/8/8/8/8/4K2R w - -", "e1g1", "never moved", "e1 h1||");
        row("castling-blocked", startFen, "e2e4 e7e5 g1f3 b8c6 e1h1", "must be empty", "f1||");
        row("castling-under-attack", "k3r3/8/8/8/8/8/8/4K2R w K -", "e1g1", "under attack", "|e8e1|");
        row("castling-through-attack", "k4r2/8/8/8/8/8/8/4K2R w K -", "e1g1", "not safe", "f1|f8f1|");
        row("own-piece", startFen, "g1e2", "on your team", "e2||");
        row("pawn-already-moved", startFen, "e2e3 a7a6 e3e5", "one step now", "e5||e4");
        row("pawn-blocked", startFen, "e2e4 e7e5 e4e5", "pawn is blocked", "e5||");
        row("en-passant-off", startFen, "e2e4 a7a6 e4e5 d7d5 e5d6", "No en passant", "d6||e6");
        row("en-passant-too-late", startFen, "e2e4 a7a6 e4e5 d7d5 a2a3 h7h6 e5d6", "got away", "d6||e6");
        row("pawn-needs-capture", startFen, "e2d3", "Nothing to capture", "d3||e3 e4");
        row("wrong-shape", startFen, "g1g3", "Two squares on, and one to the side", "g3||f3 h3");
        row("path-blocked", startFen, "f1c4", "in the way", "e2||");
        row("king-into-check", "k2r4/8/8/8/8/8/8/4K3 w - -", "e1d1", "would be in check", "d1|d8d1|");
        row("still-in-check", "k3r3/8/8/8/8/8/P7/4K3 w - -", "a2a3", "still be in check", "|e8e1|");
        row("pinned", "k3r3/8/8/8/8/8/4N3/4K3 w - -", "e2c3", "Your knight is busy!", "|e8e1|");
    }

    void everyRefusalIsSaidAndShown()
    {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, words);
        const Driver app;
        const QString reason = QTest::currentDataTag();
        app.services().family.changePlayer("first", [&reason](Player& player) {
            player.switches = {reason != "en-passant-off", reason != "castling-off"};
        });
        app.startFrom(fen);
        app.drag(moves);
        QCOMPARE(app.game().plyCount(), moves.count(u' '));
        QVERIFY2(app.shows(words), qPrintable(app.remark().spoken()));
        QVERIFY(
            !app.shownText().contains(QRegularExpression("illegal|wrong", QRegularExpression::CaseInsensitiveOption)));
        const BoardMarks marks = app.marks();
        QTEST(namesOf(marks.crossed) + u'|' + arrowsOf(marks.threats) + u'|' + namesOf(marks.shape), "shown");
    }

    void pickingUpAStuckPieceExplainsAndAnotherPieceClearsIt()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.click("a1");
        QVERIFY(app.shows("no room yet"));
        QCOMPARE(namesOf(app.marks().crossed), "a2 b1");
        app.click("e2");
        QVERIFY(app.marks() == BoardMarks());
    }

    void checkShowsTheWaysOutThatExist()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 f7f6 d1h5");
        QCOMPARE(arrowsOf(app.marks().threats), "h5e8");
        QVERIFY(app.shows("Capture"));
        QVERIFY(app.shows("Move away"));
        QVERIFY(app.lacksButton("Capture"));
        QVERIFY(app.lacksButton("Move away"));
        app.press("Block");
        QCOMPARE(arrowsOf(app.marks().arrows), "g7g6");

        app.startFrom("4k3/8/8/8/4N3/8/8/R3K3 w - -");
        app.drag("e4d6");
        QVERIFY(app.shows("cannot be blocked"));
        QVERIFY(app.lacksButton("Block"));
        QVERIFY(app.button("Move away"));
    }

    void stalemateShowsTheGuardsAndHowItDiffers()
    {
        const Driver app;
        app.startFrom("7k/8/6K1/8/8/8/8/5Q2 w - -");
        app.drag("f1f7");
        QCOMPARE(namesOf(app.marks().fence), "g7 g8 h7");
        QCOMPARE(app.marks().threats.size(), 2U);
        QVERIFY(app.shows("For checkmate, he must be attacked too."));
    }

    void aKingMatedInTheOpenGetsOneArrowFromEachPiece()
    {
        const Driver app;
        app.startFrom(startFen);
        app.drag("e2e4 e7e5 d1h5 e8e7 h5e5");
        QCOMPARE(namesOf(app.marks().fence), "d6 e6 e8 f6");
        QCOMPARE(arrowsOf(app.marks().threats), "e5e7");
    }

    void specialMovesAreExplainedOnlyTheFirstTimes_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("title");
        QTest::newRow("a chance to castle") << "4k3/8/8/8/8/8/8/4K2R b K -"
                                            << "e8d8"
                                            << "You can castle!";
        QTest::newRow("castling") << "4k3/8/8/8/8/8/8/4K2R w K -"
                                  << "e1g1"
                                  << "That was castling!";
        QTest::newRow("a chance of en passant") << "4k3/3p4/8/4P3/8/8/8/4K3 b - -"
                                                << "d7d5"
                                                << "You can capture en passant!";
        QTest::newRow("en passant") << "4k3/8/8/3pP3/8/8/8/4K3 w - d6"
                                    << "e5d6"
                                    << "That was en passant!";
        QTest::newRow("promotion") << "8/P6k/8/8/8/8/8/K7 w - -"
                                   << "a7a8r"
                                   << "That was a promotion!";
    }

    void specialMovesAreExplainedOnlyTheFirstTimes()
    {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, title);
        Driver app;
        for (int time = 1; time <= 4; ++time) {
            app.restart();
            app.startFrom(fen);
            app.drag(moves);
            QCOMPARE(app.remark().title == title, time <= 3);
        }
    }

    void anOrdinaryMoveGetsASoundButNoRemark()
    {
        Driver app;
        app.setForChild("Fox", {"Show the way"});
        app.setForChild("Owl", {"Show the way"});
        app.startGame("Standard Chess");
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        QList<Sound> sounds;
        connect(&app.services().narrator, &Narrator::played, this, [&sounds](Sound sound) { sounds << sound; });
        app.drag("e2e4 d7d5 e4d5 f7f6");
        QCOMPARE(said.size(), 0);
        app.drag("g1g3 d1h5");
        app.session().resign(Color::Black);
        QCOMPARE(sounds, (QList<Sound>{Sound::Pawn, Sound::Pawn, Sound::Cheer, Sound::Pawn, Sound::Refusal,
                                       Sound::Danger, Sound::Win}));
        QCOMPARE(said.size(), 3);
        QVERIFY(!said.last().first().toString().contains(QRegularExpression("[a-h][1-8]")));
    }

    void theSpeakerButtonReadsTheCoach()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("g1g3");
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        app.press("Read aloud");
        QCOMPARE(said.value(0).value(0).toString(), app.remark().spoken());
    }
};

ROOKLING_TEST(CoachTest)

} // namespace rookling::test

#include "coach_test.moc"
