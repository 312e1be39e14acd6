#include "session/background_job.h"

#include <QCoreApplication>
#include <QtCore/qapplicationstatic.h>

namespace rookling {

Q_APPLICATION_STATIC(QThreadPool, workerPool)

QThreadPool* workerThreads()
{
    return workerPool;
}

} // namespace rookling
