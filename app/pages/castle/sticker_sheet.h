#pragma once

#include "widgets/sheet.h"

namespace rookling {

class Family;
struct Sticker;

/// One sticker, large. If it is earned, its board or hat can be tried at once. If not, pictures show how to earn it.
class StickerSheet : public Sheet {
    Q_OBJECT

public:
    StickerSheet(QWidget* owner, Family& family, const QString& playerId, const Sticker& sticker);

private:
    void addPictures(const QList<std::pair<art::Picture, qreal>>& picturesAndEms);
    /// Null if nothing comes with the sticker.
    Button* offerReward(Family& family, const QString& playerId, const Sticker& sticker);
};

} // namespace rookling
