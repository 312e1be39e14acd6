#include "pages/book/print_sheet.h"

#include "print/paper_choice.h"
#include "print/print_buttons.h"
#include "print/rule_printouts.h"

#include <QButtonGroup>

namespace rookling {

PrintSheet::PrintSheet(QWidget* owner, const RuleBook& book, std::optional<Topic> topic)
    : Sheet(owner, tr("What would you like on paper?"))
{
    QList<Printout> printouts;
    auto* subjects = new QButtonGroup(this);
    const auto offer = [&](const QString& picture, const QString& word, const Printout& printout) {
        Button* tile = addTile(picture, word);
        tile->setCheckable(true);
        subjects->addButton(tile, static_cast<int>(printouts.size()));
        printouts << printout;
    };
    startGrid(3, {9, 8});
    offer("art/book", tr("The whole book"), RulePrintouts::wholeBook(book));
    offer("art/coach", tr("One-page crib"), RulePrintouts::crib(book));
    if (topic) {
        offer(book.article(*topic).picture, tr("This page"), RulePrintouts::oneTopic(book, *topic));
    }
    subjects->button(0)->setChecked(true);

    auto* paper = new PaperChoice;
    addWidget(paper);
    addWidget(new PrintButtons(RuleBook::title(), [printouts, subjects, paper] {
        return PrintButtons::Job{printouts.at(subjects->checkedId()), paper->chosen()};
    }));
    setForGrownUps();
    open();
}

} // namespace rookling
