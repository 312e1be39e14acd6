#pragma once

#include "board/board_animation.h"
#include "board/board_input.h"
#include "widgets/screen.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QRegion>
#include <QWidget>

class QTouchEvent;

namespace rookling {

class PromotionPicker;

struct BoardOptions {
    Look look;
    Color bottom = Color::White;
    bool coordinates = true;
    bool motion = true;
    bool faceToFace = false;
    bool showsTargets = true;
    bool showsHomes = false;
    bool touchMove = false;
    /// Set at the picture table, where the board stands in this land.
    const Land* land = nullptr;
    /// Whether a captured piece is fetched from the board by somebody else.
    bool hasLogs = false;
    /// The squares each way.
    int size = 8;
    Props props = {};

    friend bool operator==(const BoardOptions&, const BoardOptions&) = default;
};

/// The board that is played on. Snapshots come in and requests go out: it never moves its own pieces, and knows no
/// rule.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    const BoardOptions& options() const { return m_options; }
    void setOptions(const BoardOptions& options);

    const BoardSnapshot& snapshot() const { return m_snapshot; }
    const BoardMarks& marks() const { return m_marks; }
    /// All that is painted at this moment.
    BoardScene scene() const;
    BoardGeometry boardGeometry() const
    {
        return BoardGeometry(rect(), m_options.bottom, m_options.coordinates, m_options.size);
    }
    Square cursorSquare() const { return m_cursor; }
    bool isAnimating() const { return m_animation.isRunning(); }

    /// From the last change of position until its pieces are on their squares.
    int walkMilliseconds() const { return m_animation.walkMilliseconds(); }
    /// The hand's way of showing a move, or a tap if the squares are one.
    NextStep stepFor(Square from, Square to);
    /// The square to press next for the step that is being shown, if one is.
    std::optional<Square> nextSquare() const;

public slots:
    /// Also closes the promotion picker.
    void setSnapshot(const rookling::BoardSnapshot& snapshot);
    void setMarks(const rookling::BoardMarks& marks);
    /// While the move that was asked for is being judged, a dropped piece stays where it fell.
    void setChecking(bool checking);
    void askPromotion(rookling::Color color);
    void select(rookling::Square square);
    void moveCursor(rookling::Square square);
    /// Does what a click on the square does.
    void activate(rookling::Square square);
    /// The one way in which a drag or a selection is given up. A carried piece slides home.
    void cancelInput();

signals:
    /// A press that did not complete a move, on any square.
    void squareTouched(rookling::Square square);
    /// Comes for tries that the rules will refuse, too.
    void moveRequested(rookling::Square from, rookling::Square to);
    void droppedOutside(rookling::Square from);
    void promotionChosen(rookling::PieceType type);
    /// Escape was pressed, or the promotion picker was closed.
    void moveWithdrawn();
    /// For a screen reader: a key has picked a piece up, or put it back.
    void described(const QString& words);
    /// For a screen reader: the squares that have just been pointed out, or all that stands on a nearly empty board.
    void pointedOut(rookling::SquareSet squares);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void handleTouch(const QTouchEvent& event);
    void pressAt(QPointF point, bool repeated);
    void dragTo(QPointF point);
    void releaseAt(QPointF point);
    void takeUpShownMove(Square pressed);
    void pointOut(SquareSet squares);
    void introduceFewThings();
    void noteDrop();
    void slideDropHome();
    void repaintChanges();
    void trembleIfNew(SquareSet frightened);
    void tremble();
    void poke(Square square);
    void closePicker();

    BoardSnapshot m_snapshot;
    BoardMarks m_marks;
    BoardOptions m_options;
    BoardInput m_input{m_snapshot};
    BoardAnimation m_animation{this};
    /// What the last repaint that was asked for will show.
    BoardScene m_shown;
    QVariantAnimation m_tremble{this};
    SquareSet m_frightened;
    SquareSet m_poked;
    std::optional<BoardAnimation::Drop> m_drop;
    QPointF m_pressPoint;
    QPointF m_dragPoint;
    QElapsedTimer m_sinceTouch;
    std::optional<Attack> m_nextStep;
    Square m_cursor = Square::E2;
    bool m_cursorShown = false;
    bool m_checking = false;
    QPointer<PromotionPicker> m_picker;
};

} // namespace rookling
