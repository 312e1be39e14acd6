#include "app/driver.h"

#include "board/board_ground.h"
#include "content/friends.h"
#include "content/journey.h"
#include "content/variants.h"
#include "games/new_game.h"
#include "pages/celebration/celebration_page.h"
#include "shell/sticker_news.h"
#include "table/moves_card.h"
#include "table/player_card.h"
#include "voice/narrator.h"
#include "widgets/traveller.h"

#include <QAbstractAnimation>
#include <QDir>
#include <QFile>
#include <QLineF>
#include <QScreen>
#include <QSignalSpy>

namespace rookling::test {

class PictureTableTest : public QObject {
    Q_OBJECT

    static void give(const Driver& app, const QString& id, Preset preset)
    {
        app.services().family.changePlayer(id, [preset](Player& player) {
            player.take(preset);
            player.help.askFirst = false;
            player.showsTheWay = false;
        });
    }

    static bool isPictured(const Driver& app) { return app.board().options().land != nullptr; }

    static PlayerCard* cardOf(const Driver& app, const QString& name)
    {
        return qobject_cast<PlayerCard*>(app.button(name));
    }

    static void playPip(const Driver& app, const QString& fen)
    {
        Variant variant = *findVariant(standardChessId);
        variant.start = positionOf(fen);
        const Family& family = app.services().family;
        emit app.visible<Page>().constFirst()->visit(
            to::Board{newGame(family, variant, seatsAgainst(family, 1, variant), 1)});
        QTest::qWait(1);
    }

    static bool isAtRest(const Driver& app)
    {
        return std::ranges::none_of(app.window().findChildren<QAbstractAnimation*>(),
                                    [](const auto* each) { return each->state() == QAbstractAnimation::Running; });
    }

    /// The board, held at so many milliseconds into its animation.
    static BoardScene frameAt(const Driver& app, int milliseconds)
    {
        app.board().findChild<BoardAnimation*>()->findChild<QVariantAnimation*>()->setCurrentTime(milliseconds);
        return app.board().scene();
    }

private slots:
    void itFollowsHerHelpUntilSheChoosesAndTwoGetItIfEitherHasIt()
    {
        Driver app;
        for (const Preset preset : allPresets) {
            give(app, "second", preset);
            app.goHome();
            app.startGame("Standard Chess");
            QCOMPARE(isPictured(app), preset <= Preset::Learning);
        }
        for (const char* name : {"More", "Board and pieces", "Picture table", "Close"}) {
            app.press(name);
        }
        app.drag("e2e4");
        app.restart();
        QVERIFY(isPictured(app));
        QVERIFY(app.visible<MovesCard>().isEmpty() && !app.board().scene().coordinates &&
                !app.board().scene().showsHomes);
        app.press("Oops");
        app.press("Fox");
        QVERIFY(app.button("Home") && app.button("Hint"));
        QVERIFY(app.lacksButton("Redo") && app.lacksButton("Flip"));
        for (const char* name : {"More", "Redo", "More", "Flip", "More", "Moves"}) {
            app.press(name);
        }
        QVERIFY(app.session().isLookingBack() && app.board().scene().bottom == Color::Black);
        for (const char* name : {"Done", "More", "Board and pieces", "Plain table", "Close"}) {
            app.press(name);
        }
        QCOMPARE(app.visible<MovesCard>().size(), 1);
        QVERIFY(app.button("Flip"));
    }

    void nothingOverlapsAndTheBoardIsTheLargest_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("seating");
        for (const QSize size :
             {QSize(800, 600), QSize(1366, 768), QSize(600, 900), QSize(900, 880), QSize(3840, 2160)}) {
            for (const int seating : {-1, 0, 2}) {
                QTest::addRow("%dx%d %d", size.width(), size.height(), seating) << size << seating;
            }
        }
    }

    void nothingOverlapsAndTheBoardIsTheLargest()
    {
        QFETCH(const QSize, size);
        QFETCH(const int, seating);
        const Driver app;
        give(app, "first", Preset::FirstSteps);
        app.services().family.changeSettings(
            [seating](Settings& settings) { settings.seating = static_cast<Seating>(std::max(0, seating)); });
        seating < 0 ? app.startGame("Standard Chess", "Pip") : app.startGame("Standard Chess");
        app.window().resize(size);
        QTest::qWait(1);
        const auto placeOf = [&app](const QWidget* part) {
            return QRect(part->mapTo(&app.window(), QPoint()), part->size());
        };
        QRegion taken = placeOf(&app.board());
        QVERIFY(app.board().width() >= std::min(size.width(), size.height()) * 2 / 3);
        for (const QAbstractButton* button : app.visible<QAbstractButton>()) {
            QVERIFY2(!taken.intersects(placeOf(button)) && app.window().rect().contains(placeOf(button)),
                     qPrintable(button->accessibleName()));
            taken += placeOf(button);
        }
        for (const char* name : {"Home", "Hint", "More"}) {
            QVERIFY2(std::min(app.button(name)->width(), app.button(name)->height()) >= 56, name);
        }
    }

