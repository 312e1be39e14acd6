#include "session/background_job.h"

#include <QCoreApplication>
#include <QtCore/qapplicationstatic.h>

namespace rookling {

Q_APPLICATION_STATIC(QThreadPool, workerPool)
Q_APPLICATION_STATIC(QThreadPool, promptPool)
Q_APPLICATION_STATIC(QThreadPool, patientPool)

QThreadPool* workerThreads()
{
    return workerPool;
}

QThreadPool* promptThreads()
{
    return promptPool;
}

QThreadPool* patientThread()
{
    patientPool->setMaxThreadCount(1);
    return patientPool;
}

} // namespace rookling
