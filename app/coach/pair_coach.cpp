#include "coach/pair_coach.h"

#include "games/tally.h"
#include "widgets/fitted_text.h"
#include "widgets/theme.h"

#include <QLocale>
#include <QPainter>

namespace rookling {

art::Picture PairCoach::picture(const Tally& tally, const ByColor<Persona>& players, Color first)
{
    return [tally, players, first](QPainter& painter, const QRectF& bounds) {
        const qreal width = tally.draws > 0 ? 6.6 : 5.2;
        const qreal unit = std::min(bounds.height(), bounds.width() / width);
        const auto cell = [&](qreal middle, qreal size) {
            return QRectF(bounds.center() + QPointF(middle - size / 2, -size / 2) * unit, QSizeF(size, size) * unit);
        };
        const auto write = [&](const QRectF& area, const QString& words, qreal size) {
            painter.setPen(theme::ink);
            text::draw(painter, area, words, theme::boldOfAbout(painter.font(), unit * size), Qt::AlignCenter);
        };
        for (const Color color : allColors) {
            const qreal side = (color == first) == (painter.layoutDirection() == Qt::RightToLeft) ? 1 : -1;
            const QRectF face = cell(side * (width / 2 - 0.5), 1);
            const QRectF wins = cell(side * (width / 2 - 1.6), 0.94);
            art::draw(painter, players[color].picture, face);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(theme::honeyTint.edge, 2));
            painter.setBrush(theme::honeyTint.fill);
            painter.drawEllipse(wins);
            write(wins, QLocale().toString(tally.wins[color]), 0.56);
        }
        if (tally.draws > 0) {
            art::draw(painter, "icons/draw", cell(-0.3, 0.7));
            write(cell(0.42, 0.8), QLocale().toString(tally.draws), 0.46);
        } else {
            art::draw(painter, "art/star", cell(0, 0.7));
        }
    };
}

QString PairCoach::words(const Tally& tally, const ByColor<Persona>& players, Color first)
{
    if (tally.games() == 0) {
        return {};
    }
    //: %1 and %3 are names, and %2 and %4 their numbers of wins.
    const QString wins = tr("Wins so far: %1 %2, %3 %4.")
                             .arg(players[first].name, QLocale().toString(tally.wins[first]),
                                  players[opposite(first)].name, QLocale().toString(tally.wins[opposite(first)]));
    return tally.draws > 0 ? wins + u' ' + tr("Draws: %L1.").arg(tally.draws) : wins;
}

} // namespace rookling
