// The part of TableLayout that lays the picture table: the board in its land, with large seats and a few round tools.

#include "table/table_layout.h"

#include "widgets/tool_row.h"

#include <QStyle>

namespace rookling {
namespace {

constexpr int smallestTool = 58;
/// In ems: the least that a column beside the board needs, and the least that leaves a face large.
constexpr qreal narrowestColumn = 14;
constexpr qreal lowestSeat = 5.5;

QRect centred(QSize size, const QRect& room)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size.boundedTo(room.size()), room);
}

QRect squareIn(const QRect& room)
{
    const int side = std::min(room.width(), room.height());
    return centred({side, side}, room);
}

} // namespace

TableLayout::Places TableLayout::pictured(const QRect& area) const
{
    if (m_arrangement == Arrangement::ForLesson) {
        return forLesson(area);
    }
    if (area.height() > area.width()) {
        return betweenRows(area);
    }
    return area.width() - area.height() >= 2 * (em(narrowestColumn) + gap()) ? betweenColumns(area)
                                                                             : besideColumn(area);
}

/// The coach and the panel stand on either side of the board, one above the other beside it, or side by side under it.
TableLayout::Places TableLayout::forLesson(const QRect& area) const
{
    Places places;
    QRect rest = area;
    const auto placeHeader = [&](QRect row) {
        places.home = takeLeft(row, toolSide());
        places.farCard = centred({em(15), em(3)}, row);
    };
    // A lesson's board may give up a fifth of its size, so that it stands in the middle of its land.
    if (const int side = std::min(area.height(), area.width() - 2 * (em(narrowestColumn) + gap()));
        side >= area.height() * 4 / 5) {
        const int columnWidth = std::min((area.width() - side) / 2 - gap(), em(22));
        rest = centred({side + 2 * (columnWidth + gap()), area.height()}, area);
        places.coach = takeLeft(rest, columnWidth);
        places.panel = takeRight(rest, columnWidth);
        places.home = {takeTop(places.coach, toolSide()).topLeft(), QSize(toolSide(), toolSide())};
        places.farCard = centred({em(15), em(3)}, takeTop(places.panel, toolSide()));
        places.tools = toolsIn(takeBottom(places.panel, toolSide()));
    } else if (area.width() > area.height()) {
        places.panel = takeRight(rest, std::max(em(narrowestColumn + 3), area.width() - area.height() - gap()));
        placeHeader(takeTop(places.panel, toolSide()));
        places.tools = toolsIn(takeBottom(places.panel, toolSide()));
        const int words = heightAt(m_parts.coach, places.panel.width());
        places.coach =
            takeTop(places.panel, std::clamp(words, places.panel.height() / 2, places.panel.height() * 3 / 4));
    } else {
        QRect header = takeTop(rest, toolSide());
        places.tools = toolsIn(takeRight(header, toolsIn(area).width()));
        placeHeader(header);
        places.coach = takeBottom(rest, std::max(em(12), rest.height() - rest.width() - gap()));
        places.panel = takeRight(places.coach, area.width() * 2 / 5);
    }
    places.board = squareIn(rest);
    return places;
}

int TableLayout::toolSide() const
{
    return std::max(smallestTool, em(3.7));
}

QRect TableLayout::toolsIn(const QRect& room, Qt::Orientation orientation) const
{
    const int count = std::max(1, static_cast<int>(m_parts.tools->buttons().size()));
    const int spacing = m_parts.tools->layout()->spacing();
    const QSize row(count * (toolSide() + spacing) - spacing, toolSide());
    return centred(orientation == Qt::Horizontal ? row : row.transposed(), room);
}

