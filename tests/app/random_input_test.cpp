#include "app/driver.h"
#include "app/games/games_driver.h"
#include "app/homework/homework_driver.h"
#include "app/learn/learner.h"
#include "coach/line_show.h"
#include "content/catalogue.h"
#include "content/variants.h"
#include "disk/bin.h"
#include "disk/safe_write.h"
#include "games/new_game.h"
#include "homework/homework_set.h"
#include "homework/homework_shelf.h"
#include "notation/coordinates.h"
#include "pages/goodbye/goodbye_page.h"
#include "pages/grownups/grownups_page.h"
#include "pages/play/play_page.h"
#include "pages/shared/journey_way.h"
#include "session/history.h"
#include "widgets/gate.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDirIterator>
#include <QKeySequence>
#include <QWindow>

namespace rookling::test {

class RandomInputTest : public QObject {
    Q_OBJECT

    static QPoint anyPoint(const QWidget& widget, Random& random)
    {
        const QSize size = widget.size().expandedTo({1, 1}); // It may not have been laid out yet.
        return {static_cast<int>(random.below(size.width())), static_cast<int>(random.below(size.height()))};
    }

    static bool boardIsInPlay(const Driver& app)
    {
        const QList<PlayPage*> pages = app.visible<PlayPage>();
        return !pages.isEmpty() && pages.first()->isEnabled() && !pages.first()->session().game().isOver();
    }

    static void pressAnyButton(const Driver& app, Random& random)
    {
        QList<QAbstractButton*> buttons = app.visible<QAbstractButton>();
        buttons.removeIf([](const QAbstractButton* button) { return !button->isEnabled(); });
        QVERIFY2(!buttons.isEmpty(), qPrintable("A dead end:\n" + app.shownText()));
        QTest::mouseClick(buttons.at(static_cast<qsizetype>(random.below(buttons.size()))), Qt::LeftButton);
    }

    static void takeStep(const Driver& app, Random& random)
    {
        constexpr std::array keys{Qt::Key_Tab,   Qt::Key_Return, Qt::Key_Escape, Qt::Key_Space, Qt::Key_Left,
                                  Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,   Qt::Key_A};
        QWindow* window = app.window().windowHandle();
        const std::size_t kind = random.below(100);
        if (!app.visible<GateSheet>().isEmpty() && kind < 30) {
            // In one go: whatever the steps before have set going may take the page away, and the gate with it.
            QTest::keyClicks(app.visible<GateSheet>().constLast(), app.readGate());
        } else if (kind < 35 && boardIsInPlay(app)) {
            moveAtRandom(app, random);
        } else if (kind < 55) {
            pressAnyButton(app, random);
        } else if (kind < 65) {
            QTest::mouseClick(window, Qt::LeftButton, {}, anyPoint(app.window(), random));
        } else if (kind < 70) {
            QTest::mouseDClick(window, Qt::LeftButton, {}, anyPoint(app.window(), random));
        } else if (kind < 80) {
            // A drag with a key pressed in the middle of it.
            QTest::mousePress(window, Qt::LeftButton, {}, anyPoint(app.window(), random));
            QTest::mouseMove(window, anyPoint(app.window(), random));
            if (random.percent(30)) {
                app.key(random.percent(50) ? Qt::Key_Z : random.pick(keys),
                        random.percent(50) ? Qt::ControlModifier : Qt::NoModifier);
            }
            QTest::mouseRelease(window, Qt::LeftButton, {}, anyPoint(app.window(), random));
        } else if (kind < 97) {
            app.key(random.pick(keys));
        } else if (kind < 99 && QApplication::focusWidget()) {
            QTest::keyClicks(QApplication::focusWidget(), "<b>\"%1 & 2\\");
        } else if (!app.window().isFullScreen()) {
            app.window().resize(600 + static_cast<int>(random.below(700)), 600 + static_cast<int>(random.below(400)));
        }
        // The platform's dialogs lead out of the app, to the disk or a printer.
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(widget); dialog && dialog->isVisible()) {
                dialog->reject();
                app.window().activateWindow();
            }
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// The files are read between the two runs, since in the next one a computer friend may move at once.
    static void restartAndCompare(Driver& app)
    {
        app.restart([before = history::keptWhole(app.session().record()).game, path = app.dataPath()] {
            const std::shared_ptr<Services> reloaded = makeServices({path, {"en"}});
            reloaded->family.load();
            reloaded->keeper.restore();
            QCOMPARE(namesOf(reloaded->session.game().moves()), namesOf(before.moves()));
            QVERIFY(reloaded->session.game().outcome() == before.outcome());
        });
    }

