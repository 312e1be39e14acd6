// Times drags and drops in the real window, and weighs it after many games. benchmarks/speed.py runs this.

#include "board/board_view.h"
#include "content/variants.h"
#include "family/family.h"
#include "notation/coordinates.h"
#include "pages/celebration/celebration_page.h"
#include "pages/destination.h"
#include "pages/services.h"
#include "rules/random.h"
#include "session/background_job.h"
#include "session/game_session.h"
#include "shell/main_window.h"
#include "shell/make_services.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTimer>

#include <QAbstractButton>
#include <QSemaphore>
#include <iostream>
#include <map>

namespace rookling {
namespace {

using Times = std::vector<double>;

void letTimePass(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Milliseconds until `action` is done and what it changed is painted.
double timeOf(const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

QJsonObject summary(Times times)
{
    std::sort(times.begin(), times.end());
    return {{"median", times[times.size() / 2]}, {"p99", times[times.size() * 99 / 100]}, {"worst", times.back()}};
}

double residentKiB()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmRSS:", 1).section("kB", 0, 0).toDouble();
}

/// The whole app, with every kind of help but the voice.
class Sitting {
public:
    explicit Sitting(QSize size)
    {
        for (const char* id : {"first", "second"}) {
            m_services.family.changePlayer(id, [](Player& player) {
                player.help = firstStepsHelp;
                player.readAloud = false;
            });
        }
        m_window.resize(size);
        m_window.show();
        newGame();
        letTimePass(300);
    }

    void newGame() { m_window.startGameForTwo(*findVariant(standardChessId)); }
    const Game& game() const { return m_services.session.game(); }
    BoardView& board() const { return *m_window.findChild<BoardView*>(); }
    MainWindow& window() { return m_window; }
    void visit(const Destination& destination) { emit m_window.findChild<Page*>()->visit(destination); }
    const GameRecord& record() const { return m_services.session.record(); }
    DataFolder& folder() { return m_services.folder; }
    QPointF pointOf(Square square) const { return board().boardGeometry().rectOf(square).center(); }

    void mouse(QEvent::Type type, QPointF point) const
    {
        QMouseEvent event(type, point, board().mapToGlobal(point),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(&board(), &event);
    }

    /// Drags a move, and returns the time from the drop until what came of it is painted.
    double play(Move move)
    {
        mouse(QEvent::MouseButtonPress, pointOf(move.from()));
        mouse(QEvent::MouseMove, pointOf(move.to()));
        QCoreApplication::processEvents();
        const double time = timeOf([&] {
            mouse(QEvent::MouseButtonRelease, pointOf(move.to()));
            while (m_services.session.person().check().isRunning()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        });
        m_services.session.person().confirmMove(); // Where the coach asked first.
        return time;
    }

    void tap(Move move)
    {
        board().activate(move.from());
        board().activate(move.to());
        m_services.session.person().confirmMove();
    }

    void giveUp() { m_services.session.resign(Color::White); }

private:
    QTemporaryDir m_folder;
    std::shared_ptr<Services> m_owned = makeServices({m_folder.path(), {"en"}});
    Services& m_services = *m_owned;
    MainWindow m_window{m_services};
};

QJsonObject measureDrag()
{
    const Sitting app({3840, 2160});
    const QPointF from = app.pointOf(Square::B1);
    const QPointF across = app.pointOf(Square::G8) - from;
    app.mouse(QEvent::MouseButtonPress, from);
    Times frames;
    Times repaints;
    constexpr int steps = 200;
    for (int step = 1; step <= steps; ++step) {
        frames.push_back(timeOf([&] { app.mouse(QEvent::MouseMove, from + across * step / steps); }));
        letTimePass(8);
    }
    for (int step = 1; step <= steps; ++step) {
        repaints.push_back(timeOf([&] { app.board().update(); }));
        letTimePass(8);
    }
    return {{"frame", summary(frames)}, {"repaint", summary(repaints)}};
}

/// Steps every animation that is running through its frames, 60 to a second, and times each with its painting.
void timeFrames(const QWidget& window, Times& frames)
{
    QList<QPointer<QAbstractAnimation>> running;
    int longest = 0;
    for (QAbstractAnimation* each : window.findChildren<QAbstractAnimation*>()) {
        if (each->state() == QAbstractAnimation::Running) {
            running << each;
            longest = std::max(longest, each->duration());
        }
    }
    for (int time = 16; time < longest + 16; time += 16) {
        frames.push_back(timeOf([&] {
            for (QAbstractAnimation* each : std::as_const(running)) {
                if (each != nullptr) {
                    each->setCurrentTime(time);
                }
            }
        }));
    }
    letTimePass(1);
}

/// At the picture table: moves that are tapped, with all their captures and trembling, and then each act of a first
/// checkmate.
QJsonObject measureAnimations()
{
    Sitting app({1920, 1080});
    Random random(3);
    Times moves;
    for (int count = 0; count < 150; ++count) {
        if (app.game().isOver()) {
            app.newGame();
            letTimePass(300);
        }
        app.tap(random.pick(app.game().legalMoves()));
        QCoreApplication::processEvents();
        timeFrames(app.window(), moves);
    }
    GameRecord won = app.record();
    won.game = Game();
    playUci(won.game, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
    app.visit(to::Celebration{won, true});
    Times scene;
    for (int act = 0; act < 2; ++act) {
        letTimePass(100);
        qobject_cast<QAbstractButton*>(app.window().findChild<CelebrationPage*>()->nextStep().widget)->click();
        QCoreApplication::processEvents();
        timeFrames(app.window(), scene);
    }
    return {{"moves", summary(moves)}, {"celebration", summary(scene)}};
}

QJsonObject measureDrops(std::size_t count, int millisecondsOfThought, bool stalledDisk)
{
    Sitting app({1920, 1080});
    QSemaphore disk;
    const QSemaphoreReleaser releaser(disk);
    if (stalledDisk) {
        app.folder().diskThread()->start([&disk] { disk.acquire(); });
    }
    Random random(1);
    Times times;
    while (times.size() < count) {
        if (app.game().isOver() || app.game().plyCount() == 100) {
            app.newGame();
            letTimePass(300);
        }
        times.push_back(app.play(random.pick(app.game().legalMoves())));
        letTimePass(millisecondsOfThought);
    }
    return summary(times);
}

QJsonObject measureMemory()
{
    Sitting app({1100, 760});
    Random random(2);
    QJsonObject sizes;
    for (int number = 1; number <= 200; ++number) {
        while (app.game().plyCount() < 60 && !app.game().isOver()) {
            app.play(random.pick(app.game().legalMoves()));
        }
        app.giveUp();
        letTimePass(1);
        if (number == 20 || number == 200) {
            letTimePass(500);
            patientThread()->waitForDone(); // These games end faster than they are reviewed.
            letTimePass(2000);
            sizes[QString::number(number)] = residentKiB();
        }
        app.newGame();
    }
    return sizes;
}

} // namespace
} // namespace rookling

int main(int argc, char* argv[])
{
    using namespace rookling;
    const QApplication application(argc, argv);
    theme::install();
    const QString what = QApplication::arguments().value(1);
    if (what == u"animations") {
        std::cout << QJsonDocument(measureAnimations()).toJson().toStdString();
        return 0;
    }
    if (what == u"drops") {
        std::cout << QJsonDocument(measureDrops(100, 250, false)).toJson().toStdString();
        return 0;
    }
    const QJsonObject result = what == u"memory" ? measureMemory()
                                                 : QJsonObject{{"drag", measureDrag()},
                                                               {"drop", measureDrops(300, 250, false)},
                                                               {"hasty", measureDrops(300, 30, false)},
                                                               {"stalled", measureDrops(100, 250, true)}};
    std::cout << QJsonDocument(result).toJson().toStdString();
}