    void eachLandHasItsOwnColoursAndSurroundings()
    {
        QSet<QRgb> darks;
        for (const Land& land : journey().lands) {
            darks << colorsOf(BoardStyle::Storybook, &land).dark.rgb();
            for (const BoardStyle style : {BoardStyle::Storybook, BoardStyle::Seaside, BoardStyle::Snowy}) {
                QVERIFY(QFile::exists(":/" + ground::surroundingsOf(style, &land) + ".svg"));
            }
        }
        QCOMPARE(darks.size(), std::ssize(journey().lands));
    }

    void theFriendAnswersATapAndKeepsHisSeat()
    {
        const Driver app;
        give(app, "first", Preset::FirstSteps);
        app.startGame("Standard Chess", "Pip");
        const Seats seats = app.session().record().seats;
        for (const QString& answer : friendOfLevel(1).answers) {
            app.press("Pip");
            QCOMPARE(cardOf(app, "Pip")->reaction().words, answer);
        }
        QCOMPARE(app.session().record().seats, seats);
        app.click("e2");
        QVERIFY(cardOf(app, "Pip")->reaction().face.endsWith("looking"));
        for (const Friend& each : friends()) {
            QVERIFY(!each.answers.contains(QString()));
            for (const char* ending : {"-thinking", "-looking", "-hand"}) {
                QVERIFY(QFile::exists(":/" + each.picture + ending + ".svg"));
            }
        }
    }

    void theFriendFeelsEachCaptureCheckAndBlunder_data()
    {
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("face");
        QTest::newRow("capture") << "b4c5"
                                 << "surprised";
        QTest::newRow("check") << "d1h5"
                               << "worried";
        QTest::newRow("blunder") << "d1d4"
                                 << "surprised";
        QTest::newRow("nothing") << "a2a3"
                                 << "";
    }

    void theFriendFeelsEachCaptureCheckAndBlunder()
    {
        QFETCH(const QString, move);
        QFETCH(const QString, face);
        const Driver app;
        give(app, "first", Preset::FirstSteps);
        app.services().pace.friendsReply = std::chrono::seconds(1);
        playPip(app, "4k3/p7/8/2p5/1P6/8/P7/3QK3 w - -");
        const QSignalSpy played(&app.services().narrator, &Narrator::played);
        app.session().requestMove(request(move).from, request(move).to);
        QCOMPARE(cardOf(app, "Pip")->reaction().face.section(u'-', 1), face);
        QCOMPARE(played.size(), face.isEmpty() ? 1 : 2);
        QTRY_VERIFY(!app.visible<Traveller>().isEmpty()); // At the least, his hand.
        QTRY_COMPARE(app.game().plyCount(), 2);
        QTRY_VERIFY(isAtRest(app));
    }

    void tappingHerQuestCardSaysAndShowsIt()
    {
        const Driver app;
        give(app, "first", Preset::FirstSteps);
        app.press("Little games");
        app.startGame("Quest Cards", "Pip");
        const Remark before = app.remark();
        app.press("Fox");
        QVERIFY(app.remark().spoken() != before.spoken() && app.marks().framed.any());
    }

    void eachPieceHasAGaitThatEndsOnItsSquare()
    {
        QSet<QString> seen;
        for (const PieceType type : allPieceTypes) {
            const Gait& gait = Gait::of(type);
            const auto at = [&](qreal done) {
                return gait.poseAt({Color::White, type}, {1, 0}, {2, 2}, done, Color::White);
            };
            QVERIFY(QLineF(at(1).place, {2, 2}).length() < 1e-6 && std::abs(at(1).lift) < 1e-6);
            QVERIFY(std::abs(at(1).angle) < 1e-6 && std::abs(at(1).scale.width() - 1) < 1e-6);
            seen << QString("%1 %2").arg(at(0.3).lift).arg(at(0.3).angle);
            QCOMPARE(at(0.6).place.x() == 1, type == PieceType::Knight);
        }
        QCOMPARE(seen.size(), 6);
    }

