#include "pages/tale/tale_page.h"

#include "coach/coach_card.h"
#include "content/catalogue.h"
#include "family/family.h"
#include "pages/services.h"
#include "pages/shared/journey_way.h"
#include "pages/tale/scene_view.h"
#include "voice/narrator.h"
#include "widgets/button.h"
#include "widgets/label.h"
#include "widgets/layouts.h"

namespace rookling {

namespace {

/// The role "fetched" is her basket, with what she fetched in the lesson at that stop.
std::vector<Beat> beatsOf(const to::Story& story, const Family& family)
{
    constexpr int fewestInBasket = 2; // The page speaks of them, even if she has skipped every exercise.
    TalePart part = *findTalePart(story.id);
    for (const JourneyStep& step :
         story.sitting.stop != nullptr ? story.sitting.stop->steps : std::vector<JourneyStep>()) {
        if (step.kind == JourneyStep::Kind::Lesson) {
            const std::vector<Exercise>& exercises = findChapter(step.subject)->exercises;
            const QString& thing = exercises.back().props.picture;
            const int count = thingsFetched(thing, exercises, family.progress(family.activePlayer().id));
            part.roles["fetched"] = QJsonObject{{"picture", art::basketOf(thing, std::max(count, fewestInBasket))}};
        }
    }
    return *readBeats(part);
}

} // namespace

TalePage::TalePage(Services& services, const to::Story& story)
    : Page(services), m_id(story.id), m_sitting(story.sitting), m_title(translated(findTalePart(story.id)->title)),
      m_beats(beatsOf(story, services.family)), m_scene(new SceneView), m_card(new CoachCard(services.narrator)),
      m_pageNumber(new Label({}, Label::Role::Strong)),
      m_back(new Button(Button::Shape::Tile, "icons/back", tr("Back"))),
      m_next(new Button(Button::Shape::Tile, "icons/next", tr("Next")))
{
    setAccessibleName(m_title);
    QBoxLayout* column = addColumn();
    QBoxLayout* header = layouts::addRow(column);
    header->addWidget(Button::pill("icons/map", tr("Map"), this, [this] { emit goOn(to::Journey{}); }));
    header->addWidget(new Label(m_title, Label::Role::Heading), 1);
    header->addWidget(m_pageNumber);
    column->addWidget(m_scene, 1);

    QBoxLayout* row = layouts::addRow(column);
    row->addWidget(m_back);
    row->addWidget(m_card, 1);
    row->addWidget(m_next);
    m_back->setTileEms({5, 6});
    m_next->setTileEms({6, 6});

    connect(m_back, &Button::clicked, this, [this] { showBeat(m_index - 1, false); });
    connect(m_next, &Button::clicked, this, &TalePage::goForward);
    connect(m_scene, &SceneView::cueDone, this, &TalePage::goForward);
    connect(m_scene, &SceneView::cueMissed, this, [this] { emit told(nextStep().words.value(0)); });
    connect(m_scene, &SceneView::moved, this,
            [&services](bool gaveCheck) { services.narrator.play(gaveCheck ? Sound::Danger : Sound::Move); });
    connect(m_scene, &SceneView::poked, this, [&services] { services.narrator.play(Sound::Pleased); });
    // The hand begins its wait afresh with each sentence of the tale, so that it does not hurry a child who listens.
    connect(&services.narrator, &Narrator::sentenceBegun, this, [this](const QString& sentence) {
        if (translated(m_beats[m_index].text).contains(sentence)) {
            m_scene->setSentenceRunning(true);
            emit nextStepChanged();
        }
    });
    connect(&services.narrator, &Narrator::sentenceEnded, this, [this] { m_scene->setSentenceRunning(false); });
    const JourneyPlace& place = player().journey;
    showBeat(place.story == m_id ? std::min<std::size_t>(place.page, m_beats.size() - 1) : 0,
             services.family.settings().motion);
}

QString TalePage::introduction() const
{
    return m_card->remark().text;
}

void TalePage::goForward()
{
    if (m_index + 1 < m_beats.size()) {
        showBeat(m_index + 1, services().family.settings().motion);
    } else {
        keepPage(0);
        emit goOn(afterStep(services(), m_sitting));
    }
}

void TalePage::keepPage(int page)
{
    services().family.changePlayer(player().id, [this, page](Player& player) {
        if (page > 0 || player.journey.story == m_id) {
            player.journey.story = page > 0 ? m_id : QString();
            player.journey.page = page;
        }
    });
}

void TalePage::showBeat(std::size_t index, bool motion)
{
    m_index = index;
    keepPage(static_cast<int>(index));
    const Beat& beat = m_beats[index];
    const bool staysOnBack = m_back->hasFocus() && index > 0;
    if (!staysOnBack) {
        // Qt would take the focus off a button that goes as if by Tab, and focus rings would show from then on.
        m_scene->setFocus();
    }
    services().narrator.hush();
    m_scene->setSentenceRunning(false);
    m_scene->play(beat, motion);
    m_pageNumber->setText(tr("Page %L1 of %L2").arg(index + 1).arg(m_beats.size()));
    m_back->setEnabled(index > 0);
    m_next->setEnabled(!beat.cue);
    m_next->setTint(beat.cue ? theme::plainTint : theme::mintTint);
    m_card->showRemark({{}, translated(beat.text) + (beat.cue ? u'\n' + translated(beat.cue->prompt) : QString())});

    leadTo(beat.cue ? m_scene->cueStep() : NextStep{m_next});
    emit nextStepChanged(); // The hand helps on each page, even where Next follows Next.
    if (!staysOnBack) {
        setFocus();
    }
}

void TalePage::resizeEvent(QResizeEvent* /*event*/)
{
    m_card->setFont(theme::scaled(font(), 1.1));
    // A steady height, so that neither the scene nor Next moves from page to page.
    m_card->setFixedHeight(theme::em(this, height() > width() ? 17 : 9.5));
}

} // namespace rookling
