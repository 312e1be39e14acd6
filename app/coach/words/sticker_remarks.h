#pragma once

#include <QCoreApplication>

namespace rookling {

struct Player;
struct Sticker;

/// What the coach says about stickers.
class StickerRemarks {
    Q_DECLARE_TR_FUNCTIONS(StickerRemarks)

public:
    /// The headline for the stickers that she has not been told of, and the words under it.
    static QString news(const Player& player);
    static QString newsInDetail(const Player& player);

    static QString earned(const Sticker& sticker);
    /// `steps` is how much of the goal she has done.
    static QString howToEarn(const Sticker& sticker, const Player& player, int steps);

private:
    /// Empty if no board or hat comes with it.
    static QString reward(const Sticker& sticker);
};

} // namespace rookling
