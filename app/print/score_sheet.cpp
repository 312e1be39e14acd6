#include "print/score_sheet.h"

#include "print/paper.h"

#include <QLocale>
#include <QRect>

namespace rookling {

QString ScoreSheet::title()
{
    //: A page on which the moves of a game of chess are written down.
    return tr("Score sheet");
}

Printout ScoreSheet::printout()
{
    return {title(), {&ScoreSheet::draw}};
}

void ScoreSheet::draw(Paper& paper)
{
    constexpr int rows = 25;
    constexpr int rowHeight = 29;
    constexpr int fieldHeight = 48;
    constexpr int halfWidth = 335;
    constexpr int numberWidth = 33;
    constexpr int moveWidth = 145;
    const QStringList sides{tr("White"), tr("Black")};
    const QStringList facts{tr("Date"), tr("Result")};

    const int top = paper.header(title());
    const int movesTop = top + 2 * fieldHeight + 40;
    for (const int half : {0, 1}) {
        const int left = half * (Paper::width - halfWidth);
        for (int y = top + fieldHeight; const QString& field : {sides[half], facts[half]}) {
            paper.write({left, y - 26, 90, 22}, field, Paper::headingType);
            paper.line(left, left + halfWidth, y);
            y += fieldHeight;
        }
        for (int row = 0; row < rows; ++row) {
            paper.write({left, movesTop + row * rowHeight + 8, numberWidth - 8, rowHeight - 8},
                        QLocale().toString(half * rows + row + 1), Paper::bodyType, Qt::AlignTrailing);
        }
        for (const int side : {0, 1}) {
            const int start = side == 0 ? left + numberWidth : left + halfWidth - moveWidth;
            paper.write({start, movesTop - 22, moveWidth, 22}, sides[side], Paper::headingType, Qt::AlignCenter);
            for (int row = 1; row <= rows; ++row) {
                paper.line(start, start + moveWidth, movesTop + row * rowHeight);
            }
        }
    }
    paper.footer();
}

} // namespace rookling
