#pragma once

#include "book/rule_book.h"

#include <QWidget>

class QGridLayout;

namespace rookling {

/// A picture to press for each page of the rule book.
class BookContents : public QWidget {
    Q_OBJECT

public:
    explicit BookContents(const RuleBook& book);

signals:
    void topicChosen(rookling::Topic topic);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QGridLayout* m_grid;
    QList<QWidget*> m_tiles;
};

} // namespace rookling
