// Exports, backs up and restores many games through the window, each in a process of its own, and prints the peak
// memory and the time of each as JSON. Usage: rookling-archive-memory [GAMES]. Linux only, as it reads /proc.

#include "content/variants.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "games/game_formats.h"
#include "games/new_game.h"
#include "pages/services.h"
#include "rules/random.h"
#include "session/pace.h"
#include "shell/main_window.h"
#include "shell/make_services.h"
#include "widgets/gate.h"
#include "widgets/progress_sheet.h"
#include "widgets/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <iostream>

namespace rookling {
namespace {

using namespace std::chrono_literals;

void require(bool holds, const char* failure)
{
    if (!holds) {
        qFatal("%s", failure);
    }
}

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    require(file.open(QIODevice::ReadOnly), "A file is missing.");
    return file.readAll();
}

/// Games of 40 to 120 plies. Half are against a computer friend, and a quarter have clocks.
void makeGames(const QString& dataPath, int count)
{
    const std::shared_ptr<Services> owned = makeServices({dataPath, {"en"}});
    Services& services = *owned;
    services.family.load();
    services.family.settleIn();
    QDir().mkpath(dataPath + "/games");
    Random random(1);
    for (int number = 0; number < count; ++number) {
        GameRecord record = newGame(services.family, *findVariant(standardChessId), seatsForTwo(services.family),
                                    services.pace.chance.generate());
        record.started = record.started.addSecs(qint64{600} * (number - count));
        record.id = newGameId(record.started);
        while (record.game.plyCount() < 40 + number % 81 && !record.game.isOver()) {
            record.game.play(random.pick(record.game.legalMoves()));
        }
        if (number % 2 == 0) {
            record.seats[Color::Black] = Seat::ofFriend(1 + number % 8);
        } else if (number % 4 == 1) {
            record.clock = ClockRecord{{{10min, 10min}}, {}};
            for (int ply = 0; ply <= record.game.plyCount(); ++ply) {
                record.clock->atPly.push_back(record.clock->remaining);
                record.clock->remaining[record.game.positionAt(ply).sideToMove()] -= 1ms * random.below(5000);
            }
        }
        // Not through the data folder, which would wait for the disk after each.
        QFile file(dataPath + "/games/" + record.id + ".json");
        require(file.open(QIODevice::WriteOnly) && file.write(StoredFile::encode(gameToJson(record))) > 0,
                "A game cannot be saved.");
    }
}

/// The real window, worked as a grown-up would.
class GrownUp {
public:
    explicit GrownUp(const QString& dataPath) : m_owned(makeServices({dataPath, {"en"}}))
    {
        m_window.resize(1180, 780);
        m_window.show();
        press("Fox"); // Who is here?
        m_watch.callOnTimeout([this] { m_longestPause = std::max(m_longestPause, m_sinceTick.restart()); });
    }

    void exportAll(const QString& file)
    {
        press("My games");
        press("Export all");
        passGate();
        choose(file);
        waitFor<Sheet>("Saved!");
    }

    void backUp(const QString& file)
    {
        openBackups();
        press("Save a backup");
        choose(file);
        waitFor<Sheet>("The backup is saved");
    }

    void restore(const QString& file)
    {
        openBackups();
        press("Choose a backup");
        choose(file);
        press("Yes, restore");
        waitFor<Sheet>("Everything is restored");
    }

