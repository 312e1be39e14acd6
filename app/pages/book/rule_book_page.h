#pragma once

#include "book/rule_book.h"
#include "pages/page.h"

namespace rookling {

/// The illustrated rule book: its contents, or one topic at a time.
class RuleBookPage : public Page {
    Q_OBJECT

public:
    /// Without a topic, it opens at the contents.
    explicit RuleBookPage(Services& services, std::optional<Topic> topic = std::nullopt);

    std::optional<Topic> topic() const { return m_topic; }
    QString introduction() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addTopRow(QBoxLayout* column);
    void addBottomRow(QBoxLayout* column);
    void turnTo(std::optional<Topic> topic);
    void turnBy(int pages);
    void showContents();
    void showArticle(const Article& article);

    RuleBook m_book;
    std::optional<Topic> m_topic;
    Label* m_title;
    QBoxLayout* m_body;
    QWidget* m_bottomRow;
    Button* m_back;
    Button* m_previous;
    Button* m_next;
};

} // namespace rookling
