#pragma once

#include <QLayout>

namespace rookling {

class ToolRow;

/// The board and all that stands around it, for games, study, lessons and the editor. The rest goes beside the
/// board, or above and below it: whichever leaves the larger board. The parts say what they need through their size
/// hints, and nothing that they show during a game moves the board.
class TableLayout : public QLayout {
public:
    struct Parts {
        QWidget* board = nullptr;
        /// The cards may be left out; a near one needs a far one.
        QWidget* farCard = nullptr;
        QWidget* nearCard = nullptr;
        QWidget* coach = nullptr;
        /// Moves, answers or spare pieces. One that expands downwards takes what the coach leaves, and is hidden when
        /// that is too little. Any other always shows.
        QWidget* panel = nullptr;
        ToolRow* tools = nullptr;
        /// At the picture table, Home stands apart from the tools.
        QWidget* home = nullptr;
        /// A narrow strip along the board's side, at the plain table.
        QWidget* bar = nullptr;
    };

    /// The picture table has both cards and no panel, and is laid for one child, or for two in either way. For a lesson
    /// it has the far card and the panel.
    enum class Arrangement : std::uint8_t { Plain, ForOne, SideBySide, FaceToFace, ForLesson };

    /// The parts must live as long as `page`.
    TableLayout(QWidget* page, const Parts& parts);
    ~TableLayout() override;
    Q_DISABLE_COPY_MOVE(TableLayout)

    void setArrangement(Arrangement arrangement);

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }
    QSize sizeHint() const override { return {em(60), em(41)}; }
    void setGeometry(const QRect& whole) override;

private:
    struct Places {
        QRect board;
        QRect farCard;
        QRect nearCard;
        QRect coach;
        QRect panel;
        QRect tools;
        QRect home;

        int boardSide() const { return std::min(board.width(), board.height()); }
    };

    // picture_table_layout.cpp
    Places pictured(const QRect& area) const;
    Places betweenColumns(const QRect& area) const;
    Places besideColumn(const QRect& area) const;
    Places betweenRows(const QRect& area) const;
    Places forLesson(const QRect& area) const;
    int toolSide() const;
    /// The tools as a row or a column of round buttons, in the middle of `room`.
    QRect toolsIn(const QRect& room, Qt::Orientation orientation = Qt::Horizontal) const;

    static int heightAt(const QWidget* part, int width);

    Places beside(const QRect& area) const;
    Places stacked(const QRect& area) const;
    void shareColumn(QRect column, Places& places) const;
    bool panelGivesWay() const;
    int em(qreal count) const;
    int gap() const { return em(0.6); }

    // Each cuts a piece and a gap off `rest`, and returns the piece.
    QRect takeTop(QRect& rest, int height) const;
    QRect takeBottom(QRect& rest, int height) const;
    QRect takeRight(QRect& rest, int width) const;
    QRect takeLeft(QRect& rest, int width) const;

    Parts m_parts;
    Arrangement m_arrangement = Arrangement::Plain;

    QList<QLayoutItem*> m_items;
};

} // namespace rookling
