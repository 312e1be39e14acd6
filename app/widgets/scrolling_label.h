#pragma once

#include <QScrollArea>

namespace rookling {

class Label;

/// A Label for text of any length. What would have to shrink until it is hard to read scrolls instead.
class ScrollingLabel : public QScrollArea {
    Q_OBJECT

public:
    explicit ScrollingLabel(QWidget* parent);

    void setText(const QString& words);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeLabel();

    Label* m_label;
};

} // namespace rookling
