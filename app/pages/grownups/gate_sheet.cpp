#include "pages/grownups/gate_sheet.h"

#include "style/label.h"

#include <QKeyEvent>
#include <QRandomGenerator>

#include <numeric>

namespace rookling {

GateSheet::GateSheet(QWidget* owner)
    : Sheet(owner, tr("For grown-ups")), m_wanted(9), m_display(new Label({}, Label::Role::Title))
{
    // No digit comes twice, so drumming on one key never gets through.
    std::iota(m_wanted.begin(), m_wanted.end(), 1);
    std::shuffle(m_wanted.begin(), m_wanted.end(), *QRandomGenerator::global());
    m_wanted.resize(4);

    const QStringList words{QString(),  tr("one"), tr("two"),   tr("three"), tr("four"),
                            tr("five"), tr("six"), tr("seven"), tr("eight"), tr("nine")};
    const QString question = tr("Enter these numbers: %1, %2, %3, %4.")
                                 .arg(words[m_wanted[0]], words[m_wanted[1]], words[m_wanted[2]], words[m_wanted[3]]);
    addText(question);
    setAccessibleDescription(question);
    m_display->setAlignment(Qt::AlignCenter);
    addWidget(m_display);
    showEntered();

    startGrid(3, {5, 3.6});
    for (int digit = 1; digit <= 9; ++digit) {
        connect(addTile({}, locale().toString(digit)), &Button::clicked, this, [this, digit] { enter(digit); });
    }
    open();
}

void GateSheet::enter(int digit)
{
    m_entered << digit;
    showEntered();
    if (m_entered.size() == m_wanted.size()) {
        dismiss();
        if (m_entered == m_wanted) {
            emit passed();
        }
    }
}

void GateSheet::showEntered()
{
    QStringList places(m_wanted.size(), "_");
    for (qsizetype index = 0; index < std::min(m_entered.size(), places.size()); ++index) {
        places[index] = locale().toString(m_entered[index]);
    }
    m_display->setText(places.join(u' '));
}

void GateSheet::keyPressEvent(QKeyEvent* event)
{
    if (const int digit = event->text().isEmpty() ? -1 : event->text().front().digitValue(); digit >= 0) {
        enter(digit);
    } else if (event->key() == Qt::Key_Backspace && !m_entered.isEmpty()) {
        m_entered.removeLast();
        showEntered();
    } else {
        Sheet::keyPressEvent(event);
    }
}

} // namespace rookling
