#pragma once

#include "coach/remark.h"
#include "session/game_record.h"

#include <QWidget>

class QBoxLayout;

namespace rookling {

/// One screen of the app. A page never opens another: it asks, and the main window does.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

signals:
    void homeRequested();
    /// Back to the page that asked for this one.
    void backRequested();
    void gameRequested(const rookling::GameRecord& record);
    void topicRequested(rookling::Topic topic);

protected:
    /// Gives the page a column whose margins follow the window's size.
    QBoxLayout* addColumn();
    /// A row with a Home button and the page's title, to which more can be added.
    QBoxLayout* addHeader(QBoxLayout* column, const QString& title);

    void changeEvent(QEvent* event) override;

private:
    void scaleMargins();
};

/// Deletes the widgets in `layout` and its sub-layouts. It is safe from within one of their own signals.
void clearLayout(QLayout* layout);

} // namespace rookling
