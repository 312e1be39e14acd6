#pragma once

#include "board/gait.h"

#include <QVariantAnimation>

namespace rookling {

/// Takes pieces from one position to the next. It works from the difference alone, which covers castling,
/// en passant, promotion and undo alike. Nothing ever waits for it.
class BoardAnimation : public QObject {
    Q_OBJECT

public:
    /// A piece that was let go of away from the middle of its square.
    struct Drop {
        Square from;
        QPointF place;
    };

    struct Manner {
        /// Whether each piece has its own gait, and cheers. Otherwise they glide.
        bool lively = false;
        /// Whether a captured piece leaves the board by itself. Otherwise somebody else shows it.
        bool showsCaptured = true;
    };

    explicit BoardAnimation(QObject* parent);

    /// With two equal positions, the dropped piece slides home.
    void start(const Position& before, const Position& after, const std::optional<Drop>& drop, Manner manner);
    void stop();
    bool isRunning() const { return !m_walks.empty() || !m_leaving.empty(); }
    /// From the start until the pieces are on their squares.
    int walkMilliseconds() const { return m_walkMilliseconds; }
    /// Takes the moving pieces off their squares in `scene`, and adds them where they are now.
    void applyTo(BoardScene& scene) const;

signals:
    void advanced();

private:
    struct Walk {
        /// These differ in a promotion.
        Piece leaves;
        Piece arrives;
        QPointF from;
        Square to = Square::A1;
        Gait gait = {};
        bool cheers = false;
    };

    void enliven(bool captures);
    static void applyCheer(const Walk& walk, qreal done, BoardScene& scene);

    std::vector<Walk> m_walks;
    std::vector<LoosePiece> m_leaving;
    bool m_isLively = false;
    int m_walkMilliseconds = 0;
    QVariantAnimation m_time{this};
};

} // namespace rookling
