#pragma once

#include "pages/shared/section.h"

namespace rookling {

class Narrator;
class Speaker;

/// Seating, what the screen shows, and sound.
class ScreenSection : public Section {
    Q_OBJECT

public:
    ScreenSection(Family& family, Narrator& narrator, Speaker& speaker);

private:
    void addScreenReader(Narrator& narrator);
    void addVolume(Narrator& narrator);
    void addVoice(Narrator& narrator, Speaker& speaker);
    void addAudioStatus(Speaker& speaker);
};

} // namespace rookling