    QJsonObject figures() const
    {
        const QByteArray status = bytesOf("/proc/self/status");
        const double kibibytes = status.mid(status.indexOf("VmHWM:")).simplified().split(' ').at(1).toDouble();
        return {{"peak_mib", std::round(kibibytes / 102.4) / 10},
                {"seconds", static_cast<double>(m_sinceChoice.elapsed()) / 1000},
                {"longest_pause_ms", m_longestPause}};
    }

private:
    template <typename Widget> Widget* waitFor(const QString& name = {})
    {
        for (QDeadlineTimer deadline(30s); !deadline.hasExpired();) {
            for (Widget* widget : m_window.findChildren<Widget*>()) {
                if (widget->isVisible() && widget->isEnabled() &&
                    (name.isEmpty() || widget->accessibleName() == name)) {
                    return widget;
                }
            }
            QEventLoop loop;
            QTimer pause;
            QObject::connect(&pause, &QTimer::timeout, &loop, &QEventLoop::quit);
            pause.start(10ms);
            loop.exec();
            if (m_window.findChild<ProgressSheet*>() != nullptr) {
                deadline.setRemainingTime(30s); // Work takes as long as it takes.
            }
        }
        qFatal("Nothing called \"%s\" appeared.", qPrintable(name));
    }

    void press(const QString& name) { waitFor<QAbstractButton>(name)->click(); }

    void passGate()
    {
        auto* gate = waitFor<GateSheet>();
        gate->dismiss();
        emit gate->passed();
    }

    void openBackups()
    {
        press("Grown-ups");
        passGate();
        press("Data");
    }

    /// Time counts from here.
    void choose(const QString& file)
    {
        auto* dialog = waitFor<QFileDialog>();
        emit dialog->fileSelected(file);
        dialog->close();
        m_sinceChoice.start();
        m_sinceTick.start();
        m_watch.start(5ms);
    }

    std::shared_ptr<Services> m_owned;
    Services& m_services = *m_owned;
    MainWindow m_window{m_services};
    QTimer m_watch;
    QElapsedTimer m_sinceChoice;
    QElapsedTimer m_sinceTick;
    /// How long the window's thread went without answering, in milliseconds.
    qint64 m_longestPause = 0;
};

QJsonObject doJob(const QString& job, const QString& dataPath, const QString& file)
{
    GrownUp grownUp(dataPath);
    if (job == "export") {
        grownUp.exportAll(file);
    } else if (job == "backup") {
        grownUp.backUp(file);
    } else {
        grownUp.restore(file);
    }
    return grownUp.figures();
}

QJsonObject measureJob(const QString& job, const QString& dataPath, const QString& file)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QApplication::applicationFilePath(), {job, dataPath, file});
    require(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit, "A job failed.");
    QJsonObject figures = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    figures["file_mib"] = std::round(static_cast<double>(QFileInfo(file).size()) / 104857.6) / 10;
    return figures;
}

QJsonObject measureAll(int count)
{
    const QTemporaryDir folder;
    const QDir data(folder.filePath("data"));
    const QString pgn = folder.filePath("games.pgn");
    const QString backup = folder.filePath("family.rookling-backup");
    makeGames(data.path(), count);
    const QStringList names = storedFileNames(data, "games");
    require(names.size() == count, "Games are missing from the start.");

    QJsonObject figures{{"games", count}};
    figures["export"] = measureJob("export", data.path(), pgn);
    require(bytesOf(pgn).count("[RooklingId ") == count, "The export lacks games.");
    figures["backup"] = measureJob("backup", data.path(), backup);
    // Over as many games, which is the hardest case, as those are backed up first.
    figures["restore"] = measureJob("restore", data.path(), backup);
    const QString kept = data.filePath(data.entryList({"before-restore-*"}).value(0, "missing"));
    require(storedFileNames(data, "games").size() == count, "The restore lacks games.");
    for (const QString& name : names) {
        require(bytesOf(data.filePath("games/" + name)) == bytesOf(kept + "/games/" + name), "A game has changed.");
    }
    return figures;
}

} // namespace
} // namespace rookling

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("ROOKLING_LINK_LOOPBACK", "1");
    const QApplication application(argc, argv);
    rookling::theme::install();
    const QStringList words = QApplication::arguments().mid(1);
    const QJsonObject figures = words.size() == 3 ? rookling::doJob(words[0], words[1], words[2])
                                                  : rookling::measureAll(words.value(0, "50000").toInt());
    std::cout << QJsonDocument(figures).toJson().toStdString();
}
