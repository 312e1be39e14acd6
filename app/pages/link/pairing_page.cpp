#include "pages/link/pairing_page.h"

#include "coach/names.h"
#include "family/family.h"
#include "link/invitation.h"
#include "link/link.h"
#include "pages/services.h"
#include "pages/shared/link_consent.h"
#include "voice/narrator.h"
#include "widgets/button.h"
#include "widgets/label.h"

#include <QBoxLayout>
#include <QEvent>

namespace rookling {

PairingPage::PairingPage(Services& services)
    : Page(services), m_body(new QVBoxLayout), m_back(new Button(Button::Shape::Round, "icons/back", tr("Back")))
{
    QBoxLayout* column = addColumn();
    auto* header = new QHBoxLayout;
    column->addLayout(header);
    header->addWidget(makeHomeButton());
    header->addWidget(m_back);
    m_words = addBubble(header, {});
    column->addLayout(m_body, 1);
    connect(m_back, &Button::clicked, this, [this] { stepBack(); });
    setFocusProxy(m_back);
}

QBoxLayout* PairingPage::beginStep()
{
    clearLayout(m_body);
    return m_body;
}

void PairingPage::present(const QString& words, const NextStep& next, const QString& more)
{
    const QString spoken = (words + u'\n' + more).trimmed();
    const bool isNews = spoken != introduction();
    setAccessibleName(words);
    m_words->setText(words);
    setIntroduction(spoken);
    setNextStep(next);
    if (isEnabled()) {
        (qobject_cast<Button*>(next.widget) ? next.widget.data() : m_back)->setFocus();
    }
    if (isNews && isEnabled()) {
        services().narrator.hush();
        tell(this, spoken);
    }
}

GameRecord PairingPage::toldApart(GameRecord record)
{
    if (Seat& other = record.seats[opposite(record.sideHere())];
        record.seats[Color::White].picture == record.seats[Color::Black].picture) {
        other.name = Names::ofPicture(other.picture).name + u' ' + QLocale().toString(2);
    }
    return record;
}

void PairingPage::play(net::Pairing pairing)
{
    const GameRecord record = toldApart(pairing.record);
    services().link.expect(std::move(pairing));
    emit visit(to::Board{record});
}

bool PairingPage::event(QEvent* event)
{
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        if (const std::optional<net::Access> access = services().link.access()) {
            openSockets(*access);
        } else {
            beginStep()->addWidget(new PictureView(art::named("link/apart"), 8), 1);
            present(LinkConsent::pluginMissing(), {m_back});
        }
    } else if (event->type() == QEvent::Hide && !event->spontaneous()) {
        closeSockets();
    }
    return Page::event(event);
}

} // namespace rookling
