#pragma once

#include "widgets/pressable.h"

#include <QTimer>

namespace rookling {

class Navigator;
struct Player;
struct Services;
struct Sticker;

/// Shows a child her new stickers on a card at the window's edge, or on her own seat after a game, and says so. It
/// waits until no game, task or story is going on and the coach has finished. It holds nothing up and goes away by
/// itself; a tap on it opens her album.
class StickerNews : public Pressable {
    Q_OBJECT

public:
    StickerNews(Services& services, Navigator& navigator, QWidget* window);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch();
    void tellWhenQuiet();
    bool isAPause() const;
    /// The ids of those who are at the screen.
    QStringList listeners() const;
    void tell(const Player& player);
    void place();

    Services& m_services;
    Navigator& m_navigator;
    QTimer m_watching;
    QTimer m_showing;
    QString m_playerId;
    QList<const Sticker*> m_stickers;
};

} // namespace rookling
