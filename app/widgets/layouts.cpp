#include "widgets/layouts.h"

namespace rookling::layouts {

QBoxLayout* addRow(QBoxLayout* outer, int stretch)
{
    auto* row = new QHBoxLayout;
    outer->addLayout(row, stretch);
    return row;
}

QBoxLayout* addColumn(QBoxLayout* outer, int stretch)
{
    auto* column = new QVBoxLayout;
    outer->addLayout(column, stretch);
    return column;
}

QBoxLayout* fillWithRow(QWidget* widget)
{
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    return row;
}

QBoxLayout* fillWithColumn(QWidget* widget)
{
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    return column;
}

} // namespace rookling::layouts
