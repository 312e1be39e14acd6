#include "pages/grownups/gate_section.h"

#include "widgets/keypad_sheet.h"

namespace rookling {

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
