#include "table/table_layout.h"

#include "widgets/tool_row.h"

#include <QStyle>

namespace rookling {

int TableLayout::heightAt(const QWidget* part, int width)
{
    if (part == nullptr) {
        return 0;
    }
    return part->hasHeightForWidth() ? part->heightForWidth(width) : part->sizeHint().height();
}

TableLayout::TableLayout(QWidget* page, const Parts& parts) : QLayout(page), m_parts(parts)
{
    for (QWidget* part : QWidgetList{parts.board, parts.farCard, parts.nearCard, parts.coach, parts.panel, parts.tools,
                                     parts.home, parts.bar}) {
        if (part != nullptr) {
            addWidget(part);
        }
    }
}

TableLayout::~TableLayout()
{
    qDeleteAll(m_items);
}

void TableLayout::setArrangement(Arrangement arrangement)
{
    if (std::exchange(m_arrangement, arrangement) != arrangement) {
        invalidate();
    }
}

void TableLayout::setGeometry(const QRect& whole)
{
    QLayout::setGeometry(whole);
    const int barRoom = m_parts.bar != nullptr ? em(0.9) + gap() : 0;
    const QRect area = whole - QMargins(1, 1, 1, 1) * em(0.7) - QMargins(barRoom, 0, 0, 0);
    const Places places = m_arrangement != Arrangement::Plain
                              ? pictured(area)
                              : std::ranges::max(beside(area), stacked(area), {}, &Places::boardSide);
    const auto put = [&](QWidget* part, const QRect& place) {
        if (part != nullptr && !place.isEmpty()) {
            part->setGeometry(QStyle::visualRect(parentWidget()->layoutDirection(), whole, place));
        }
    };
    put(m_parts.board, places.board);
    put(m_parts.farCard, places.farCard);
    put(m_parts.nearCard, places.nearCard);
    put(m_parts.coach, places.coach);
    put(m_parts.panel, places.panel);
    put(m_parts.tools, places.tools);
    put(m_parts.home, places.home);
    const QRect square =
        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, QSize(1, 1) * places.boardSide(), places.board);
    put(m_parts.bar, {square.left() - barRoom, square.top(), barRoom - gap(), square.height()});
    if (panelGivesWay()) {
        m_parts.panel->setVisible(!places.panel.isEmpty());
    }
}

TableLayout::Places TableLayout::beside(const QRect& area) const
{
    // A low window makes up in width for the height that it lacks.
    const bool low = area.height() < em(31);
    const int narrowest = std::max(std::min(em(18), area.width() * 2 / 5), m_parts.panel->minimumSizeHint().width());
    const bool slimCards = low && m_parts.nearCard != nullptr;
    const auto cardHeight = [slimCards](const QWidget* card, int width) {
        return slimCards ? card->minimumSizeHint().height() : heightAt(card, width);
    };

    // The tools go under the board, unless the column has room for them and the board gains by that.
    const int toolHeight = m_parts.tools->sizeHint().height();
    const int toolsWidth = std::max(narrowest, m_parts.tools->oneRowWidth());
    const int sideAboveTools = std::min(area.height() - toolHeight - gap(), area.width() - narrowest - gap());
    const int sideAlone = std::min(area.height(), area.width() - toolsWidth - gap());
    const int leftForWords =
        area.height() - toolHeight - cardHeight(m_parts.farCard, em(25)) - cardHeight(m_parts.nearCard, em(25));
    const bool toolsInColumn = sideAlone > sideAboveTools && leftForWords >= em(11);
    const int side = toolsInColumn ? sideAlone : sideAboveTools;
    const int columnWidth = std::min(area.width() - side - gap(), std::max(em(low ? 32 : 25), toolsWidth));

    QRect rest(0, 0, side + gap() + columnWidth, std::min(area.height(), std::max(side + gap() + toolHeight, em(38))));
    rest.moveCenter(area.center());
    QRect column = takeRight(rest, columnWidth);
    Places places;
    if (m_parts.farCard != nullptr) {
        places.farCard = takeTop(column, cardHeight(m_parts.farCard, columnWidth));
    }
    if (m_parts.nearCard != nullptr) {
        places.nearCard = takeBottom(column, cardHeight(m_parts.nearCard, columnWidth));
    }
    QRect& aboveTools = toolsInColumn ? column : rest;
    places.tools = takeBottom(aboveTools, heightAt(m_parts.tools, aboveTools.width()));
    places.board = rest;
    shareColumn(column, places);
    return places;
}

