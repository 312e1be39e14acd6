#pragma once

#include <QBoxLayout>

namespace rookling::layouts {

/// A new row, or column, at the end of `outer`.
QBoxLayout* addRow(QBoxLayout* outer, int stretch = 0);
QBoxLayout* addColumn(QBoxLayout* outer, int stretch = 0);

/// A new row, or column, that fills `widget` to its edges.
QBoxLayout* fillWithRow(QWidget* widget);
QBoxLayout* fillWithColumn(QWidget* widget);

} // namespace rookling::layouts
