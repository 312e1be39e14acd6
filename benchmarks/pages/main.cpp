// Times the opening of each page for a family that has played a great deal, the frames of stories and the map, and the
// study board. benchmarks/speed.py runs this.

#include "content/catalogue.h"
#include "content/tale.h"
#include "content/variants.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "games/new_game.h"
#include "games/saved_games.h"
#include "pages/games/saved_games_model.h"
#include "pages/grownups/week_section.h"
#include "pages/page.h"
#include "pages/services.h"
#include "pages/shared/journey_way.h"
#include "pages/shared/limit_guard.h"
#include "pages/study/study_page.h"
#include "pages/tale/scene_view.h"
#include "rules/random.h"
#include "shell/main_window.h"
#include "shell/make_services.h"
#include "shell/navigator.h"
#include "shell/sticker_news.h"
#include "widgets/card.h"
#include "widgets/guide.h"
#include "widgets/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QButtonGroup>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QKeyEvent>
#include <QPixmapCache>
#include <QTimer>

#include <iostream>

namespace rookling {
namespace {

using Times = std::vector<double>;

double millisecondsOf(const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void letTimePass(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Notes how long each frame takes to paint and to hand to the screen.
class TimingApplication : public QApplication {
public:
    using QApplication::QApplication;

    Times frames;
    double longestEvent = 0;

    bool notify(QObject* receiver, QEvent* event) override
    {
        bool handled = false;
        const bool isFrame = event->type() == QEvent::UpdateRequest;
        const double time = millisecondsOf([&] { handled = QApplication::notify(receiver, event); });
        longestEvent = std::max(longestEvent, time);
        if (isFrame) {
            frames.push_back(time);
        }
        return handled;
    }
};

void playALot(const QString& path, int games)
{
    const std::shared_ptr<Services> owned = makeServices({path, {"en"}});
    Services& services = *owned;
    Family& family = services.family;
    family.load();
    family.settleIn();
    const QString id = family.activePlayer().id;
    const Variant& standard = *findVariant(standardChessId);
    Random random(1);
    ResultsLog results;
    for (int number = 0; number < games; ++number) {
        GameRecord record = newGame(
            family, standard, number % 2 == 0 ? seatsForTwo(family) : seatsAgainst(family, 1 + number % 8, standard),
            static_cast<std::uint32_t>(number));
        while (record.game.plyCount() < 80 && !record.game.isOver()) {
            record.game.play(random.pick(record.game.legalMoves()));
        }
        record.game.conclude({Ending::Resignation, number % 3 == 0 ? Color::White : Color::Black});
        services.games.save(record);
        results.set(GameResult::of(record, record.seats[Color::White].playerId == id ? Color::White : Color::Black));
    }
    family.changePlayer(id, [&results](Player& player) {
        player.results = results;
        player.album.gamesSearched = true;
    });
    family.changeProgress(id, [](Progress& progress) {
        for (const Chapter& set : puzzleSets()) {
            for (const Exercise& puzzle : set.exercises) {
                if (progress.records().size() < 2000) {
                    progress.noteFinished(puzzle.id, 3, progress.turn() % 9 == 0);
                }
            }
        }
    });
    family.changeSettings([](Settings& settings) { settings.link.allowed = true; });
}

class Sitting {
public:
    explicit Sitting(const QString& path) : owned(makeServices({path, {"en"}}))
    {
        services.limits.setAnyoneHere(true);
        window.resize(1920, 1080);
        window.show();
        letTimePass(300);
    }

    Navigator& navigator() const { return *window.findChild<Navigator*>(); }

    std::shared_ptr<Services> owned;
    Services& services = *owned;
    MainWindow window{services};
};

/// From opening My games until all of one player's are listed, and then from each change of the filter.
QJsonObject measureFilter(const QString& path)
{
    Sitting app(path);
    SavedGamesModel* games = nullptr;
    const auto timeOf = [&games](const std::function<void()>& action) {
        return millisecondsOf([&] {
            action();
            while (games->isSearching() || !games->cardAt(0)) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QCoreApplication::sendPostedEvents();
        });
    };
    const double opening = timeOf([&] {
        app.navigator().visit(to::MyGames{});
        games = app.navigator().page()->findChild<SavedGamesModel*>();
    });
    return {{"opening", opening},
            {"player", timeOf([&] { games->setFilter({app.services.family.players().last().id}); })},
            {"name", timeOf([&] { games->setFilter({.name = "o"}); })}};
}

/// Each page is opened once, with no picture drawn before. That is the slowest that it gets.
QJsonObject measureOpenings(const QString& path)
{
    Sitting app(path);
    QJsonObject times;
    const auto open = [&](const QString& name, const std::function<void()>& action) {
        QPixmapCache::clear();
        times[name] = millisecondsOf([&] {
            action();
            QCoreApplication::sendPostedEvents();
            // My games is there when its first card is.
            for (const auto* games = app.navigator().page()->findChild<SavedGamesModel*>();
                 games != nullptr && !games->cardAt(0);) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QCoreApplication::sendPostedEvents();
        });
        letTimePass(100);
    };
    const auto visit = [&](const QString& name, const Destination& destination) {
        open(name, [&] { app.navigator().visit(destination); });
    };
    const Family& family = app.services.family;
    const Variant& standard = *findVariant(standardChessId);
    const Chapter& lesson = lessonStops().front();
    GameRecord played = newGame(family, standard, seatsForTwo(family), 1);
    for (Random random(3); played.game.plyCount() < 80 && !played.game.isOver();) {
        played.game.play(random.pick(played.game.legalMoves()));
    }

    visit("the map", to::Journey{});
    visit("the journey's next step", goOnWithJourney(app.services));
    visit("a demonstration", to::Lesson{lesson, to::Lesson::Part::Demonstration, lesson.exercises.front().id});
    visit("an exercise", to::Lesson{lesson, to::Lesson::Part::Exercise, lesson.exercises.front().id});
    visit("Puzzles", to::Puzzles{});
    visit("a puzzle", to::Lesson{puzzleSets().back(), to::Lesson::Part::Exercise, puzzleSets().back().exercises[0].id});
    visit("Homework", to::Homework{});
    visit("Little games", to::LittleGames{});
    visit("the opponents", to::Opponents{standard});
    visit("Invite or Join", to::Link{standard});
    visit("a new game", to::Board{newGame(family, standard, seatsForTwo(family), 1)});
    visit("a long game", to::Board{played});
    visit("My games", to::MyGames{});
    visit("the study board", to::Study{played});
    app.navigator().visit(to::Home{}); // Left open, the study board would go on reviewing under the other pages.
    letTimePass(100);
    visit("the editor", to::Editor{});
    visit("the rule book", to::RuleBook{});
    visit("a page of the rule book", to::RuleBook{Topic::Knight});
    visit("her castle", to::MyCastle{family.activePlayer().id});
    visit("the welcome", to::Welcome{});
    visit("Home", to::Home{});
    open("Grown-ups", [&] { app.navigator().rebuild(); });
    const auto* card = app.navigator().page()->findChild<WeekSection*>()->findChild<Card*>();
    open("Grown-ups: a child", [card] { card->findChild<Button*>()->click(); });
    for (QAbstractButton* tab :
         app.navigator().page()->findChild<QButtonGroup*>({}, Qt::FindDirectChildrenOnly)->buttons()) {
        open("Grown-ups: " + tab->accessibleName(), [tab] { tab->click(); });
    }
    return times;
}

/// Opening Home, and the longest that the window is busy after it until all her stickers have been found and shown.
QJsonObject measureStickers(TimingApplication& application, const QString& path)
{
    Sitting app(path);
    Family& family = app.services.family;
    family.changePlayer(family.activePlayer().id, [](Player& player) { player.album.earned.clear(); });
    application.longestEvent = 0;
    const double opening = millisecondsOf([&app] {
        app.navigator().visit(to::Home{});
        QCoreApplication::sendPostedEvents();
    });
    while (!app.window.findChild<StickerNews*>()->isVisible()) {
        letTimePass(50);
    }
    letTimePass(50);
    return {{"Home with new stickers", opening + application.longestEvent}};
}

QJsonObject summary(Times times)
{
    std::ranges::sort(times);
    return {{"frames", static_cast<qint64>(times.size())},
            {"median", times.at(times.size() / 2)},
            {"p99", times.at(times.size() * 99 / 100)},
            {"worst", times.back()}};
}

/// The frames after a page's first, which measureOpenings() has, until `isOver`.
void watch(TimingApplication& application, Times& times, const std::function<bool()>& isOver)
{
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();
    application.frames.clear();
    do {
        letTimePass(50);
    } while (!isOver());
    times.insert(times.end(), application.frames.begin(), application.frames.end());
}

QJsonObject measureFrames(TimingApplication& application, const QString& path)
{
    Sitting app(path);
    Times story;
    for (std::size_t part = 0; part < taleParts().size(); part += 3) {
        app.navigator().visit(to::Home{});
        app.navigator().visit(to::Story{taleParts()[part].id});
        while (auto* scene = app.navigator().page()->findChild<SceneView*>()) {
            watch(application, story, [scene] { return !scene->isMoving(); });
            emit scene->cueDone();
        }
    }

    // On the map the hand moves, and the pointer lights each stop.
    Times map;
    app.navigator().visit(to::Home{});
    app.navigator().visit(to::Journey{});
    app.services.pace.handWait = std::chrono::milliseconds(100);
    emit app.navigator().page()->nextStepChanged();
    const QDeadlineTimer handHasGone(std::chrono::seconds(5));
    watch(application, map, [&handHasGone] { return handHasGone.hasExpired(); });
    for (QAbstractButton* button : app.navigator().page()->findChildren<QAbstractButton*>()) {
        if (button->isVisible()) {
            watch(application, map, [button, lit = false]() mutable {
                button->update();
                return std::exchange(lit, true);
            });
        }
    }
    return {{"story", summary(story)}, {"map", summary(map)}};
}

/// Steps through 300 random moves from the moment that the page opens, so the review is still running at first.
QJsonObject measureStudy(const QString& path)
{
    Sitting app(path);
    GameRecord record{.variantId = standardChessId};
    for (Random random(5); record.game.plyCount() < 600;) {
        record.game.isOver() ? void(record.game = record.game.upTo(record.game.plyCount() - 40))
                             : void(record.game.play(random.pick(record.game.legalMoves())));
    }
    app.navigator().visit(to::Study{.record = record, .isSaved = false});
    auto* page = qobject_cast<StudyPage*>(app.navigator().page());
    Times steps;
    Times evaluations;
    while (page->session().nextMove()) {
        QKeyEvent right(QEvent::KeyPress, Qt::Key_Right, {});
        steps.push_back(millisecondsOf([&] {
            QCoreApplication::sendEvent(page, &right);
            QCoreApplication::sendPostedEvents();
        }));
        evaluations.push_back(steps.back() + millisecondsOf([page] {
                                  while (!page->coach().analyst().assessment()) {
                                      QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                                  }
                              }));
        letTimePass(30);
    }
    return {{"step", summary(steps)}, {"evaluation", summary(evaluations)}};
}

} // namespace
} // namespace rookling

// NOLINTNEXTLINE(bugprone-exception-escape): only a run without a single frame throws.
int main(int argc, char* argv[])
{
    using namespace rookling;
    TimingApplication application(argc, argv);
    theme::install();
    const QStringList arguments = QApplication::arguments();
    const QString what = arguments.value(1);
    const QString folder = arguments.value(2);
    if (arguments.size() < 3 || !QStringList{"fill", "open", "stickers", "filter", "frames", "study"}.contains(what)) {
        std::cerr << "Usage: rookling-page-times fill FOLDER GAMES, or open|stickers|filter|frames|study FOLDER\n";
        return 1;
    }
    // Filling is a run of its own, since it reads the puzzles that opening must pay for.
    if (what == u"fill") {
        playALot(folder, arguments.value(3).toInt());
    } else {
        const QJsonObject result = what == u"open"       ? measureOpenings(folder)
                                   : what == u"stickers" ? measureStickers(application, folder)
                                   : what == u"filter"   ? measureFilter(folder)
                                   : what == u"study"    ? measureStudy(folder)
                                                         : measureFrames(application, folder);
        std::cout << QJsonDocument(result).toJson().toStdString();
    }
}
