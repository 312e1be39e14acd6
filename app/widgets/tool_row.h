#pragma once

#include "widgets/button.h"

namespace rookling {

class WrappingRow;

/// Tool buttons side by side, of equal width unless a word needs more. Where they do not fit, they take more rows.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    explicit ToolRow(QWidget* parent = nullptr);

    Button* add(const QString& picture, const QString& word, const std::function<void()>& action = {});
    /// Puts a button at the end, also one that is in the row already.
    void append(Button* button);

    int oneRowWidth() const;
    /// Those that are not hidden.
    QList<Button*> buttons() const;

private:
    WrappingRow* m_row;
};

} // namespace rookling
