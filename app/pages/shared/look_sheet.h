#pragma once

#include "widgets/sheet.h"

class QButtonGroup;

namespace rookling {

class Family;
struct Sticker;

/// Lets one player choose a board, a set of pieces and a hat, in any mix. What a sticker has yet to unlock says how.
class LookSheet : public Sheet {
    Q_OBJECT

public:
    LookSheet(QWidget* owner, Family& family, const QString& playerId);

private:
    /// `key` is the sticker that unlocks it, if one must.
    template <typename Style>
    void addStyle(QButtonGroup* group, Style Look::*part, Style style, const art::Picture& picture, const QString& word,
                  const Sticker* key = nullptr);

    Family& m_family;
    QString m_playerId;
};

} // namespace rookling
