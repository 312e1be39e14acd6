#include "board/board_accessibility.h"

#include "board/board_view.h"
#include "board/piece_names.h"
#include "content/text.h"
#include "notation/coordinates.h"

#include <QAccessibleWidget>

namespace rookling::accessibility {
namespace {

/// Squares are listed as a page is read, from a8 to h1.
int childIndexOf(Square square)
{
    return static_cast<int>(relativeTo(Color::Black, square));
}

class AccessibleSquare : public QAccessibleInterface, public QAccessibleActionInterface {
    Q_DECLARE_TR_FUNCTIONS(AccessibleSquare)

public:
    AccessibleSquare(BoardView* board, Square square) : m_board(board), m_square(square) {}

    bool isValid() const override { return !m_board.isNull(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_board->window()->windowHandle(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_board); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Description) {
            return description();
        }
        return kind == QAccessible::Name ? name() : QString();
    }

    QRect rect() const override
    {
        return m_board->boardGeometry().rectOf(m_square).toRect().translated(m_board->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = 1;
        state.selectable = 1;
        state.focused = static_cast<quint64>(m_board->hasFocus() && m_board->cursorSquare() == m_square);
        state.selected = static_cast<quint64>(m_board->scene().selected == m_square);
        state.invisible = static_cast<quint64>(!m_board->isVisible() || !m_board->boardGeometry().has(m_square));
        state.disabled = static_cast<quint64>(!m_board->isEnabled());
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

    void doAction(const QString& action) override
    {
        if (!m_board->isEnabled() || !m_board->isVisible()) {
            return;
        }
        m_board->setFocus();
        m_board->moveCursor(m_square);
        if (action == pressAction()) {
            m_board->activate(m_square);
        }
    }

private:
    QString description() const
    {
        QStringList parts;
        // A reader passes over the board's own description, so the first square has it until a key is used.
        if (state().focused != 0 && !m_board->scene().cursor) {
            parts << m_board->accessibleDescription();
        }
        if (m_board->nextSquare() == m_square) {
            parts << NextStep::label();
        }
        return parts.join(u' ');
    }

    QString name() const
    {
        const BoardScene scene = m_board->scene();
        const BoardMarks& marks = scene.marks;
        const std::optional<Piece> piece = scene.position.pieceAt(m_square);
        QStringList parts{toQString(squareName(m_square)), piece ? PieceNames::withColor(*piece) : tr("empty")};
        const auto addIf = [&](SquareSet squares, const QString& detail) {
            if (squares.contains(m_square)) {
                parts << detail;
            }
        };
        addIf(marks.stars, scene.props.title.isEmpty() ? tr("star") : translated(scene.props.title));
        addIf(marks.walls, tr("in the way"));
        addIf(marks.flags, tr("flag"));
        addIf(marks.fence, tr("fence"));
        addIf(marks.field, tr("inside the fence"));
        addIf(scene.selected ? SquareSet(*scene.selected) : SquareSet(), tr("picked up"));
        addIf(scene.quietTargets, tr("can move here"));
        addIf(scene.captureTargets, tr("can capture here"));
        addIf(marks.endangered | marks.startled, tr("in danger"));
        addIf(marks.prizes, tr("free to take"));
        addIf(marks.crossed, tr("crossed out"));
        addIf(marks.framed | marks.shape | marks.lit, tr("marked"));
        for (const Attack& threat : marks.threats) {
            addIf(threat.from, tr("attacks %1").arg(toQString(squareName(threat.to))));
        }
        for (const Attack& arrow : marks.arrows) {
            addIf(arrow.from, tr("arrow to %1").arg(toQString(squareName(arrow.to))));
        }
        addIf(marks.doubted, tr("a mistake"));
        for (const Drawing& each : marks.drawings) {
            const QStringList circles{tr("green circle"), tr("red circle"), tr("blue circle"), tr("yellow circle")};
            addIf(each.from, each.isCircle() ? circles[static_cast<int>(each.ink)]
                                             : tr("arrow to %1").arg(toQString(squareName(each.to))));
        }
        return parts.join(", ");
    }

    QPointer<BoardView> m_board;
    Square m_square;
};

/// The squares come first among its children, then any child widgets, such as the promotion picker.
class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* board) : QAccessibleWidget(board, QAccessible::Grouping)
    {
        for (const Square square : SquareSet::all()) {
            m_squares.at(childIndexOf(square)) =
                QAccessible::registerAccessibleInterface(new AccessibleSquare(board, square));
        }
    }

    ~AccessibleBoard() override
    {
        for (const QAccessible::Id id : m_squares) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    int childCount() const override { return squareCount + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override
    {
        return index >= 0 && index < squareCount ? QAccessible::accessibleInterface(m_squares.at(index))
                                                 : QAccessibleWidget::child(index - squareCount);
    }

    int indexOfChild(const QAccessibleInterface* wanted) const override
    {
        for (int index = 0; index < childCount(); ++index) {
            if (child(index) == wanted) {
                return index;
            }
        }
        return -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override
    {
        for (int index = childCount() - 1; index >= 0; --index) {
            if (child(index)->state().invisible == 0 && child(index)->rect().contains(x, y)) {
                return child(index);
            }
        }
        return nullptr;
    }

    QAccessibleInterface* focusChild() const override
    {
        return widget()->hasFocus() ? child(childIndexOf(static_cast<BoardView*>(widget())->cursorSquare()))
                                    : QAccessibleWidget::focusChild();
    }

private:
    static constexpr int squareCount = 64;
    std::array<QAccessible::Id, squareCount> m_squares{};
};

QAccessibleInterface* makeBoard(const QString& /*className*/, QObject* object)
{
    auto* board = qobject_cast<BoardView*>(object);
    return board ? new AccessibleBoard(board) : nullptr;
}

QAccessibleInterface* interfaceOf(BoardView* board, Square square)
{
    return QAccessible::queryAccessibleInterface(board)->child(childIndexOf(square));
}

void report(BoardView* board, Square square, QAccessible::Event type)
{
    QAccessibleEvent event(interfaceOf(board, square), type);
    QAccessible::updateAccessibility(&event);
}

} // namespace

void installBoard()
{
    QAccessible::installFactory(makeBoard);
}

QString namesOf(BoardView* board, SquareSet squares)
{
    QStringList names;
    for (const Square square : squares) {
        names << interfaceOf(board, square)->text(QAccessible::Name);
    }
    return names.join(u'\n');
}

void reportFocus(BoardView* board, Square square)
{
    report(board, square, QAccessible::Focus);
}

void reportChangedSquares(BoardView* board, const Position& before, const Position& after)
{
    for (const Square square : before.occupied() | after.occupied()) {
        if (QAccessible::isActive() && before.pieceAt(square) != after.pieceAt(square)) {
            report(board, square, QAccessible::NameChanged);
        }
    }
}

} // namespace rookling::accessibility
