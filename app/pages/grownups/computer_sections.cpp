#include "pages/grownups/computer_sections.h"

#include "language/language_choice.h"
#include "pages/shared/link_consent.h"
#include "widgets/keypad_sheet.h"

#include <QBoxLayout>

namespace rookling {

LanguageSection::LanguageSection(Family& family, LanguageChoice& language) : Section(family)
{
    addCard(tr("Language"), tr("Rookling writes and speaks in this language. Your games stay as they are."),
            "icons/language");
    const Binding<QString> choice{[&language] { return language.chosen(); },
                                  [&language](const QString& code) { language.choose(code); }};
    addOption(addRow(), new Button(Button::Shape::Pill, "icons/screen", tr("The same as this computer")), choice,
              QString());

    constexpr int columns = 3;
    QBoxLayout* row = nullptr;
    for (const QString& code : Translations::codes()) {
        if (!row || row->count() == columns) {
            row = addRow();
        }
        auto* button = new Button(Button::Shape::Pill, QString(), Translations::ownName(code));
        row->setStretchFactor(addOption(row, button, choice, code), 1);
    }
    addNote(tr("A language model made the translations, so some words may sound odd."));
}

TallySection::TallySection(Family& family) : Section(family)
{
    addCard(tr("Games between two people"), {}, "icons/people");
    addSwitch(tr("Keep a tally"), tr("Two people see how often each has won, at the start and the end of their games."),
              setting(&Settings::tally));
    addSwitch(tr("Let the coach propose fair games"),
              tr("From two players' results, the coach proposes a step that gives both a chance to win."),
              setting(&Settings::headStartOffers));
}

LinkSection::LinkSection(Family& family) : Section(family)
{
    const auto flag = [this](bool LinkSettings::*field) {
        return setting([field](Settings& settings) -> bool& { return settings.link.*field; });
    };
    addCard(tr("Playing on two computers"), LinkConsent::explanation().join(u'\n'));
    addSwitch(tr("Allow games between two computers"),
              tr("While this is off, Rookling does not use the network at all."), flag(&LinkSettings::allowed));
    addSwitch(tr("Phrases"), tr("The children can send each other a few fixed phrases, such as “Good move!”."),
              flag(&LinkSettings::phrases));
    addSwitch(tr("Other networks"),
              tr("A computer outside your own network may join too. Only a school with several networks needs this."),
              flag(&LinkSettings::otherNetworks));
}

GateSection::GateSection(Family& family) : Section(family)
{
    const Binding<QString> code = setting(&Settings::gateCode);
    addCard(tr("The gate"), {}, "icons/lock");
    addSwitch(
        tr("Ask for a code"),
        tr("A child who reads can pass the usual question, but not four digits of your own. The manual says what to do if you forget them."),
        {[code] { return !code.get().isEmpty(); }, [this, code](bool on) { on ? chooseCode() : code.set({}); }});
}

void GateSection::chooseCode()
{
    auto* sheet = new KeypadSheet(this, tr("A code for the gate"), KeypadSheet::Digits::Secret);
    sheet->setQuestion(tr("Choose four digits."));
    connect(sheet, &KeypadSheet::entered, this, [this, sheet, first = QString()](const QString& digits) mutable {
        if (digits == first) {
            sheet->dismiss();
            setting(&Settings::gateCode).set(digits);
            return;
        }
        first = first.isEmpty() ? digits : QString();
        sheet->setQuestion(first.isEmpty() ? tr("Those were not the same. Choose four digits.")
                                           : tr("Enter the same digits once more."));
        Screen::tell(sheet, sheet->accessibleDescription());
    });
    sheet->open();
}

} // namespace rookling
