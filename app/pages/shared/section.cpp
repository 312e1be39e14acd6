#include "pages/shared/section.h"

#include "pages/shared/switch_row.h"
#include "widgets/card.h"
#include "widgets/label.h"
#include "widgets/layouts.h"
#include "widgets/wrapping_row.h"

#include <QScopedValueRollback>
#include <QScroller>
#include <QSignalBlocker>
#include <QSpinBox>
#include <QWheelEvent>

namespace rookling {
namespace {

/// Scrolling the page past it must not change its value.
class NumberBox : public QSpinBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

SectionScroller::SectionScroller()
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QScroller::grabGesture(viewport());
}

QSize SectionScroller::sizeHint() const
{
    return {theme::em(this, 54), theme::em(this, 26)};
}

Section::Section(Family& family) : m_family(family), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(isRightToLeft() ? 6 : 0, 0, isRightToLeft() ? 0 : 6, 0); // Beside the scroll bar.
    m_column->setSpacing(12);
    m_column->addStretch(1);
}

QBoxLayout* Section::addCard(const QString& title, const QString& sentence, const QString& picture)
{
    auto* card = new Card;
    card->setAccessibleName(title);
    m_column->insertWidget(m_column->count() - 1, card);
    m_card = new QVBoxLayout(card);
    m_card->setContentsMargins(16, 12, 16, 16);
    m_card->setSpacing(6);

    QBoxLayout* heading = layouts::addRow(m_card);
    heading->setContentsMargins(6, 0, 0, 0);
    if (!picture.isEmpty()) {
        heading->addWidget(new PictureView(art::named(picture), 2.2));
    }
    heading->addWidget(new Label(title, Label::Role::Heading), 1);
    if (!sentence.isEmpty()) {
        addNote(sentence);
    }
    return heading;
}

void Section::addFold(const QString& title, const std::function<void()>& addCards)
{
    auto* button = new Button(Button::Shape::Pill, "icons/unfold", title);
    button->setCheckable(true);
    auto* cards = new Section(m_family);
    m_column->insertWidget(m_column->count() - 1, button);
    m_column->insertWidget(m_column->count() - 1, cards);
    cards->m_column->setContentsMargins({});
    cards->hide();
    connect(button, &Button::toggled, cards, [button, cards](bool open) {
        button->setPicture(art::named(open ? "icons/fold" : "icons/unfold"));
        cards->setVisible(open);
    });
    const QScopedValueRollback intoTheFold(m_column, cards->m_column);
    addCards();
}

QBoxLayout* Section::addRowBetweenCards()
{
    auto* row = new WrappingRow;
    m_column->insertLayout(m_column->count() - 1, row);
    return row;
}

void Section::addWidget(QWidget* widget)
{
    m_card->addWidget(widget);
}

Label* Section::addNote(const QString& sentence)
{
    QBoxLayout* line = layouts::addRow(m_card);
    line->setContentsMargins(6, 0, 6, 0);
    auto* note = new Label(sentence, Label::Role::Note);
    line->addWidget(note);
    return note;
}

QBoxLayout* Section::addLine(const QString& picture, const QString& words)
{
    QBoxLayout* row = layouts::addRow(m_card);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(new PictureView(art::named(picture), 1.6));
    row->addWidget(new Label(words), 1);
    return row;
}

QBoxLayout* Section::addRow(const QString& title, const QString& sentence)
{
    QBoxLayout* block = layouts::addColumn(m_card);
    block->setContentsMargins(6, 4, 6, 4);
    block->setSpacing(2);
    if (!title.isEmpty()) {
        block->addWidget(new Label(title, Label::Role::Strong));
        block->addWidget(new Label(sentence, Label::Role::Note));
        block->addSpacing(4);
    }
    auto* row = new WrappingRow;
    block->addLayout(row);
    row->setSpacing(8);
    return row;
}

Button* Section::addAction(QBoxLayout* row, const QString& picture, const QString& word,
                           const std::function<void()>& action) const
{
    Button* button = Button::pill(picture, word, this, action);
    if (row->count() == 0) {
        row->addStretch(1);
    }
    row->insertWidget(row->count() - 1, button);
    return button;
}

SwitchRow* Section::addSwitch(const QString& title, const QString& sentence, const Binding<bool>& value)
{
    auto* row = new SwitchRow(title, sentence);
    addToggle(m_card, row, value);
    return row;
}

void Section::addToggle(QBoxLayout* row, QAbstractButton* button, const Binding<bool>& value)
{
    row->addWidget(button);
    button->setCheckable(true);
    const auto show = [button, value] {
        const QSignalBlocker onlyShowing(button);
        button->setChecked(value.get());
    };
    follow(button, show);
    // toggled(), not clicked(): a screen reader's toggle action sends no click.
    connect(button, &QAbstractButton::toggled, this, [value, show](bool checked) {
        value.set(checked);
        show();
    });
}

void Section::addNumber(QBoxLayout* row, const QString& label, const QString& accessibleName, int lowest, int highest,
                        const Binding<int>& value)
{
    auto* box = new NumberBox;
    box->setAccessibleName(accessibleName);
    box->setRange(lowest, highest);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMinimumSize(90, 40);
    auto* caption = new Label(label);
    caption->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    row->addWidget(caption, 1);
    row->addWidget(box);
    follow(box, [box, value] {
        if (box->value() != value.get()) {
            box->setValue(value.get());
        }
    });
    connect(box, &QSpinBox::valueChanged, this, value.set);
}

void Section::follow(QWidget* control, const std::function<void()>& show) const
{
    show();
    connect(this, &Section::edited, control, show);
}

} // namespace rookling
