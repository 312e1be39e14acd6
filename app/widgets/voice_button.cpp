#include "widgets/voice_button.h"

#include "voice/narrator.h"
#include "widgets/sheet.h"

namespace rookling {

VoiceButton::VoiceButton(Narrator& narrator, const std::function<QString()>& words, QWidget* parent)
    : Button(Shape::Round, QString(), {}, parent)
{
    const auto showVoice = [this, &narrator] {
        const bool on = narrator.isVoiceOn();
        setPicture(art::named(on ? "icons/speaker" : "icons/speaker-off"));
        setWord(on ? tr("Read aloud") : tr("Turn the voice on"));
        setTint(on ? theme::mintTint : theme::roseTint);
    };
    showVoice();
    connect(&narrator, &Narrator::voiceSwitched, this, showVoice);
    connect(this, &Button::clicked, this, [&narrator, words] {
        if (!narrator.isVoiceOn()) {
            narrator.setVoiceOn(true);
        }
        narrator.repeat(words());
    });
}

void addVoiceChoice(Sheet& sheet, Narrator& narrator)
{
    const bool on = narrator.isVoiceOn();
    sheet.addChoice(
        art::scene(1.6, {{"art/coach", {-0.35, 0}}, {on ? "icons/speaker-off" : "icons/speaker", {0.42, 0}, 0.7}}),
        on ? VoiceButton::tr("Voice off") : VoiceButton::tr("Voice on"), [&narrator, on] { narrator.setVoiceOn(!on); });
}

} // namespace rookling