    static QStringList namesInOrder(const Game& game)
    {
        QStringList names;
        for (const Move move : game.moves()) {
            names << toQString(toUci(move));
        }
        return names;
    }

    /// What she may find on the clipboard: answers without a key, and her brother's homework in other words.
    static void copyOrPaste(const Driver& app, Random& random)
    {
        const QStringList texts{"e5", "1. e4 e5", "1. e4 1-0", forksFile,
                                QString(forksFile).replace("Forks", "Mine").remove("{Both at once!}")};
        if (random.percent(40)) {
            QTest::keySequence(app.window().windowHandle(), QKeySequence::Copy);
        } else {
            QApplication::clipboard()->setText(random.pick(texts));
        }
        QTest::keySequence(app.window().windowHandle(), QKeySequence::Paste);
        GamesDriver::waitForWork();
    }

    /// And then moves, which is what replaces the old line.
    static void holdDownOops(const Driver& app, Random& random)
    {
        for (std::size_t repeats = random.below(25); repeats > 0; --repeats) {
            QTest::keySequence(app.window().windowHandle(), QKeySequence::Undo);
        }
        if (boardIsInPlay(app)) {
            moveAtRandom(app, random);
        }
    }

    static void moveAtRandom(const Driver& app, Random& random)
    {
        app.drag(
            toQString(toUci(random.pick(app.visible<PlayPage>().constFirst()->session().game().legalMoves()))).left(4));
    }

