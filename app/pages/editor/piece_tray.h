#pragma once

#include "family/look.h"
#include "widgets/button.h"

#include <QHash>
#include <QPointer>

namespace rookling {

class PictureView;

/// One of every piece, to be dragged onto the board, or chosen and then put down.
class PieceTray : public QWidget {
    Q_OBJECT

public:
    /// A carried piece is shown over all of `page`.
    PieceTray(QWidget* page, PieceStyle style);

    std::optional<Piece> chosen() const { return m_chosen; }
    /// Emits nothing.
    void setChosen(std::optional<Piece> piece);

    QSize sizeHint() const override { return QSize(6, 2) * (theme::targetSize(this, 3.4) + 3); }

signals:
    /// A piece was chosen, or put back.
    void choiceChanged();
    /// `point` is the page's.
    void dropped(rookling::Piece piece, QPoint point);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    PieceStyle m_style;
    QHash<Button*, Piece> m_pieces;
    std::optional<Piece> m_chosen;
    /// It belongs to the page, which may delete it first.
    QPointer<PictureView> m_carried;
    bool m_pressed = false;
};

} // namespace rookling
