#include "session/background_job.h"

#include <QCoreApplication>
#include <QtCore/qapplicationstatic.h>

namespace rookling {

Q_APPLICATION_STATIC(QThreadPool, workerPool)
Q_APPLICATION_STATIC(QThreadPool, promptPool)

QThreadPool* workerThreads()
{
    return workerPool;
}

QThreadPool* promptThreads()
{
    return promptPool;
}

} // namespace rookling
