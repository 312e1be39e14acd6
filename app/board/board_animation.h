#pragma once

#include "board/board_painter.h"

#include <QVariantAnimation>

namespace rookling {

/// Glides pieces from one position to the next. It works from the difference alone, which covers castling,
/// en passant, promotion and undo alike. Nothing ever waits for it.
class BoardAnimation : public QObject {
    Q_OBJECT

public:
    /// A piece that was let go of away from the middle of its square.
    struct Drop {
        Square from;
        QPointF place;
    };

    BoardAnimation();

    /// With two equal positions, the dropped piece slides home.
    void start(const Position& before, const Position& after, const std::optional<Drop>& drop);
    void stop();
    bool isRunning() const { return !m_glides.empty() || !m_fading.empty(); }
    /// Takes the moving pieces off their squares in `scene`, and adds them where they are now.
    void applyTo(BoardScene& scene) const;

signals:
    void advanced();

private:
    struct Glide {
        Piece piece;
        QPointF from;
        Square to = Square::A1;
    };

    std::vector<Glide> m_glides;
    std::vector<LoosePiece> m_fading;
    QVariantAnimation m_progress;
};

} // namespace rookling