/// A wide window: a child and the coach at one side, and the other player at the other.
TableLayout::Places TableLayout::betweenColumns(const QRect& area) const
{
    Places places;
    const int side = area.height() - (m_arrangement == Arrangement::SideBySide ? toolSide() + gap() : 0);
    const int columnWidth = std::min((area.width() - side) / 2 - gap(), em(22));
    QRect middle = centred({side + 2 * (columnWidth + gap()), area.height()}, area);
    QRect left = takeLeft(middle, columnWidth);
    QRect right = takeRight(middle, columnWidth);

    places.home = {takeTop(left, toolSide()).topLeft(), QSize(toolSide(), toolSide())};
    const int words = heightAt(m_parts.coach, columnWidth);
    const int seat = std::min(area.height() * 54 / 100, em(24));
    places.nearCard = takeBottom(left, std::clamp(left.height() - words - gap(), em(lowestSeat), seat));
    places.coach = takeTop(left, std::min(words, left.height()));
    if (m_arrangement == Arrangement::SideBySide) {
        places.tools = toolsIn(takeBottom(middle, toolSide()));
        places.farCard = takeBottom(right, seat);
    } else if (m_arrangement == Arrangement::FaceToFace) {
        places.farCard = takeTop(right, std::min(seat, (area.height() - toolSide()) / 2 - gap()));
        places.tools = toolsIn(takeTop(right, toolSide()));
    } else {
        places.tools = toolsIn(takeBottom(right, toolSide()));
        places.farCard = centred({columnWidth, seat * 6 / 5}, right);
    }
    places.board = squareIn(middle);
    return places;
}

/// A window that has room for one column: a seat at each end, and the coach between them.
TableLayout::Places TableLayout::besideColumn(const QRect& area) const
{
    Places places;
    QRect rest = area;
    const bool isFaceToFace = m_arrangement == Arrangement::FaceToFace;
    const int side =
        std::min(area.height() - (isFaceToFace ? 0 : toolSide() + gap()),
                 area.width() - gap() -
                     std::max(em(narrowestColumn + 2), isFaceToFace ? toolsIn(area).width() + toolSide() + gap() : 0));
    QRect column = takeRight(rest, area.width() - side - gap());
    const int toolRoom = isFaceToFace ? toolSide() + gap() : 0;
    const int words = heightAt(m_parts.coach, column.width());
    const int seat = std::clamp((column.height() - toolRoom - std::max(words, em(9))) / 2 - gap(), em(lowestSeat),
                                std::max(em(lowestSeat), column.width() * 85 / 100));
    places.farCard = takeTop(column, seat);
    places.nearCard = takeBottom(column, seat);
    QRect tools = takeBottom(isFaceToFace ? column : rest, toolSide());
    places.home = takeLeft(tools, toolSide());
    places.tools = toolsIn(tools.adjusted(0, 0, isFaceToFace ? 0 : -toolSide() - gap(), 0));
    places.coach = centred({column.width(), words}, column);
    places.board = squareIn(rest);
    return places;
}

/// An upright window: a seat above the board, and one below with the coach. Face to face, the tools stand at the side.
TableLayout::Places TableLayout::betweenRows(const QRect& area) const
{
    Places places;
    QRect rest = area;
    const bool isFaceToFace = m_arrangement == Arrangement::FaceToFace;
    const int widest = area.width() - (isFaceToFace ? toolSide() + gap() : 0);
    const int spare = std::max(em(25), area.height() - widest) - 3 * gap();
    const int seat = spare * 30 / 100;
    QRect top = takeTop(rest, seat);
    places.home = {takeLeft(top, toolSide()).topLeft(), QSize(toolSide(), toolSide())};
    places.farCard = centred({3 * seat, seat}, top);
    QRect bottom = takeBottom(rest, seat);
    const QRect words = takeBottom(rest, spare - 2 * seat);
    places.coach = centred(
        {em(38), std::max(words.height() * 2 / 3, heightAt(m_parts.coach, std::min(em(38), words.width())))}, words);
    places.tools = isFaceToFace ? toolsIn(takeRight(rest, toolSide()), Qt::Vertical)
                                : toolsIn(takeRight(bottom, toolsIn(area).width()));
    places.nearCard = centred({3 * seat, seat}, bottom);
    places.board = squareIn(rest);
    return places;
}

} // namespace rookling
