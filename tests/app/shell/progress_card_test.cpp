#include "app/driver.h"
#include "session/background_job.h"
#include "widgets/progress_sheet.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QThread>
#include <QWindow>

namespace rookling::test {

class ProgressCardTest : public QObject {
    Q_OBJECT

    /// Work that goes on until it is stopped.
    static ProgressSheet* startWork(const Driver& app)
    {
        const auto work = [](const ProgressSheet::Report& report) {
            while (report(1, 2)) {
                QThread::msleep(5);
            }
            return true;
        };
        return ProgressSheet::run(&app.window(), "Working", workerThreads(), work, [](bool) {});
    }

private slots:
    void onlyCancelCancels()
    {
        const Driver app;
        auto* sheet = startWork(app);

        QTRY_VERIFY(app.button("Cancel"));
        QCOMPARE(sheet->findChildren<QAbstractButton*>().size(), 1);
        QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, {5, 5});
        app.key(Qt::Key_Escape);
        QGuiApplication::clipboard()->setText("1. e4 e5");
        app.key(Qt::Key_V, Qt::ControlModifier);
        QMimeData game;
        game.setText("1. d4 d5");
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &game, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &game, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(app.window().windowHandle(), &drop);
        QVERIFY(!workerThreads()->waitForDone(50));
        app.press("Cancel");
        QVERIFY(workerThreads()->waitForDone(5000));
    }

    void whatWouldChangeThePageWaitsForTheWork()
    {
        const Driver app;
        auto* sheet = startWork(app);
        bool done = false;
        ProgressSheet::afterWork(&app.window(), [&done] { done = true; });
        QTRY_VERIFY(app.button("Cancel"));
        QVERIFY(!done);
        sheet->finish();
        QTRY_VERIFY(done);
    }
};

ROOKLING_TEST(ProgressCardTest)

} // namespace rookling::test

#include "progress_card_test.moc"
