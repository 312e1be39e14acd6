#include "widgets/tool_row.h"

#include "widgets/wrapping_row.h"

namespace rookling {

ToolRow::ToolRow(QWidget* parent) : QWidget(parent), m_row(new WrappingRow(this)) {}

Button* ToolRow::add(const QString& picture, const QString& word, const std::function<void()>& action)
{
    auto* button = new Button(Button::Shape::Tool, picture, word);
    if (action) {
        connect(button, &Button::clicked, this, action);
    }
    append(button);
    return button;
}

void ToolRow::append(Button* button)
{
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_row->removeWidget(button);
    m_row->addWidget(button, 1);
}

QList<Button*> ToolRow::buttons() const
{
    QList<Button*> shown = findChildren<Button*>();
    shown.removeIf([this](const Button* each) { return !each->isVisibleTo(this); });
    return shown;
}

int ToolRow::oneRowWidth() const
{
    return m_row->oneRowWidth();
}

} // namespace rookling
