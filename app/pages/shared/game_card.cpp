#include "pages/shared/game_card.h"

#include "coach/words/post_remarks.h"
#include "family/family.h"
#include "widgets/art.h"
#include "widgets/fitted_text.h"

#include <QFontMetricsF>
#include <QLocale>
#include <QPainter>
#include <QStyle>

namespace rookling {
namespace {

/// Paints the parts of one card, mirrored for a right-to-left language.
class CardPainter {
public:
    CardPainter(QPainter& painter, const QRect& bounds, const QFont& font)
        : m_painter(painter), m_bounds(bounds), m_font(theme::scaled(font, 1)), m_em(m_font.pixelSize()),
          m_rest(bounds.adjusted(ems(0.6), ems(0.6), -ems(0.6), -ems(0.6) - 3))
    {
    }

    void paintFault(const QString& fault)
    {
        art::draw(m_painter, "icons/warning", takeLeading(m_rest, ems(2.4)));
        m_painter.setPen(theme::ink);
        text::draw(m_painter, mirrored(m_rest), fault, m_font, Qt::AlignLeading | Qt::AlignVCenter);
    }

    void paintGame(const GameCard& card)
    {
        paintBoard(m_painter, takeLeading(m_rest, m_rest.height()), card.board);
        const int height = m_rest.height();
        for (const Color color : allColors) {
            QRect row = takeRow(height * 24 / 100);
            const QRect picture = takeLeading(row, row.height());
            art::draw(m_painter, card.sides[color].picture, picture);
            if (card.winner == color) {
                const QSize size = picture.size() * 0.62;
                art::draw(m_painter, "art/star", QRect(picture.center() + QPoint(ems(0.1), 0), size));
            }
            paintLine(row, card.sides[color].name, theme::scaled(m_font, 1, QFont::Bold), theme::ink);
        }
        takeRow(height * 3 / 100);
        paintLine(takeRow(height * 18 / 100), card.result, theme::scaled(m_font, 0.92, QFont::Bold), theme::ink,
                  Qt::ElideMiddle);
        for (const QString& note : {card.rules, card.day}) {
            paintLine(takeRow(height * 16 / 100), note, theme::scaled(m_font, 0.82), theme::softInk);
        }
        if (card.favourite) {
            art::draw(m_painter, "icons/heart-filled", mirrored({m_bounds.topLeft(), QSize(ems(2.2), ems(2.2))}));
        }
    }

private:
    int ems(qreal count) const { return qRound(count * m_em); }
    QRect mirrored(const QRect& area) const { return QStyle::visualRect(m_painter.layoutDirection(), m_bounds, area); }

    QRect takeLeading(QRect& rest, int width) const
    {
        const QRect taken(rest.topLeft(), QSize(width, rest.height()));
        rest.setLeft(rest.left() + width + ems(0.45));
        return mirrored(taken);
    }

    QRect takeRow(int height)
    {
        const QRect taken(m_rest.topLeft(), QSize(m_rest.width(), height));
        m_rest.setTop(m_rest.top() + height);
        return taken;
    }

    /// A long line shrinks a little, and is then cut short.
    void paintLine(const QRect& row, const QString& words, const QFont& font, const QColor& color,
                   Qt::TextElideMode cut = Qt::ElideRight)
    {
        m_painter.setPen(color);
        text::draw(m_painter, mirrored(row), QFontMetricsF(font).elidedText(words, cut, row.width() * 1.15), font,
                   Qt::AlignLeading | Qt::AlignVCenter);
    }

    QPainter& m_painter;
    QRect m_bounds;
    QFont m_font;
    int m_em;
    QRect m_rest;
};

} // namespace

GameCard GameCard::of(const GameRecord& record, const Family& family)
{
    const Game& game = record.game;
    GameCard card;
    card.board = {.position = game.position(),
                  .look = family.activePlayer().look,
                  .coordinates = false,
                  .lastMove = game.plyCount() > 0 ? std::optional(game.moves().back()) : std::nullopt};
    for (const Color color : allColors) {
        card.sides[color] = Names::of(record.seats[color], color, family.players());
    }
    card.unfinished = !game.isOver();
    card.winner = game.outcome().value_or(Outcome()).winner;
    if (card.winner) {
        card.result = tr("%1 won").arg(card.sides[*card.winner].name);
    } else if (card.unfinished && record.isByPost()) {
        card.result = PostRemarks::turn(postStageOf(record), card.sides[penFriendIn(record)]);
    } else {
        card.result = card.unfinished ? tr("Not finished") : tr("A draw");
    }
    card.rules = Names::ofGame(record.variantId);
    //: A date as QDate::toString() takes it, such as 14 Mar 2026.
    const QString format = tr("d MMM yyyy");
    // A game from a file may give no date, but its id tells when it came.
    const QDate added = timeOfGameId(record.id).toLocalTime().date();
    if (record.started.isValid()) {
        card.day = QLocale().toString(record.started.toLocalTime().date(), format);
    } else if (added.isValid()) {
        card.day = tr("Added %1").arg(QLocale().toString(added, format));
    }
    card.favourite = record.favourite;
    return card;
}

void GameCard::showPuzzle(const Position& start, const QString& title)
{
    board.position = start;
    board.bottom = start.sideToMove();
    board.lastMove.reset();
    winner.reset();
    unfinished = true;
    result = title.isEmpty() ? tr("A puzzle") : title;
}

QString GameCard::players() const
{
    //: The players of one game: White, then Black.
    return tr("%1 and %2").arg(sides[Color::White].name, sides[Color::Black].name);
}

QString GameCard::spoken() const
{
    QStringList parts{players(), result, rules, day, favourite ? tr("Favourite") : QString()};
    parts.removeAll(QString());
    return fault.isEmpty() ? parts.join(", ") : fault;
}

void GameCard::paint(QPainter& painter, const QRect& bounds, const QFont& font, bool lit) const
{
    theme::Tint tint = unfinished ? theme::leafTint : theme::plainTint;
    if (lit || !fault.isEmpty()) {
        tint = fault.isEmpty() ? theme::litTint : theme::roseTint;
    }
    theme::paintCard(painter, bounds, tint, theme::scaled(font, 1).pixelSize());
    if (CardPainter parts(painter, bounds, font); fault.isEmpty()) {
        parts.paintGame(*this);
    } else {
        parts.paintFault(fault);
    }
}

QVariant GameCardModel::data(const QModelIndex& index, int role) const
{
    const bool wanted = index.isValid() && (role == Qt::DisplayRole || role == Qt::AccessibleTextRole);
    const std::optional<GameCard> card = wanted ? cardAt(index.row()) : std::nullopt;
    return card ? QVariant(card->spoken()) : QVariant();
}

} // namespace rookling
