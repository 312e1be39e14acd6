#pragma once

#include "widgets/button.h"

namespace rookling {

class Narrator;
class Sheet;

/// Says something again. While the voice is off it shows that, and turns it on.
class VoiceButton : public Button {
    Q_OBJECT

public:
    VoiceButton(Narrator& narrator, const std::function<QString()>& words, QWidget* parent = nullptr);
};

/// A tile that turns the voice off, or on again.
void addVoiceChoice(Sheet& sheet, Narrator& narrator);

} // namespace rookling
