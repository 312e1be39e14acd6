#pragma once

#include "computer/player.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <functional>
#include <memory>

namespace rookling {

/// For searches and all other long work. Qt 6.4 paints large shapes on the global pool and waits for them, so work that
/// filled that pool would freeze the window.
QThreadPool* workerThreads();
/// For the short work that a person waits for, which must not queue behind the long.
QThreadPool* promptThreads();
/// For long work that nobody waits for. It is done one piece at a time, and nothing else queues behind it.
QThreadPool* patientThread();

/// Runs one piece of work at a time off the GUI thread. After cancel(), its result is never delivered.
class BackgroundJob : public QObject {
public:
    explicit BackgroundJob(QThreadPool* threads = workerThreads()) : m_threads(threads) {}
    ~BackgroundJob() override { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// `work` takes a StopFlag and must own all that it reads. `deliver` gets its result on this object's thread.
    template <typename Work, typename Deliver> void start(Work work, Deliver deliver)
    {
        cancel();
        const auto stop = std::make_shared<StopFlag>(false);
        m_stop = stop;
        auto* watcher = new QFutureWatcher<std::invoke_result_t<Work, const StopFlag&>>(this);
        m_deliver = [watcher, deliver] { deliver(watcher->result()); };
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, stop] {
            watcher->deleteLater();
            if (stop == m_stop) {
                finish();
            }
        });
        watcher->setFuture(QtConcurrent::run(m_threads, [work = std::move(work), stop] { return work(*stop); }));
    }

    /// Waits for the work, if there is any, and delivers its result now.
    void finish()
    {
        if (std::exchange(m_stop, nullptr)) {
            std::exchange(m_deliver, {})();
        }
    }

    void cancel()
    {
        if (m_stop) {
            *std::exchange(m_stop, nullptr) = true;
            m_deliver = {};
        }
    }

    bool isRunning() const { return m_stop != nullptr; }

private:
    QThreadPool* m_threads;
    std::shared_ptr<StopFlag> m_stop;
    std::function<void()> m_deliver;
};

} // namespace rookling
