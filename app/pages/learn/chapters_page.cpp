#include "pages/learn/chapters_page.h"

#include "coach/names.h"
#include "family/family.h"
#include "learning/lesson.h"
#include "pages/services.h"
#include "widgets/card.h"
#include "widgets/label.h"

#include <QBoxLayout>

namespace rookling {

ChaptersPage::ChaptersPage(Services& services) : Page(services)
{
    addColumn();
}

Standing ChaptersPage::standing(const Chapter& chapter) const
{
    return standingAt(chapter, playerProgress(), player().switches);
}

void ChaptersPage::present(const QString& title, QWidget* body)
{
    const int stars = starsEarned(playerProgress());
    const Persona persona = Names::of(player());
    auto* badge = new Card;
    auto* row = new QHBoxLayout(badge);
    row->setContentsMargins(12, 4, 16, 7);
    row->addWidget(new PictureView(art::named(persona.picture), 2.3));
    row->addWidget(new Label(persona.name, Label::Role::Strong));
    row->addWidget(new PictureView(art::named("art/star"), 1.6));
    auto* count = new Label(locale().toString(stars), Label::Role::Strong);
    count->setAccessibleName(tr("Stars so far: %L1").arg(stars));
    row->addWidget(count);

    auto* column = static_cast<QBoxLayout*>(layout());
    clearLayout(column);
    addHeader(column, title)->addWidget(badge);
    column->addWidget(body, 1);
    leadTo({body->focusProxy()});
}

void ChaptersPage::open(const Chapter& chapter, const QString& exerciseId)
{
    to::Lesson step = firstStep(chapter, playerProgress(), player().switches);
    step.exerciseId = exerciseId.isEmpty() ? step.exerciseId : exerciseId;
    open(chapter, step);
}

void ChaptersPage::open(const Chapter& chapter, const to::Lesson& step)
{
    m_opened = &chapter;
    emit visit(step);
}

void ChaptersPage::resume(ActivityEnd end)
{
    showOverview();
    if (end == ActivityEnd::Completed && m_opened != nullptr && standing(*m_opened).isFinished()) {
        celebrate(tr("You finished them all! Where shall we go next?"));
    }
}

void ChaptersPage::celebrate(const QString& words)
{
    setIntroduction(words);
    rejoice(this);
}

} // namespace rookling