    static QSet<QString> otherFiles(const Driver& app)
    {
        QSet<QString> found;
        for (QDirIterator each(app.homePath(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            QFile file(each.next());
            if (!file.fileName().startsWith(app.dataPath()) && file.open(QIODevice::ReadOnly)) {
                found << file.fileName() + " " + QString::number(qHash(file.readAll()));
            }
        }
        return found;
    }

    /// All that must still be there: the family's other files, and each game, letter, set of homework, player and star,
    /// in the bin or not. A game's last `spare` plies are not asked for.
    static QSet<QString> belongings(const Driver& app, int spare = 0)
    {
        app.services().folder.flush();
        QSet<QString> found = otherFiles(app);
        DataFolder folder(app.dataPath(), DataFolder::Access::ReadOnly);
        const auto noteGame = [&found, spare](const GameRecord& record) {
            const Game whole = history::redoneAll(record).game;
            const QStringList moves = namesInOrder(whole);
            for (qsizetype plies = 1; plies <= moves.size() - spare; ++plies) {
                found << "line " + moves.first(plies).join(u' ');
            }
            if (whole.isOver()) {
                found << "finished game " + moves.join(u' ');
            }
            if (record.isByPost()) {
                const bool isAnswered =
                    record.game.plyCount() > 1 || record.game.outcome().value_or(Outcome()).winner == Color::White;
                found << QString("letter %1 %2 %3").arg(record.id, moves.value(0), isAnswered ? "answered" : "waiting");
            }
        };
        const auto noteSet = [&found](const HomeworkSet& set) {
            for (const QString& id : set.playerIds.filter("second")) {
                found << "homework of " + id + " " + set.title + " " + set.toPgn();
            }
        };
        for (const QString& id : SavedGames(folder).ids()) {
            noteGame(*SavedGames(folder).load(id));
        }
        for (const BinItem& item : bin::items(folder)) {
            noteGame(*SavedGames::gameIn(item));
        }
        for (const QString& id : folder.list("homework")) {
            folder.read("homework/" + id + ".json", [&](const QJsonObject& json) {
                noteSet(*HomeworkSet::fromJson(id, json));
                return true;
            });
        }
        Family family(folder);
        family.load();
        for (const Player& player : family.players()) {
            found << "player " + player.id;
            for (const QString& sticker : player.album.earned) {
                found << "sticker " + sticker + " of " + player.id;
            }
            const QJsonObject exercises = family.progress(player.id).toJson()["exercises"].toObject();
            for (const QString& id : exercises.keys()) {
                for (int star = family.progress(player.id).of(id).stars; star > 0; --star) {
                    found << QString("star %1 of %2 in %3").arg(star).arg(player.id, id);
                }
            }
        }
        return found;
    }

    /// Any key, a sloppy double click or a press. The gate's numbers are never read.
    static void mash(const Driver& app, Random& random)
    {
        constexpr std::array keys{Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Return, Qt::Key_Space, Qt::Key_Tab,
                                  Qt::Key_Escape, Qt::Key_Down,      Qt::Key_Right,  Qt::Key_F2,    Qt::Key_Y,
                                  Qt::Key_O,      Qt::Key_P,         Qt::Key_S,      Qt::Key_Z,     Qt::Key_C,
                                  Qt::Key_V,      Qt::Key_1};
        QList<QAbstractButton*> buttons = app.visible<QAbstractButton>();
        buttons.removeIf([](const QAbstractButton* button) { return !button->isEnabled(); });
        const std::size_t kind = random.below(100);
        if (!app.visible<GateSheet>().isEmpty()) {
            app.key(Qt::Key_Escape); // One try in 3,024 would get through.
        } else if (kind < 8) {
            copyOrPaste(app, random);
        } else if (kind < 20 && boardIsInPlay(app)) {
            holdDownOops(app, random);
        } else if (kind < 40) {
            for (std::size_t presses = 1 + random.below(4); presses > 0; --presses) {
                app.key(random.pick(keys), random.percent(25) ? Qt::ControlModifier : Qt::NoModifier);
            }
        } else if (kind < 55 && boardIsInPlay(app)) {
            moveAtRandom(app, random);
        } else {
            const QWidget* target =
                kind < 85 && !buttons.isEmpty() ? static_cast<QWidget*>(random.pick(buttons)) : &app.window();
            const QPoint slip(static_cast<int>(random.below(25)) - 12, static_cast<int>(random.below(25)) - 12);
            app.tapTwice(target->mapTo(&app.window(), anyPoint(*target, random)),
                         {slip, 60 + static_cast<int>(random.below(700))});
        }
    }

private slots:
    void aSmallChildDestroysNothing()
    {
        const int stepsOnEachPage = std::max(1500, qEnvironmentVariableIntValue("ROOKLING_RANDOM_STEPS")) / 30;
        Random random(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("ROOKLING_RANDOM_SEED")));
        const Learner app;
        app.stopMotion();
        QVERIFY(writeSafely(app.services().picturesPath + "/holiday.png", "precious"));
        app.services().family.changeSettings([](Settings& settings) { settings.link.allowed = true; });
        app.finishBeforehand({"rook-1", "rook-2"});
        for (const char* moves : {"f2f3 e7e5 g2g4 d8h4", "e2e4 e7e5", "d2d4"}) {
            app.startFrom(startFen);
            app.drag(moves);
        }

        const Family& everyone = app.services().family;
        const Variant& standard = *findVariant(standardChessId);
        GameRecord longGame = newGame(everyone, standard, seatsAgainst(everyone, 1, standard), 1);
        for (Random moves(3); longGame.game.plyCount() < 40;) {
            longGame.game.play(moves.pick(longGame.game.legalMoves()));
        }
        GameRecord byPost =
            newGame(everyone, standard, {{everyone.activePlayer().seat(), {.kind = Seat::Kind::ByPost}}}, 1);
        byPost.game = gameOf(startFen, "e2e4");
        byPost.posted = 1;
        app.services().games.save(longGame);
        app.services().games.save(byPost);
        const Chapter& stop = *findChapter("rook");
        const GameRecord finished = *app.services().games.load(app.services().games.ids().constLast());
        const auto file = pgn::ChessFile::read("1. e4 e5 *\n\n1. d4 d5 *", variants(), {});
        HomeworkSet homework =
            HomeworkFromFile::read(*pgn::ChessFile::read(forksFile, variants()), HomeworkFromFile::Taking::Everything,
                                   {}, [](auto, auto) { return true; })
                .set;
        homework.playerIds << "first"
                           << "second";
        const std::initializer_list<Destination> pages{to::Home{},
                                                       to::Welcome{},
                                                       to::FirstTry{},
                                                       to::Rest{},
                                                       to::Playground{},
                                                       to::LittleGames{},
                                                       to::Opponents{*findVariant(standardChessId)},
                                                       to::Link{*findVariant(standardChessId), to::Link::Part::Invite},
                                                       to::Link{*findVariant(standardChessId), to::Link::Part::Join},
                                                       to::Board{finished},
                                                       to::Board{longGame},
                                                       to::Board{byPost},
                                                       to::Story{"meet-knight"},
                                                       to::Journey{},
                                                       goOnWithJourney(app.services()),
                                                       to::Puzzles{},
                                                       to::Homework{app.services().homework.keep(homework)},
                                                       to::Lesson{stop, to::Lesson::Part::Demonstration, "rook-1"},
                                                       to::Lesson{stop, to::Lesson::Part::Exercise, "rook-1"},
                                                       to::MyGames{},
                                                       to::Study{finished},
                                                       to::ScoreSheet{},
                                                       to::Editor{},
                                                       to::MyCastle{app.services().family.activePlayer().id},
                                                       to::FileGames{std::make_shared<pgn::ChessFile>(*file), {}},
                                                       to::RuleBook{}};
        QSet<QString> kept = belongings(app, history::fewPlies);
        for (const Destination& page : pages) {
            for (int step = 0; step < stepsOnEachPage; ++step) {
                if (step % 10 == 0) {
                    // A game is opened as it is saved now.
                    const auto* board = std::get_if<to::Board>(&page);
                    const auto saved = board ? app.services().games.load(board->record->id) : std::nullopt;
                    emit app.visible<Page>().constFirst()->visit(saved ? to::Board{saved} : page);
                }
                mash(app, random);
                QVERIFY(app.window().findChildren<QDialog*>().isEmpty());
                QVERIFY(app.visible<GrownUpsPage>().isEmpty());
                if (step % 10 == 9) {
                    QCOMPARE((kept - belongings(app)).values().join(u'\n'), QString());
                    kept = belongings(app, history::fewPlies);
                }
            }
        }

        Family& family = app.services().family;
        family.changePlayer(family.activePlayer().id, [](Player& player) {
            player.playTime = {.dailyMinutes = 5, .day = QDate::currentDate(), .secondsPlayed = 300};
        });
        emit app.visible<Page>().constFirst()->visit(to::Home{});
        for (int step = 0; step < stepsOnEachPage; ++step) {
            mash(app, random);
            app.window().show(); // She may have said bye-bye.
            QCOMPARE(app.visible<GoodbyePage>().size(), 1);
        }
        QCOMPARE((kept - belongings(app)).values().join(u'\n'), QString());
    }

    /// ROOKLING_RANDOM_STEPS and ROOKLING_RANDOM_SEED make it a longer or another run.
    void theBoardAndTheSaveAlwaysMatchTheGame()
    {
        const int steps = std::max(1500, qEnvironmentVariableIntValue("ROOKLING_RANDOM_STEPS"));
        Random random(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("ROOKLING_RANDOM_SEED")));
        Driver app;
        int compared = 0;
        for (int step = 0; step < steps; ++step) {
            takeStep(app, random);
            if (app.visible<PlayPage>().isEmpty()) {
                continue;
            }
            const GameSession& session = app.visible<PlayPage>().constFirst()->session();
            for (LineShow* show : app.board().findChildren<LineShow*>()) {
                show->stop(); // "Show me" borrows the board.
            }
            QCOMPARE(fenOf(app.board().scene().position), fenOf(session.game().positionAt(session.viewedPly())));
            if (&session == &app.session()) {
                const std::optional<GameRecord> saved = app.services().games.load(session.record().id);
                QVERIFY(saved);
                QVERIFY(saved->game.moves() == history::keptWhole(session.record()).game.moves());
                QVERIFY(saved->game.outcome() == history::keptWhole(session.record()).game.outcome());
                if (++compared % 25 == 0) {
                    restartAndCompare(app);
                }
            }
        }
        QVERIFY(compared >= 25);
    }
};

ROOKLING_TEST(RandomInputTest)

} // namespace rookling::test

#include "random_input_test.moc"
