#pragma once

#include "style/button.h"

namespace rookling {

/// Tool buttons of equal width, side by side.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    explicit ToolRow(QWidget* parent = nullptr);

    Button* add(const QString& picture, const QString& word, const std::function<void()>& action);
};

} // namespace rookling
