#include "widgets/sheet.h"

#include "widgets/card.h"
#include "widgets/label.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace rookling {

Sheet::Sheet(QWidget* owner, const QString& title)
    : Screen(owner->window()), m_card(new Card(this)), m_title(new Label({}, Label::Role::Heading)),
      m_cross(new Button(Button::Shape::Round, "icons/no", tr("Close"))), m_column(new QVBoxLayout(m_card))
{
    setTitle(title);
    m_card->setTint({theme::paper, theme::plainTint.edge});
    const int margin = theme::em(this);
    m_column->setContentsMargins(margin, margin * 2 / 3, margin, margin + 3);
    m_column->setSpacing(margin / 2);
    m_column->setSizeConstraint(QLayout::SetNoConstraint);

    connect(m_cross, &Button::clicked, this, &Sheet::dismiss);
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_cross);
    m_column->addLayout(header);
}

void Sheet::setTitle(const QString& title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

Label* Sheet::addText(const QString& words)
{
    auto* label = new Label(words);
    m_texts << label;
    addWidget(label);
    return label;
}

void Sheet::addWidget(QWidget* widget)
{
    m_column->addWidget(widget);
}

void Sheet::startGrid(int columns, QSizeF tileEms)
{
    m_grid = new QGridLayout;
    m_gridColumns = columns;
    m_tileEms = tileEms;
    m_column->addLayout(m_grid);
}

void Sheet::fillGridFromTheLeft()
{
    m_grid->setOriginCorner(isRightToLeft() ? Qt::TopRightCorner : Qt::TopLeftCorner);
}

Button* Sheet::addTile(art::Picture picture, const QString& word)
{
    auto* tile = new Button(Button::Shape::Tile, std::move(picture), word);
    tile->setTileEms(m_tileEms);
    m_grid->addWidget(tile, m_grid->count() / m_gridColumns, m_grid->count() % m_gridColumns);
    m_tiles << tile;
    return tile;
}

Button* Sheet::addChoice(art::Picture picture, const QString& word, const Action& action)
{
    return dismissing(addTile(std::move(picture), word), action);
}

Button* Sheet::addChoice(const QString& picture, const QString& word, const Action& action)
{
    return dismissing(addTile(picture, word), action);
}

Button* Sheet::addGreenChoice(const QString& picture, const QString& word, const Action& action)
{
    Button* tile = addChoice(picture, word, action);
    tile->setTint(theme::mintTint);
    return tile;
}

Button* Sheet::addPill(const QString& picture, const QString& word, const Action& action)
{
    auto* pill = new Button(Button::Shape::Pill, picture, word);
    addWidget(pill);
    return dismissing(pill, action);
}

Button* Sheet::addGreenPill(const QString& picture, const QString& word, const Action& action)
{
    Button* pill = addPill(picture, word, action);
    pill->setTint(theme::mintTint);
    return pill;
}

Button* Sheet::dismissing(Button* button, const Action& action)
{
    connect(button, &Button::clicked, this, [this, action] {
        dismiss();
        if (action) {
            action();
        }
    });
    return button;
}

void Sheet::open(QWidget* first)
{
    if (introduction().isEmpty()) {
        // A longer list would be forgotten before its end, and each tile can still say its own name.
        constexpr qsizetype mostNamed = 8;
        QStringList lines{accessibleName()};
        for (const Label* text : std::as_const(m_texts)) {
            lines << text->text();
        }
        for (const Button* tile : m_tiles.size() <= mostNamed ? m_tiles : QList<Button*>()) {
            lines << tile->accessibleName();
        }
        setIntroduction(lines.join(u'\n'));
    }
    QWidget* focused = first ? first : m_tiles.value(0);
    setNextStep({isForGrownUps() ? nullptr : focused}); // The hand does not steer a grown-up's choice.
    m_earlierFocus = window()->focusWidget();
    window()->installEventFilter(this);
    setGeometry(window()->rect());
    show();
    raise();
    placeCard();
    if (focused) {
        focused->setFocus();
    }
    // What lies underneath is disabled, which keeps the Tab key and shortcuts away from it.
    for (QWidget* sibling : window()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (sibling != this && sibling->isEnabled() && !sibling->isWindow()) {
            sibling->setEnabled(false);
            m_covered << sibling;
        }
    }
}

void Sheet::dismiss()
{
    if (isHidden()) {
        return;
    }
    for (const QPointer<QWidget>& covered : std::exchange(m_covered, {})) {
        if (covered) {
            covered->setEnabled(true);
        }
    }
    if (m_earlierFocus) {
        m_earlierFocus->setFocus();
    }
    hide();
    deleteLater();
    emit dismissed();
}

void Sheet::dismissAll(const QWidget* window)
{
    // The uppermost first, since each gives back what it has covered.
    const QList<Sheet*> sheets = window->findChildren<Sheet*>(Qt::FindDirectChildrenOnly);
    std::for_each(sheets.crbegin(), sheets.crend(), std::mem_fn(&Sheet::dismiss));
}

void Sheet::insistOnAnswer()
{
    delete std::exchange(m_cross, nullptr);
}

void Sheet::placeCard()
{
    const QSize room = size() - QSize(1, 1) * theme::em(this, 1.5);
    const int cardWidth = std::min(std::max(m_column->sizeHint().width(), theme::em(this, 20)), room.width());
    const int cardHeight = std::min(m_column->totalHeightForWidth(cardWidth), room.height());
    m_card->setGeometry((width() - cardWidth) / 2, (height() - cardHeight) / 2, cardWidth, cardHeight);
}

bool Sheet::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        setGeometry(window()->rect());
    }
    return QWidget::eventFilter(watched, event);
}

bool Sheet::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        placeCard();
    }
    return QWidget::event(event);
}

void Sheet::paintEvent(QPaintEvent* /*event*/)
{
    QColor shade = theme::ink;
    shade.setAlpha(120);
    QPainter(this).fillRect(rect(), shade);
}

void Sheet::mousePressEvent(QMouseEvent* event)
{
    if (m_cross != nullptr && !m_card->geometry().contains(event->pos())) {
        dismiss();
    }
}

void Sheet::keyPressEvent(QKeyEvent* event)
{
    if (m_cross != nullptr && event->matches(QKeySequence::Cancel)) {
        dismiss();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace rookling
