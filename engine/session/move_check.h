#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace rookling {

class BackgroundJob;

/// Judges a move that has just been dropped, off the GUI thread. The piece waits where it fell meanwhile.
class MoveCheck : public QObject {
    Q_OBJECT

public:
    /// What follows from the judgement. It runs on this object's thread.
    using Sequel = std::function<void()>;

    MoveCheck();
    ~MoveCheck() override;
    Q_DISABLE_COPY_MOVE(MoveCheck)

    /// `judge` must own all that it reads.
    void start(const std::function<Sequel()>& judge);
    /// For when more input comes, which must find the move dealt with.
    void finish();
    void cancel();
    bool isRunning() const;

signals:
    /// The end is told after the sequel has run.
    void runningChanged(bool running);

private:
    std::unique_ptr<BackgroundJob> m_job;
};

} // namespace rookling
