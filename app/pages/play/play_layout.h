#pragma once

#include <QRect>

#include <functional>

namespace rookling {

/// Where the parts of the play page go. The move list is empty when there is no room for it.
struct PlayLayout {
    QRect board;
    QRect farCard;
    QRect nearCard;
    QRect coach;
    QRect moves;
    QRect tools;
};

struct PlayNeeds {
    int em = 16;
    int toolsWidth = 0;
    qreal cardEms = 5;
    std::function<int(int)> coachHeightForWidth;
};

/// Of a panel beside the board and rows around it, whichever leaves the larger board.
PlayLayout layOutPlay(QSize page, const PlayNeeds& needs);

} // namespace rookling
