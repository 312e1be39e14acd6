#include "pages/shared/link_consent.h"

#include "family/family.h"
#include "pages/services.h"
#include "voice/narrator.h"
#include "widgets/button.h"
#include "widgets/gate.h"

namespace rookling {

void LinkConsent::ask(QWidget* owner, Services& services, const std::function<void()>& then)
{
    const auto explain = [owner, &family = services.family, then] {
        auto* sheet = new Sheet(owner, tr("Allow games between two computers?"));
        sheet->setForGrownUps();
        for (const QString& paragraph : explanation()) {
            sheet->addText(paragraph);
        }
        sheet->addText(tr("Your system may ask about the network too. You can switch this off again under Grown-ups."));
        sheet->startGrid(2, {17, 5.5});
        sheet->addChoice("icons/no", tr("Not now"));
        Button* allow = sheet->addGreenChoice("icons/yes", tr("Allow"), [&family, then] {
            family.changeSettings([](Settings& settings) { settings.link.allowed = true; });
            then();
        });
        sheet->open(allow);
    };
    services.gate.ask(owner, explain, tr("A grown-up allows games between two computers."));
    services.narrator.say(tr("Please fetch a grown-up."));
}

QStringList LinkConsent::explanation()
{
    return {
        tr("Rookling talks to another Rookling on your own network, and only while your child is inviting, joining or playing. There is no account and no server."),
        tr("It sends her animal picture, the game's rules, head starts, clocks and moves, and six fixed phrases. It sends no name, and nobody can type to her."),
        tr("Nothing is encrypted, so others on the same network could see these things.")};
}

QString LinkConsent::pluginMissing()
{
    return tr("This copy of Rookling lacks the part that talks to other computers. Installing it again should help.");
}

} // namespace rookling
