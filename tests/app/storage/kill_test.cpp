#include "app/driver.h"
#include "content/variants.h"

#include <QProcess>
#include <QThread>

#include <iostream>

namespace rookling::test {

/// Starts this program again as a child that plays in the real window, and kills it while it saves.
class KillTest : public QObject {
    Q_OBJECT

    static constexpr auto folderVariable = "ROOKLING_KILL_TEST_FOLDER";
    static constexpr int longestLine = 300;

    /// The same long game in parent and child.
    static Game line()
    {
        Random random(1);
        Game game;
        while (game.plyCount() < longestLine) {
            game = randomGame(*findVariant(standardChessId), random, longestLine);
        }
        return game;
    }

    /// Every third move waits for its save and reports it. The others leave theirs on the way.
    [[noreturn]] static void playUntilKilled(const QString& folder)
    {
        const std::shared_ptr<Services> owned = makeServices({folder});
        Services& services = *owned;
        MainWindow window(services);
        window.show();
        window.startGameForTwo(*findVariant(standardChessId));
        const Game game = line();
        for (const Move move : game.moves()) {
            services.session.requestMove(move.from(), move.to());
            if (const std::optional<PieceType> promotion = move.promotion()) {
                services.session.person().choosePromotion(*promotion);
            }
            if (const int ply = services.session.game().plyCount(); ply % 3 == 0) {
                services.folder.flush();
                std::cout << "saved " << services.session.record().id.toStdString() << ' ' << ply << std::endl;
            }
        }
        std::cin.get();
        std::_Exit(0);
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(folderVariable)) {
            playUntilKilled(qEnvironmentVariable(folderVariable));
        }
    }

    void everyRestartFindsTheLastCompletedSave()
    {
        constexpr int rounds = 5;
        Random random(6);
        Driver app;
        for (int round = 0; round < rounds; ++round) {
            QString output;
            app.restart([&] {
                QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
                environment.insert(folderVariable, app.dataPath());
                QProcess child;
                child.setProcessEnvironment(environment);
                child.start(QCoreApplication::applicationFilePath(), {"kill_test"});
                while (!output.contains("saved ") && child.waitForReadyRead()) {
                    output += QString::fromUtf8(child.readAll());
                }
                QThread::usleep(static_cast<unsigned long>(random.below(40'000)));
                child.kill();
                child.waitForFinished();
                output += QString::fromUtf8(child.readAll());
            });
            const QStringList lastSave = output.section("saved ", -1).simplified().split(u' ');
            QCOMPARE(app.session().record().id, lastSave.first());
            const int saved = lastSave.last().toInt();
            QVERIFY(saved >= 3);
            QVERIFY(app.game().plyCount() >= saved);
            QVERIFY(app.game().plyCount() <= saved + 3);
            QVERIFY(app.game().moves() == line().upTo(app.game().plyCount()).moves());
            QVERIFY(app.lacks("damaged"));
            QCOMPARE(app.services().folder.list("games").size(), round + 1);
        }
    }
};

ROOKLING_TEST(KillTest)

} // namespace rookling::test

#include "kill_test.moc"
