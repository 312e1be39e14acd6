#pragma once

#include "pages/page.h"

namespace rookling {

namespace net {
struct Access;
struct Pairing;
} // namespace net

/// What inviting and joining share: the little rook's words over a part that changes, and sockets that are open only
/// while the page shows.
class PairingPage : public Page {
    Q_OBJECT

public:
    explicit PairingPage(Services& services);

protected:
    virtual void openSockets(const net::Access& access) = 0;
    virtual void closeSockets() = 0;
    virtual void stepBack() { emit goBack(); }

    /// Empties the part under the words, and gives it to be filled.
    QBoxLayout* beginStep();
    /// Shows and says `words`, says `more` after them, and points at `next`.
    void present(const QString& words, const NextStep& next, const QString& more = {});
    /// Two children may well have the same picture, and the coach must tell them apart.
    static GameRecord toldApart(GameRecord record);
    void play(net::Pairing pairing);

    bool event(QEvent* event) override;

private:
    Label* m_words = nullptr;
    QBoxLayout* m_body;
    Button* m_back;
};

} // namespace rookling
