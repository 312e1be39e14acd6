#pragma once

#include <QRandomGenerator>

#include <chrono>

namespace rookling {

/// How long the app waits, and where its chance comes from. There is one, and tests set it.
struct Pace {
    /// The least time that a computer friend's reply takes.
    std::chrono::milliseconds friendsReply{700};
    /// Before the other side moves in a lesson. A mistaken move stays on the board four times as long. With zero, both
    /// happen at once.
    std::chrono::milliseconds lessonReply{700};
    std::chrono::milliseconds demonstrationStep{1400};
    /// From a first win at the picture table to its celebration.
    std::chrono::milliseconds beforeCelebration{1600};
    /// How long a child is left to find the next step before the hand shows it.
    std::chrono::milliseconds handWait{5000};
    /// Between pings to another computer, of which three may go missing.
    std::chrono::milliseconds linkBeat{2000};
    QRandomGenerator chance{QRandomGenerator::system()->generate()};
};

} // namespace rookling
