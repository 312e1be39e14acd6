#include "widgets/keypad_sheet.h"

#include "family/settings.h"
#include "widgets/label.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace rookling {

KeypadSheet::KeypadSheet(QWidget* owner, const QString& title, Digits digits, const QString& reason)
    : Sheet(owner, title), m_digits(digits), m_display(new Label({}, Label::Role::Title))
{
    setForGrownUps();
    if (!reason.isEmpty()) {
        addWidget(new Label(reason, Label::Role::Note));
    }
    m_question = addText({});
    m_display->setAlignment(Qt::AlignCenter);
    auto* line = new QWidget;
    m_displayLine = new QGridLayout(line);
    m_displayLine->setContentsMargins({});
    m_displayLine->addWidget(m_display, 0, 0);
    addWidget(line);
    showEntered();

    const bool secret = digits == Digits::Secret;
    startGrid(secret ? 5 : 3, {secret ? 4.0 : 5.0, 3.6});
    fillGridFromTheLeft();
    for (int place = 1; place <= (secret ? 10 : 9); ++place) {
        const int digit = place % 10;
        m_keys << addTile(art::Picture(), locale().toString(digit));
        connect(m_keys.constLast(), &Button::clicked, this, [this, digit] { enter(digit); });
    }
}

void KeypadSheet::addBesideDigits(QWidget* widget)
{
    m_displayLine->addWidget(widget, 0, 0, Qt::AlignTrailing); // In the same cell, so the digits stay in the middle.
}

void KeypadSheet::setQuestion(const QString& question)
{
    m_question->setText(question);
    setAccessibleDescription(question);
    emit told(question); // Nobody listens until the sheet is open.
}

void KeypadSheet::setKeysEnabled(bool enabled)
{
    for (Button* key : std::as_const(m_keys)) {
        key->setEnabled(enabled);
    }
}

void KeypadSheet::enter(int digit)
{
    if (!m_keys.constFirst()->isEnabled()) {
        return;
    }
    m_entered += QString::number(digit);
    if (m_entered.size() == Settings::gateDigits) {
        emit entered(std::exchange(m_entered, {}));
    }
    showEntered();
}

void KeypadSheet::showEntered()
{
    QStringList places(Settings::gateDigits, "_");
    for (qsizetype index = 0; index < m_entered.size(); ++index) {
        places[index] =
            m_digits == Digits::Secret ? QStringLiteral(u"•") : locale().toString(m_entered.at(index).digitValue());
    }
    m_display->setText(places.join(u' '));
}

void KeypadSheet::keyPressEvent(QKeyEvent* event)
{
    if (const int digit = event->text().isEmpty() ? -1 : event->text().front().digitValue(); digit >= 0) {
        enter(digit);
    } else if (event->key() == Qt::Key_Backspace && !m_entered.isEmpty()) {
        m_entered.chop(1);
        showEntered();
    } else {
        Sheet::keyPressEvent(event);
    }
}

} // namespace rookling
