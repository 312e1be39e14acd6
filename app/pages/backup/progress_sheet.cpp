#include "pages/backup/progress_sheet.h"

#include <QProgressBar>

namespace rookling {

ProgressSheet::ProgressSheet(QWidget* owner, const QString& title) : Sheet(owner, title)
{
    auto* bar = new QProgressBar;
    bar->setAccessibleName(title);
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    addWidget(bar);
    startGrid(1, {8, 5});
    addChoice(art::named("icons/no"), tr("Stop"));

    connect(&m_watcher, &QFutureWatcherBase::progressRangeChanged, bar, &QProgressBar::setRange);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, bar, &QProgressBar::setValue);
    connect(this, &Sheet::dismissed, &m_watcher, &QFutureWatcherBase::cancel);
}

ProgressSheet::~ProgressSheet()
{
    m_watcher.cancel();
}

} // namespace rookling
