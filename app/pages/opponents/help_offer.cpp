#include "pages/opponents/help_offer.h"

#include "family/family.h"
#include "widgets/sheet.h"

namespace rookling {

void HelpOffer::makeIfDue(QWidget* page, Family& family)
{
    const Player& player = family.activePlayer();
    const QList<Crutch> unneeded = player.outgrown.unneeded(player.help);
    if (unneeded.isEmpty()) {
        return;
    }
    const Crutch crutch = unneeded.first();
    const QString id = player.id;
    const ByCrutch<QString> questions{
        {tr("You have not missed a checkmate for five games. Shall I stop telling you when there is one?"),
         tr("You have not missed a free piece for five games. Shall we put the stars away?"),
         tr("I have not had to stop you for five games. Shall I stop asking before risky moves?"),
         tr("You have kept your pieces safe for five games. Will you look out for danger by yourself?"),
         tr("You know how every piece moves. Shall we put the dots away?")}};
    auto* sheet = new Sheet(page, tr("You are getting strong!"));
    sheet->addText(questions[crutch]);
    sheet->startGrid(2, {12, 9});
    Button* keep = sheet->addChoice("icons/hint", tr("Keep my help"));
    sheet->addGreenChoice("art/medal", tr("I can do it myself"), [&family, id, crutch] {
        family.changePlayer(id, [crutch](Player& own) { own.putAway(crutch); });
    });
    // A child who only follows the hand keeps what she has.
    sheet->open(keep);
    family.changePlayer(id, [crutch](Player& asked) { asked.outgrown.noteOffer(crutch); });
}

} // namespace rookling
