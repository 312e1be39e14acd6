#include "widgets/progress_sheet.h"

#include <QKeyEvent>
#include <QProgressBar>

#include <memory>

namespace rookling {

ProgressSheet::ProgressSheet(QWidget* owner, const QString& title, QThreadPool* threads)
    : Sheet(owner, title), m_job(threads)
{
    hide();
    insistOnAnswer();
    setAcceptDrops(true);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(title);
    addWidget(bar);
    Button* cancel = addPill("icons/no", tr("Cancel"));
    connect(this, &Sheet::dismissed, this, &ProgressSheet::finish);
    connect(owner, &QObject::destroyed, this, [this] {
        m_job.cancel();
        QMetaObject::invokeMethod(this, &ProgressSheet::finish, Qt::QueuedConnection);
    });
    m_ticker.callOnTimeout(this, [this, bar, cancel] {
        bar->setValue(*m_percent);
        if (isHidden()) {
            setEnabled(true); // Another sheet may have opened meanwhile.
            open(cancel);
            setNextStep({}); // There is nothing to do but wait.
        }
    });
    m_ticker.start(std::chrono::milliseconds(200));
}

void ProgressSheet::finish()
{
    m_job.cancel();
    m_ticker.stop();
    dismiss();
    deleteLater();
}

void ProgressSheet::afterWork(QWidget* window, const std::function<void()>& action)
{
    if (const auto* sheet = window->findChild<ProgressSheet*>({}, Qt::FindDirectChildrenOnly)) {
        connect(
            sheet, &QObject::destroyed, window, [window, action] { afterWork(window, action); }, Qt::QueuedConnection);
    } else {
        action();
    }
}

/// The window's shortcuts and a dropped file would open something else, and so cancel the work.
bool ProgressSheet::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted(!static_cast<QKeyEvent*>(event)->matches(QKeySequence::Quit));
        return true;
    case QEvent::DragEnter: event->accept(); return true;
    case QEvent::DragMove:
    case QEvent::Drop: event->ignore(); return true;
    default: return Sheet::event(event);
    }
}

void showMessage(QWidget* owner, const QString& title, const QString& words)
{
    auto* sheet = new Sheet(owner, title);
    sheet->addText(words);
    Button* ok = sheet->addPill("icons/yes", ProgressSheet::tr("OK"));
    ok->setAccessibleDescription(words);
    sheet->setIntroduction(title); // The rest is for a grown-up, and may hold a path.
    sheet->open(ok);
}

} // namespace rookling
