#pragma once

#include "pages/grownups/section.h"

namespace rookling {

class Audio;

/// Seating, what the screen shows, and sound.
class ScreenSection : public Section {
    Q_OBJECT

public:
    ScreenSection(Family& family, Audio& audio);

private:
    void addVolume(Audio& audio);
    void addAudioStatus(Audio& audio);
};

} // namespace rookling
