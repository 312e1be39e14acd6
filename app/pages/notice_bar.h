#pragma once

#include "style/card.h"

namespace rookling {

class Announcer;
class DataFolder;
class Label;

/// A strip above the page for what a grown-up should know. It never stands in the way of play.
class NoticeBar : public Card {
    Q_OBJECT

public:
    /// It reports the troubles of `folder` by itself.
    explicit NoticeBar(const DataFolder& folder);

    void addNotice(const QString& sentences);

private:
    void reportFiles(const DataFolder& folder, void (DataFolder::*trouble)(const QString&), const QString& aboutOne,
                     const QString& aboutMany);
    void removeNotice(const QString& sentences);
    void clearNotices();
    void showNotices();

    QStringList m_notices;
    Label* m_label;
    Announcer* m_announcer;
};

} // namespace rookling
