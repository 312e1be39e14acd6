#include "app/driver.h"
#include "pages/grownups/grownups_page.h"
#include "table/player_card.h"
#include "voice/narrator.h"
#include "widgets/confetti.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>

namespace rookling::test {

class FamilySettingsTest : public QObject {
    Q_OBJECT

private slots:
    void theGateStopsTappingAndYieldsToTheKeyboard()
    {
        const Driver app;
        for (int digit = 1; digit <= 9; ++digit) {
            app.press("Grown-ups");
            for (int tap = 0; tap < 4; ++tap) {
                app.press(QString::number(digit));
            }
            QVERIFY(app.visible<GrownUpsPage>().isEmpty());
        }
        app.press("Grown-ups");
        const QString numbers = "   one   two   three four  five  six   seven eight nine";
        for (const QString& word : app.shownText().section("numbers: ", 1, 1).section(u'.', 0, 0).split(", ")) {
            app.key(static_cast<Qt::Key>(Qt::Key_1 + numbers.indexOf(word) / 6));
        }
        QCOMPARE(app.visible<GrownUpsPage>().size(), 1);
    }

    void rules_data()
    {
        QTest::addColumn<QString>("control");
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::newRow("en passant") << "En passant"
                                    << "4k3/8/8/3pP3/8/8/8/4K3 w - d6"
                                    << "e5d6";
        QTest::newRow("castling") << "Castling"
                                  << "4k3/8/8/8/8/8/8/4K2R w K -"
                                  << "e1g1";
        QTest::newRow("storybook castling") << "Storybook castling"
                                            << "1r2k3/8/8/8/8/8/8/R3K3 w Q -"
                                            << "e1c1";
    }

    void rules()
    {
        QFETCH(QString, control);
        QFETCH(QString, fen);
        QFETCH(QString, move);
        Driver app;
        app.startFrom(fen);
        app.drag(move);
        app.setForChild("Fox", {control});
        QCOMPARE(app.game().plyCount(), 1);
        app.startFrom(fen);
        app.drag(move);
        QCOMPARE(app.game().plyCount(), 0);
    }

    void seating()
    {
        Driver app;
        app.setAndRestart("This computer", {"Seating: Flip each move"});
        app.startGame("Standard Chess");
        app.drag("e2e4");
        QVERIFY(app.pointOf("a8").y() > app.pointOf("a1").y());

        app.setAndRestart("This computer", {"Seating: Face to face"});
        app.press("Keep playing");
        QVERIFY(app.board().scene().faceToFace);
        QVERIFY(app.board().scene().bottom == Color::White);
        for (const PlayerCard* card : app.visible<PlayerCard>()) {
            QCOMPARE(card->contents().upsideDown, card->contents().color == Color::Black);
        }
    }

    void screen()
    {
        Driver app;
        const int usualText = app.window().font().pixelSize();
        app.setAndRestart("This computer", {"Coordinates", "Motion", "Larger text"});
        QVERIFY(app.window().font().pixelSize() > usualText);
        app.startGame("Standard Chess");
        QVERIFY(!app.board().scene().coordinates);
        app.drag("f2f3 e7e5 g2g4 d8h4");
        QVERIFY(!app.board().isAnimating());
        QVERIFY(app.visible<Confetti>().isEmpty());

        QVERIFY(!app.window().isFullScreen());
        app.setAndRestart("This computer", {"Full screen"});
        QVERIFY(app.window().isFullScreen());
    }

    void homeTiles()
    {
        Driver app;
        app.setForChild("Fox", {"Standard Chess"});
        QVERIFY(app.lacksButton("Standard Chess"));
        QVERIFY(app.button("Capture the King"));
    }

    void volumeAndMute()
    {
        Driver app;
        app.openGrownUps("This computer");
        QTRY_VERIFY(app.shows("lacks Qt Multimedia"));
        QTRY_VERIFY(app.shows("lacks Qt TextToSpeech"));
        QTest::keyClick(app.visible<QSlider>().first(), Qt::Key_Left);
        app.restart();
        const QSignalSpy played(&app.services().narrator, &Narrator::played);
        app.startGame("Standard Chess");
        app.drag("e2e4");
        QCOMPARE(played.value(0).value(1).toDouble(), 0.65);

        app.setAndRestart("This computer", {"Mute sounds"});
        const QSignalSpy muted(&app.services().narrator, &Narrator::played);
        app.press("Keep playing");
        app.drag("e7e5");
        QCOMPARE(muted.size(), 0);
    }

    void namesStayPlainText()
    {
        const QString name = QStringLiteral(u"<b>\"Zoë\" & 小熊 %1");
        Driver app;
        app.openChild("Fox");
        app.visible<QLineEdit>().first()->insert(name);
        app.restart();
        app.startGame("Standard Chess");
        app.drag("e2e4 f7f6 d2d4 g7g5 d1h5");
        QVERIFY2(app.shows(name + " wins!"), qPrintable(app.shownText()));
        QVERIFY2(app.shows(name + ", playing White"), qPrintable(app.shownText()));
    }

    void upToEightPlayersAndRemovingAsksFirst()
    {
        Driver app;
        app.openGrownUps();
        for (int added = 0; added < 6; ++added) {
            app.press("Add a player");
            app.press("All children");
        }
        app.restart();
        app.openGrownUps();
        QVERIFY(app.lacksButton("Add a player"));
        for (const char* name : {"Cat", "Picture", "Dog", "Remove", "Keep this player", "Remove"}) {
            app.press(name);
        }
        QCOMPARE(app.services().family.players().size(), 8);
        app.press("Yes, remove");
        app.restart();
        app.openGrownUps();
        QVERIFY(app.button("Add a player"));
        QVERIFY(app.lacksButton("Dog"));
        QVERIFY(app.lacksButton("Cat"));
    }

    void eachPlayerHasTheirOwnLook()
    {
        Driver app;
        app.setForChild("Owl", {"Look", "Classic board"});
        app.startGame("Standard Chess");
        QCOMPARE(app.board().scene().look.board, BoardStyle::Storybook);
        for (const char* name : {"Home", "Fox", "Owl", "Standard Chess", "Pip", "Play"}) {
            app.press(name);
        }
        QCOMPARE(app.board().scene().look.board, BoardStyle::Classic);
    }

    void seatsChangeOnlyBeforeTheFirstMove()
    {
        const Driver app;
        for (const char* name : {"Standard Chess", "Someone beside me", "Panda", "Play"}) {
            app.press(name);
        }
        QVERIFY(app.button("Panda, playing Black"));
        app.drag("e2e4");
        QVERIFY(app.lacksButton("Panda, playing Black"));
    }

    void whichHandGivesEitherColour()
    {
        const Driver app;
        QSet<bool> seen;
        for (int draw = 0; draw < 60 && seen.size() < 2; ++draw) {
            app.goHome();
            for (const char* name : {"Standard Chess", "Someone beside me", "Owl", "Hidden pawn", "Left hand"}) {
                app.press(name);
            }
            const bool drewWhite = app.shows("Fox plays for Team Honey!");
            app.press("Done");
            app.press("Play");
            QVERIFY(app.button(drewWhite ? "Fox, playing White" : "Fox, playing Black"));
            seen << drewWhite;
        }
        QCOMPARE(seen.size(), 2);
    }
};

ROOKLING_TEST(FamilySettingsTest)

} // namespace rookling::test

#include "family_settings_test.moc"
