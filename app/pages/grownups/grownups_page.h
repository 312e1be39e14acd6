#pragma once

#include "pages/page.h"

#include <QList>

#include <functional>

class QButtonGroup;
class QScrollArea;

namespace rookling {

/// All settings, under four tabs. Changes save at once.
class GrownUpsPage : public Page {
    Q_OBJECT

public:
    explicit GrownUpsPage(Services& services, int tab = 0);

    /// The place of the tab that is showing.
    int tab() const;

private:
    Button* addTab(const QString& picture, const QString& word, const std::function<void()>& show);
    void showFamily();
    void showChild(const QString& id, bool isNew);
    /// Her face and name, and the way back, above all that scrolls.
    void pinName(const QString& id);
    QWidget* makeHomeworkSection();
    QWidget* makeBinSection();
    void showSections(const QList<QWidget*>& sections);

    QBoxLayout* m_tabRow;
    QButtonGroup* m_tabs;
    QBoxLayout* m_pinned;
    QScrollArea* m_scroller;
    /// The child whose page was open last, for whom Print begins.
    QString m_playerId;
};

} // namespace rookling
