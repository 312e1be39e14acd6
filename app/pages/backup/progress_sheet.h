#pragma once

#include "storage/backup.h"
#include "style/sheet.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace rookling {

/// Covers the window while a long job runs on another thread, and shows how far it has come. Dismissing it stops
/// the job.
class ProgressSheet : public Sheet {
    Q_OBJECT

public:
    ProgressSheet(QWidget* owner, const QString& title);
    ~ProgressSheet() override;
    Q_DISABLE_COPY_MOVE(ProgressSheet)

    /// `work` takes a ReportProgress and must own all that it reads. Unless it is stopped, the sheet closes and
    /// `deliver` gets its result.
    template <typename Work, typename Deliver> void run(Work work, Deliver deliver)
    {
        using Value = std::invoke_result_t<Work, const ReportProgress&>;
        const QFuture<Value> future = QtConcurrent::run([work = std::move(work)](QPromise<Value>& promise) {
            promise.addResult(work([&promise](qsizetype done, qsizetype total) {
                promise.setProgressRange(0, static_cast<int>(total));
                promise.setProgressValue(static_cast<int>(done));
                return !promise.isCanceled();
            }));
        });
        connect(&m_watcher, &QFutureWatcherBase::finished, this, [this, future, deliver = std::move(deliver)] {
            if (!isHidden()) {
                const Value value = future.result();
                dismiss();
                deliver(value);
            }
        });
        m_watcher.setFuture(QFuture<void>(future));
        open();
    }

private:
    QFutureWatcher<void> m_watcher;
};

} // namespace rookling
