#pragma once

#include "link/finder.h"
#include "link/join_attempt.h"
#include "pages/link/pairing_page.h"

namespace rookling {

/// The tables that are open, then the twelve pictures, and then the wait for the host's yes.
class JoinPage : public PairingPage {
    Q_OBJECT

public:
    explicit JoinPage(Services& services);

private:
    void openSockets(const net::Access& access) override;
    void closeSockets() override;
    void stepBack() override;

    /// `news` takes the place of the usual words.
    void seek(const QString& news = {});
    void showTables();
    void askForAddress();
    void showPictures(const QString& news = {});
    void knock(const net::PictureCode& code);
    void noteFailure(std::optional<net::Fault> fault);
    void keepOpenFor();

    net::Access m_access;
    std::unique_ptr<net::Finder> m_finder;
    QString m_news;
    /// Advice comes when it has run out.
    QTimer m_patience;
    net::Endpoint m_host;
    QList<int> m_tapped;
    /// It may end from within its own signal.
    QScopedPointer<net::JoinAttempt, QScopedPointerDeleteLater> m_attempt;
};

} // namespace rookling
