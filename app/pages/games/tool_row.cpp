#include "pages/games/tool_row.h"

#include <QBoxLayout>

namespace rookling {

ToolRow::ToolRow(QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
}

Button* ToolRow::add(const QString& picture, const QString& word, const std::function<void()>& action)
{
    auto* button = new Button(Button::Shape::Tool, picture, word);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    connect(button, &Button::clicked, this, action);
    layout()->addWidget(button);
    return button;
}

} // namespace rookling
