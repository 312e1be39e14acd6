#pragma once

#include "computer/player.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <memory>

namespace rookling {

/// For searches and all other long work. Qt 6.4 paints large shapes on the global pool and waits for them, so work that
/// filled that pool would freeze the window.
QThreadPool* workerThreads();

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
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, stop, deliver] {
            watcher->deleteLater();
            if (!*stop) {
                m_stop.reset();
                deliver(watcher->result());
            }
        });
        watcher->setFuture(QtConcurrent::run(m_threads, [work = std::move(work), stop] { return work(*stop); }));
    }

    void cancel()
    {
        if (m_stop) {
            *m_stop = true;
            m_stop.reset();
        }
    }

    bool isRunning() const { return m_stop != nullptr; }

private:
    QThreadPool* m_threads;
    std::shared_ptr<StopFlag> m_stop;
};

} // namespace rookling