    void aCaptureCheersWalksToTheLogAndHoldsNothingUp()
    {
        const Driver app;
        give(app, "first", Preset::Learning);
        app.startFrom("4k3/8/8/3p4/4P3/8/8/R3K3 w Q -");
        app.click("e4");
        QVERIFY(app.board().scene().marks.endangered.contains(Square::E4));
        app.click("d5");
        QVERIFY(frameAt(app, app.board().walkMilliseconds() + 100).loose.back().face == art::Face::Cheering);
        QCOMPARE(app.visible<Traveller>().size(), 1);
        QVERIFY(app.shows("Captured, for 1 point: black pawn."));
        app.drag("e8e7");
        QCOMPARE(app.game().plyCount(), 2);
        app.click("e1");
        app.click("c1");
        QVERIFY(std::ranges::any_of(frameAt(app, 320).loose, [](const LoosePiece& each) { return each.lift > 1; }));
        QTRY_VERIFY(isAtRest(app) && app.visible<Traveller>().isEmpty());
    }

    /// The board repaints only what has changed, so the window must end up as a whole repaint would have it.
    void noFrameLeavesAnythingBehind()
    {
        const Driver app;
        give(app, "first", Preset::Learning);
        app.startGame("Standard Chess");
        for (const QString& move : QString("e2e4 d7d5 e4d5 d8d5 g1f3 d5e4 f1e2 e4a4 e1g1").split(u' ')) {
            app.click(move.left(2));
            app.key(Qt::Key_Up);
            app.click(move.mid(2));
            QTest::qWait(120);
        }
        QTRY_VERIFY(isAtRest(app));
        QTest::qWait(50);
        const QRect squares =
            app.board().boardGeometry().squares().translated(app.board().mapTo(&app.window(), QPoint()));
        const auto plain = [&squares](const QPixmap& all) {
            return all.copy(squares).toImage().convertToFormat(QImage::Format_RGB32);
        };
        const QImage onScreen = plain(app.window().screen()->grabWindow(app.window().winId()));
        QCOMPARE(onScreen, plain(app.window().grab()));
    }

    void withoutMotionNothingMovesAndAPawnIsStillCrowned()
    {
        const Driver app;
        give(app, "first", Preset::FirstSteps);
        app.services().family.changeSettings([](Settings& settings) { settings.motion = false; });
        app.startFrom("8/P6p/8/1p6/2P5/8/8/8 w - -", "pawn-race");
        app.drag("c4b5 h7h6 a7a8");
        QVERIFY(isAtRest(app) && app.visible<Traveller>().isEmpty());
        QCOMPARE(namesOf(app.marks().crowned), "a8");
    }

    void herFirstCheckmateIsASceneOnceAndStickersCoverNothing()
    {
        const Driver app;
        give(app, "second", Preset::FirstSteps);
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5 g2g4 d8h4");
        QTRY_COMPARE(app.visible<CelebrationPage>().size(), 1);
        QVERIFY(app.shows("the fence"));
        app.press("Next");
        QVERIFY(app.shows("I give up"));
        app.press("Next");
        QVERIFY(app.shows("Your very first checkmate, Owl!") && app.shows("fetch a grown-up"));
        app.press("Keep the picture");
        QTRY_VERIFY(app.shows("Saved!"));
        const QDir pictures(app.services().picturesPath);
        QCOMPARE(QImage(pictures.filePath(pictures.entryList(QDir::Files).value(0))).width(), 1600);
        app.press("Close");
        app.press("Done");
        QVERIFY(app.shows("Owl wins!"));
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("New stickers for Owl!"), 15'000);
        QVERIFY(app.visible<StickerNews>().isEmpty());
        QVERIFY(app.button("Celebrate"));

        app.goHome();
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5 g2g4 d8h4");
        QVERIFY(app.lacksButton("Celebrate"));
    }

    void aFirstWinOfEachKindIsAnEventButASetUpOneIsNot()
    {
        const Driver app;
        app.startFrom("6k1/5ppp/8/8/8/8/8/R3K3 w - -");
        app.drag("a1a8");
        QVERIFY(app.lacksButton("Celebrate"));
        app.goHome();
        app.startGame("Capture the King");
        app.drag("e2e4 f7f6 d1h5 a7a6 h5e8");
        app.press("Celebrate");
        QVERIFY(app.shows("Your first win at Capture the King, Fox!"));
    }
};

ROOKLING_TEST(PictureTableTest)

} // namespace rookling::test

#include "picture_table_test.moc"
