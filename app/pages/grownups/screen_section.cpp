#include "pages/grownups/screen_section.h"

#include "pages/shared/switch_row.h"
#include "voice/narrator.h"
#include "widgets/label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>

namespace rookling {

ScreenSection::ScreenSection(Family& family, Narrator& narrator, Speaker& speaker) : Section(family)
{
    connect(&family, &Family::screenChanged, this, &Section::edited); // A key switches full screen too.
    addScreenReader(narrator);
    addCard(tr("Screen"));
    addOptions(
        tr("Seating"),
        tr("Two players can sit side by side, have the board turn after each move, or face each other across a flat screen."),
        {tr("Side by side"), tr("Flip each move"), tr("Face to face")}, setting(&Settings::seating));
    addSwitch(tr("Coordinates"), tr("Letters and numbers stand around the board."), setting(&Settings::coordinates));
    addSwitch(tr("Motion"), tr("Pieces glide, and stars fall after a win."), setting(&Settings::motion));
    addSwitch(tr("Larger text"), tr("Words and buttons are a fifth larger."), setting(&Settings::largerText));
    addSwitch(tr("Full screen"), tr("Rookling fills the whole screen."), setting(&Settings::fullScreen));

    addCard(tr("Sound and voice"));
    addSwitch(tr("Mute sounds"), tr("Moves, captures and wins make no sound, but the coach can still read aloud."),
              setting(&Settings::muted));
    addVolume(narrator);
    addVoice(narrator, speaker);
    addAudioStatus(speaker);
}

/// It comes before the other cards, for a grown-up who has come to find out why the coach says nothing.
void ScreenSection::addScreenReader(Narrator& narrator)
{
    addCard(
        tr("Screen reader"),
        tr("This computer says that a screen reader is running, so the coach leaves the speaking to it. Some other programs, such as graphics drivers, give the same sign."),
        "icons/speaker-off");
    QWidget* card = addSwitch(tr("Speak anyway"), tr("The coach reads aloud, as if there were no screen reader."),
                              setting(&Settings::speaksAnyway))
                        ->parentWidget();
    const auto showIfOn = [card, &narrator] { card->setVisible(narrator.isScreenReaderOn()); };
    showIfOn();
    connect(&narrator, &Narrator::screenReaderStarted, card, showIfOn);
    connect(&narrator, &Narrator::screenReaderStopped, card, showIfOn);
}

void ScreenSection::addVolume(Narrator& narrator)
{
    QBoxLayout* row = addRow(tr("Volume"), tr("This sets how loud the sounds and the voice are."));
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Volume"));
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setValue(family().settings().volume);
    slider->setTracking(false);
    slider->setFocusPolicy(Qt::StrongFocus);
    connect(slider, &QSlider::valueChanged, this, [this, &narrator](int volume) {
        setting(&Settings::volume).set(volume);
        narrator.play(Sound::Capture);
    });
    row->addWidget(slider, 1);
}

void ScreenSection::addVoice(Narrator& narrator, Speaker& speaker)
{
    const auto sample = [&narrator] { narrator.sayNow(tr("Hello! I am the little rook. Let's play chess.")); };
    QBoxLayout* row = addRow(tr("Voice"), tr("These are the voices that this computer has for this language."));
    auto* voices = new QComboBox;
    voices->setAccessibleName(tr("Voice"));
    voices->setMinimumHeight(theme::smallestTarget);
    voices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto list = [this, voices, &speaker] {
        voices->clear();
        if (!recordingsFolder().isEmpty()) {
            voices->addItem(tr("Rookling's own voice"), QString());
        }
        for (const VoiceInfo& voice : speaker.voices()) {
            voices->addItem(voice.name, voice.id);
        }
        voices->setCurrentIndex(std::max(0, voices->findData(family().settings().voice)));
        voices->setEnabled(voices->count() > 0);
    };
    list();
    connect(&speaker, &Speaker::statusChanged, voices, list);
    connect(voices, &QComboBox::activated, this, [this, voices, sample] {
        setting(&Settings::voice).set(voices->currentData().toString());
        sample();
    });
    row->addWidget(voices, 1);
    row->addWidget(Button::pill("icons/speaker", tr("Try the voice"), this, sample));

    QBoxLayout* speeds = addRow(tr("Speed"), tr("This sets how fast the coach talks."));
    for (const auto& [word, speed] :
         {std::pair(tr("Slower"), -2), std::pair(tr("Usual"), 0), std::pair(tr("Faster"), 2)}) {
        Button* option =
            addOption(speeds, new Button(Button::Shape::Pill, QString(), word), setting(&Settings::voiceSpeed), speed);
        connect(option, &Button::clicked, this, sample);
    }
}

void ScreenSection::addAudioStatus(Speaker& speaker)
{
    using Status = Speaker::Status;
    using Sentences = EnumArray<Status, QString, 4>;
    const Sentences ofSounds{{tr("The sound system has not answered yet."), tr("Sound is ready."),
                              tr("There are no sounds, because this copy of Rookling lacks Qt Multimedia."),
                              tr("There are no sounds, because no audio device was found.")}};
    const Sentences ofSpeech{{tr("The speech system has not answered yet."), tr("A voice is ready."),
                              tr("The coach cannot speak, because this copy of Rookling lacks Qt TextToSpeech."),
                              tr("The coach cannot speak, because no voice for this language was found.")}};
    Label* note = addNote({});
    const auto report = [note, &speaker, ofSounds, ofSpeech] {
        // Some speech engines call themselves ready with nothing to play on.
        const bool unheard = speaker.speechStatus() == Status::Ready && speaker.soundStatus() == Status::NothingToHear;
        const bool isRecorded = speaker.soundStatus() == Status::Ready && !recordingsFolder().isEmpty();
        note->setText(ofSounds[speaker.soundStatus()] + u'\n' +
                      (unheard ? tr("A voice is installed, but it needs an audio device too.")
                               : ofSpeech[isRecorded ? Status::Ready : speaker.speechStatus()]));
    };
    report();
    connect(&speaker, &Speaker::statusChanged, note, report);
    speaker.warmUp(family().settings().voice);
}

} // namespace rookling
