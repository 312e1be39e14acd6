#pragma once

#include "pages/destination.h"
#include "session/background_job.h"

#include <QStackedWidget>

namespace rookling {

class FileOpener;
class Page;
struct Services;

/// Builds the page for each destination, shows one at a time, and keeps the way back.
class Navigator : public QStackedWidget {
    Q_OBJECT

public:
    Navigator(Services& services, QWidget* window);

    /// Shows `destination` over the present page. Home, the board, My games and the grown-ups' page have no way back.
    void visit(const Destination& destination);
    /// Reads a PGN or FEN file in the background, and then shows it.
    void openFile(const QString& path);
    /// After a change of language or of all the files, which only the grown-ups' page brings about.
    void rebuild();

    /// The one that is showing. Null only before the first visit.
    Page* page() const { return m_pages.isEmpty() ? nullptr : m_pages.constLast(); }
    /// The players whose play time it uses.
    QStringList playersAtPage() const;
    /// Says goodbye to those at the page whose time is up, as happens by itself whenever the page changes.
    void endPlayTime() { showLast(); }

signals:
    void pageShown();
    /// It holds for as long as `page` is there.
    void noticeRaised(const QString& sentences, const QObject* page);

private:
    /// Null for a destination that has something to ask or read first.
    Page* build(const Destination& destination);
    void go(const Destination& destination, qsizetype pagesKept);
    void resume(const WaitingGame& game);
    void goBack(ActivityEnd end);
    void raiseNotice(const QString& sentences);
    void adopt(Page* page);
    void push(Page* page, qsizetype pagesKept);
    void showLast();

    Services& m_services;
    FileOpener* m_opener;
    BackgroundJob m_loading;
    /// The way back, with the page that is showing last.
    QList<Page*> m_pages;
};

} // namespace rookling
