#pragma once

#include "widgets/card.h"

namespace rookling {

class Button;
class DataFolder;
class Family;
class Label;
class Narrator;

/// A strip above the page for what a grown-up should know. It never stands in the way of play.
class NoticeBar : public Card {
    Q_OBJECT

public:
    /// It reports the troubles of the family's files by itself.
    NoticeBar(const DataFolder& folder, Family& family, Narrator& narrator);

    /// Does nothing without words. A notice about a `subject` goes when that is destroyed, or another has one.
    void addNotice(const QString& sentences, const QObject* subject = nullptr);

private:
    void reportLostPlayers();
    void reportRecovery(const QString& path);
    void reportLoss(const QString& path);
    void reportCopies(const QStringList& paths);
    void reportFile(const QString& path, const char* aboutOne, const char* aboutMany);
    void dropSubject(const QObject* subject);
    void removeNotice(const QString& sentences);
    void clearNotices();
    void showNotices();

    const DataFolder& m_folder;
    Family& m_family;
    QStringList m_notices;
    const QObject* m_subject = nullptr;
    QStringList m_aboutSubject;
    /// By the untranslated words for one file: what was said of the first file with that trouble.
    QHash<QString, QString> m_firstReports;
    QString m_cannotSave;
    Label* m_label;
    Button* m_ok;
    Narrator& m_narrator;
};

} // namespace rookling
