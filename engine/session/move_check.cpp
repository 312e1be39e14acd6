#include "session/move_check.h"

#include "session/background_job.h"

namespace rookling {

MoveCheck::MoveCheck() : m_job(std::make_unique<BackgroundJob>(promptThreads())) {}

MoveCheck::~MoveCheck() = default;

void MoveCheck::start(const std::function<Sequel()>& judge)
{
    m_job->start([judge](const StopFlag&) { return judge(); },
                 [this](const Sequel& sequel) {
                     sequel();
                     emit runningChanged(isRunning());
                 });
    emit runningChanged(true);
}

void MoveCheck::finish()
{
    m_job->finish();
}

void MoveCheck::cancel()
{
    if (isRunning()) {
        m_job->cancel();
        emit runningChanged(false);
    }
}

bool MoveCheck::isRunning() const
{
    return m_job->isRunning();
}

} // namespace rookling
