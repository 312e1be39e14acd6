#include "table/moves_card.h"

#include "widgets/fitted_text.h"
#include "widgets/label.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScroller>
#include <QStyledItemDelegate>
#include <QTableView>

namespace rookling {
namespace {

int leastRowHeight(const QWidget* widget, MovesCard::Rows rows)
{
    return rows == MovesCard::Rows::Close ? theme::em(widget, 1.65) : theme::targetSize(widget, 2.3);
}

/// Its rows share its height, so that no move is cut in half.
class WholeRowsView : public QTableView {
public:
    WholeRowsView(QWidget* parent, MovesCard::Rows rows) : QTableView(parent), m_rows(rows) {}

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        verticalHeader()->setDefaultSectionSize(height() / std::max(1, height() / leastRowHeight(this, m_rows)));
        setColumnWidth(0, width() / 2 + theme::em(this, 0.4));
        QTableView::resizeEvent(event);
        scrollTo(currentIndex());
    }

    /// Faint footprints wait for the first move.
    void paintEvent(QPaintEvent* event) override
    {
        QTableView::paintEvent(event);
        if (model()->rowCount() == 0) {
            QPainter painter(viewport());
            painter.setOpacity(0.3);
            const int side = std::min(height(), theme::em(this, 4.5));
            art::draw(painter, "art/footprints", QRect((width() - side) / 2, (height() - side) / 3, side, side));
        }
    }

private:
    MovesCard::Rows m_rows;
};

} // namespace

class MovesCard::Delegate : public QStyledItemDelegate {
public:
    Delegate(const MoveTable& table, QObject* parent) : QStyledItemDelegate(parent), m_table(table) {}

    PieceStyle pieces = PieceStyle::Characters;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const qreal em = theme::em(option.widget);
        QRectF cell = option.rect;
        painter->save();
        painter->setLayoutDirection(option.direction);
        const MoveTable::Row& row = m_table.rowAt(index);
        if (row.depth > 0) {
            painter->fillRect(cell.adjusted(0, row.beginsLine ? 2 : 0, 0, 0), theme::plumTint.fill);
        }
        if (index.column() == 0) {
            cell.setLeft(cell.left() + 0.4 * em * std::min(row.depth, 4));
            painter->setPen(theme::softInk);
            text::draw(*painter, {cell.topLeft(), QSizeF(1.6 * em, cell.height())}, QString::number(row.number),
                       theme::scaled(option.font, 0.9), Qt::AlignCenter);
            cell.setLeft(cell.left() + 1.7 * em);
        }
        if (const MoveTable::Cell* move = m_table.cellAt(index)) {
            if (option.state.testFlag(QStyle::State_Selected)) {
                const qreal margin = cell.height() / 12;
                painter->setRenderHint(QPainter::Antialiasing);
                painter->setPen(option.widget->hasFocus() ? QPen(theme::focus, 3) : QPen(theme::honey, 2));
                painter->setBrush(theme::litTint.fill);
                painter->drawRoundedRect(cell.adjusted(2, margin, -2, -margin), 0.6 * em, 0.6 * em);
            }
            const qreal size = std::min(1.8 * em, 0.8 * cell.height());
            const qreal top = cell.center().y() - size / 2;
            art::draw(*painter, art::pieceName(*move->before.pieceAt(move->move.from()), pieces),
                      {cell.left() + 0.25 * em, top, size, size});
            if (move->hasComment) {
                art::draw(*painter, "icons/talk", {cell.right() - 1.1 * em, top, 0.8 * em, size});
                cell.setRight(cell.right() - em);
            }
            painter->setPen(isBlame(move->sign) ? theme::threat.darker(125) : theme::ink);
            text::draw(*painter, cell.adjusted(size + 0.35 * em, 0, -4, 0), index.data().toString(),
                       theme::scaled(option.font, 1), Qt::AlignLeft | Qt::AlignVCenter);
        }
        painter->restore();
    }

private:
    const MoveTable& m_table;
};

MovesCard::MovesCard(QWidget* parent, Rows rows)
    : Card(parent), m_rows(rows), m_table(new MoveTable(this)),
      m_title(new Label(tr("Moves"), Label::Role::Note, this)), m_view(new WholeRowsView(this, rows)),
      m_delegate(new Delegate(*m_table, this))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 10);
    column->setSpacing(0);
    column->addWidget(m_title);
    column->addWidget(m_view, 1);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->setAccessibleName(m_title->text());
    m_view->setLayoutDirection(Qt::LeftToRight);
    for (QHeaderView* header : {m_view->horizontalHeader(), m_view->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1); // Qt would measure a font to find one.
    }
    m_view->setModel(m_table);
    m_view->setItemDelegate(m_delegate);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->setFocusPolicy(Qt::TabFocus);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->horizontalHeader()->setStretchLastSection(true);
    QPalette colors = palette();
    colors.setColor(QPalette::Window, theme::white);
    colors.setColor(QPalette::Highlight, Qt::transparent); // The delegate marks the chosen move.
    m_view->setPalette(colors);
    QScroller::grabGesture(m_view->viewport());

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (const MoveTable::Cell* cell = m_table->cellAt(selected.indexes().value(0)); cell && !m_following) {
                    emit lineChosen(m_table->lineTo(*cell));
                }
            });
}

void MovesCard::showGame(const Game& game, PieceStyle pieces, const pgn::Notes& notes)
{
    const QScopedValueRollback following(m_following, true);
    m_delegate->pieces = pieces;
    m_table->setGame(game, notes);
    showTitleIfThereIsRoom();
}

void MovesCard::setTitle(const QString& title)
{
    m_title->setText(title.isEmpty() ? m_view->accessibleName() : title);
}

void MovesCard::showLine(const Game& line)
{
    const QScopedValueRollback following(m_following, true);
    const QModelIndex last = m_table->indexOf(line.moves());
    // Qt would tell a screen reader that the focus has come here, wherever it is.
    const QSignalBlocker unreported(m_view->hasFocus() ? nullptr : m_view->selectionModel());
    m_view->selectionModel()->setCurrentIndex(last, QItemSelectionModel::ClearAndSelect);
    m_view->doItemsLayout(); // Or else a row that has just been added lies beyond the scroll bar's end.
    m_view->scrollTo(last.isValid() ? last : m_table->index(0, 0));
    m_view->viewport()->update();
}

QSize MovesCard::minimumSizeHint() const
{
    return QSize(0, leastRowHeight(this, m_rows)).grownBy(layout()->contentsMargins());
}

void MovesCard::resizeEvent(QResizeEvent* /*event*/)
{
    showTitleIfThereIsRoom();
}

/// The title gives way before a second row of moves does.
void MovesCard::showTitleIfThereIsRoom()
{
    const int needed = minimumSizeHint().height() + leastRowHeight(this, m_rows) + theme::em(this, 1.2);
    m_title->setVisible(m_table->rowCount({}) == 0 || height() >= needed);
}

} // namespace rookling
