#include "pages/grownups/language_section.h"

#include "language/language_choice.h"

#include <QBoxLayout>

namespace rookling {

LanguageSection::LanguageSection(Family& family, LanguageChoice& language) : Section(family)
{
    addCard(tr("Language"), tr("Rookling writes and speaks in this language. Your games stay as they are."),
            "icons/language");
    const Binding<QString> choice{[&language] { return language.chosen(); },
                                  [&language](const QString& code) { language.choose(code); }};
    addOption(addRow({}, {}), new Button(Button::Shape::Pill, "icons/screen", tr("The same as this computer")), choice,
              QString());

    constexpr int columns = 3;
    QBoxLayout* row = nullptr;
    for (const QString& code : Translations::codes()) {
        if (!row || row->count() == columns) {
            row = addRow({}, {});
        }
        auto* button = new Button(Button::Shape::Pill, QString(), Translations::ownName(code));
        row->setStretchFactor(addOption(row, button, choice, code), 1);
    }
    addNote(tr("A language model made the translations, so some words may sound odd."));
}

} // namespace rookling
