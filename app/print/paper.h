#pragma once

#include "board/board_painter.h"
#include "widgets/art.h"

#include <QFont>

#include <functional>
class QPainter;

namespace rookling {

/// One page to draw on in black. It is scaled to the real paper, so every size of paper gets the same pages.
/// On A4 and Letter a unit is about a quarter of a millimetre.
class Paper {
public:
    static constexpr int width = 700;
    static constexpr int height = 950;

    struct Type {
        int size = 14;
        QFont::Weight weight = QFont::Normal;
    };

    static constexpr Type titleType{28, QFont::Bold};
    static constexpr Type headingType{15, QFont::Bold};
    static constexpr Type bodyType{14, QFont::Normal};
    static constexpr Type smallType{12, QFont::Normal};

    explicit Paper(QPainter& painter);

    /// Plain text, which shrinks if it must.
    void write(const QRect& area, const QString& words, Type type, Qt::Alignment alignment = Qt::AlignLeading);
    /// A heading with its text under it.
    void passage(const QRect& area, const QString& heading, const QString& words, Type type = bodyType);
    void board(const QRect& area, BoardScene scene);
    void picture(const QRect& area, const QString& name);
    void picture(const QRect& area, const art::Picture& drawing);
    void line(int left, int right, int y);
    void border(const QRect& area, qreal thickness);

    /// The title at the top of the page, above a line. Returns where the rest may begin.
    int header(const QString& title);
    /// The program's name and `note`, in the last `footerHeight` of the page.
    void footer(const QString& note = {});
    static constexpr int footerHeight = 18;

private:
    /// Pages are laid out from the left, and mirrored for a language that reads from the right.
    QRect placed(const QRect& area) const;
    QFont fontOf(Type type) const;

    QPainter& m_painter;
    QFont m_font;
};

/// Runs `paint`, and passes its outlines on to `target` with every colour turned to pure black or white and every
/// tint left out. A printer would make greys from dots, which breaks up small pieces and marks.
void paintInBlackInk(QPainter& target, const std::function<void(QPainter&)>& paint);

} // namespace rookling