/// The coach keeps a steady size, and borrows from the panel only for a long remark.
void TableLayout::shareColumn(QRect column, Places& places) const
{
    const int room = column.height() - gap();
    const int spare = room - heightAt(m_parts.coach, column.width());
    const int least = m_parts.panel->minimumSizeHint().height();
    const int height =
        panelGivesWay()
            ? std::min(spare, std::max(room - em(13), room * 2 / 5))
            : std::max(least, std::min({heightAt(m_parts.panel, column.width()), room / 2, std::max(spare, room / 3)}));
    if (height >= least) {
        places.panel = takeBottom(column, height);
    }
    places.coach = column;
}

TableLayout::Places TableLayout::stacked(const QRect& area) const
{
    Places places;
    QRect rest = area;
    places.tools = takeBottom(rest, heightAt(m_parts.tools, area.width()));
    const int nearHeight = heightAt(m_parts.nearCard, area.width());
    if (m_parts.farCard != nullptr) { // The two may come to share this row.
        places.farCard = takeTop(rest, std::max(nearHeight, heightAt(m_parts.farCard, area.width())));
    }
    const int nearRoom = m_parts.nearCard != nullptr ? nearHeight + gap() : 0;

    const QSize least = m_parts.panel->minimumSizeHint();
    const int spare = rest.height() - rest.width() - nearRoom - gap();
    places.coach = takeBottom(rest, std::max(least.height(), std::clamp(spare, em(12), em(20))));
    const int percent = std::clamp(100 * m_parts.panel->sizeHint().width() / std::max(1, area.width()), 35, 45);
    places.panel = takeRight(places.coach, std::max(least.width(), area.width() * percent / 100));

    // The cards share a row rather than take much from the board.
    if (m_parts.nearCard != nullptr && rest.height() - nearRoom >= rest.width() * 92 / 100) {
        places.nearCard = takeBottom(rest, nearHeight);
    } else if (m_parts.nearCard != nullptr) {
        places.nearCard = places.farCard;
        places.farCard = takeRight(places.nearCard, (area.width() - gap()) / 2);
    }
    places.board = rest;
    return places;
}

bool TableLayout::panelGivesWay() const
{
    return m_parts.panel->sizePolicy().expandingDirections().testFlag(Qt::Vertical);
}

int TableLayout::em(qreal count) const
{
    return theme::em(parentWidget(), count);
}

QRect TableLayout::takeTop(QRect& rest, int height) const
{
    const QRect piece(rest.topLeft(), QSize(rest.width(), height));
    rest.setTop(rest.top() + height + gap());
    return piece;
}

QRect TableLayout::takeBottom(QRect& rest, int height) const
{
    rest.setHeight(rest.height() - height - gap());
    return {rest.left(), rest.bottom() + 1 + gap(), rest.width(), height};
}

QRect TableLayout::takeLeft(QRect& rest, int width) const
{
    const QRect piece(rest.topLeft(), QSize(width, rest.height()));
    rest.setLeft(rest.left() + width + gap());
    return piece;
}

QRect TableLayout::takeRight(QRect& rest, int width) const
{
    rest.setWidth(rest.width() - width - gap());
    return {rest.right() + 1 + gap(), rest.top(), width, rest.height()};
}

} // namespace rookling
