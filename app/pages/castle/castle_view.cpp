#include "pages/castle/castle_view.h"

#include "content/tale_scene.h"
#include "widgets/card.h"
#include "widgets/character.h"
#include "widgets/label.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace rookling {
namespace {

constexpr const char* carriesProperty = "carries";

} // namespace

CastleView::CastleView(bool motion)
    : m_motion(motion), m_bubble(new Card(this)), m_words(new Label({}, Label::Role::Strong))
{
    m_words->setAlignment(Qt::AlignCenter);
    (new QHBoxLayout(m_bubble))->addWidget(m_words);
    m_bubble->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_bubble->hide();
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setLayoutDirection(Qt::LeftToRight);
}

Character* CastleView::add(const CastleFigure& figure)
{
    remove(figure.id);
    auto* character = new Character(figure.picture, figure.name, m_motion, this);
    m_figures[character] = figure;
    connect(character, &Character::clicked, this, [this, character] {
        CastleFigure& own = m_figures[character];
        const CastleFigure now = own;
        if (!own.lines.isEmpty()) {
            own.lines << own.lines.takeFirst();
        }
        showWords(*character, now.lines.value(0));
        emit poked(now);
    });
    if (!figure.id.isEmpty()) {
        character->setAccessibleDescription(tr("The arrow keys move it."));
        letCarry(character, figure.id);
    }
    place(character);
    character->show();
    return character;
}

void CastleView::remove(const QString& id)
{
    if (Character* character = find(id)) {
        m_figures.remove(character);
        character->hide();
        character->deleteLater();
    }
}

void CastleView::letCarry(QAbstractButton* button, const QString& id)
{
    button->setProperty(carriesProperty, id);
    button->installEventFilter(this);
}

QRect CastleView::stage() const
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, stageSize.toSize().scaled(size(), Qt::KeepAspectRatio),
                               rect());
}

Character* CastleView::find(const QString& id) const
{
    const auto found = std::ranges::find(m_figures, id, &CastleFigure::id);
    return id.isEmpty() || found == m_figures.end() ? nullptr : found.key();
}

void CastleView::place(Character* character)
{
    const qreal unit = stage().width() / stageSize.width();
    const QRectF& place = m_figures[character].place;
    QRect box({}, (place.size() * unit).toSize().expandedTo({theme::smallestTarget, theme::smallestTarget}));
    box.moveCenter(stage().topLeft() + (place.center() * unit).toPoint());
    character->setGeometry(box);
}

void CastleView::showWords(const Character& speaker, const QString& words)
{
    m_words->setText(words);
    const int wide = std::min(m_bubble->sizeHint().width(), theme::em(this, 18));
    const int high = m_bubble->heightForWidth(wide);
    const QRect near = speaker.geometry();
    m_bubble->setGeometry(std::clamp(near.center().x() - wide / 2, 0, std::max(0, width() - wide)),
                          near.top() >= high ? near.top() - high : near.bottom(), wide, high);
    m_bubble->raise();
    m_bubble->setVisible(!words.isEmpty());
}

QPoint CastleView::moveTo(const QString& id, QPointF middle)
{
    m_bubble->hide();
    Character* character = find(id) != nullptr ? find(id) : add(*castleThing(id, middle));
    QRectF& box = m_figures[character].place;
    const qreal half = box.width() / 2;
    const QPoint inside = QPointF(std::clamp(middle.x(), half, stageSize.width() - half),
                                  std::clamp(middle.y(), half, stageSize.height() - half))
                              .toPoint();
    box.moveCenter(inside);
    place(character);
    character->raise();
    return inside;
}

bool CastleView::eventFilter(QObject* watched, QEvent* event)
{
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        return followMouse(static_cast<QAbstractButton*>(watched), watched->property(carriesProperty).toString(),
                           *mouse);
    }
    static const QMap<int, QPointF> steps{
        {Qt::Key_Left, {-5, 0}}, {Qt::Key_Right, {5, 0}}, {Qt::Key_Up, {0, -5}}, {Qt::Key_Down, {0, 5}}};
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (auto* character = qobject_cast<Character*>(watched); steps.contains(key) && m_figures.contains(character)) {
        const CastleFigure figure = m_figures[character];
        emit placed(figure.id, moveTo(figure.id, figure.place.center() + steps[key]));
        return true;
    }
    return false;
}

bool CastleView::followMouse(QAbstractButton* button, const QString& id, const QMouseEvent& event)
{
    const QPointF point = mapFromGlobal(button->mapToGlobal(event.position()));
    if (event.isBeginEvent()) {
        m_pressedAt = point;
        m_isCarrying = false;
        return false;
    }
    // A small child's tap slips, so a drag begins later than usual.
    m_isCarrying = m_isCarrying || (button->isDown() &&
                                    (point - m_pressedAt).manhattanLength() > 2 * QApplication::startDragDistance());
    if (!m_isCarrying) {
        return false;
    }
    button->setDown(false);
    const QPoint middle = moveTo(id, (point - stage().topLeft()) * stageSize.width() / stage().width());
    if (event.isEndEvent()) {
        m_isCarrying = false;
        emit placed(id, middle);
        if (point.y() > height()) {
            emit carriedOut(id);
        }
    }
    return !event.isEndEvent();
}

void CastleView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const auto framed = [](QPainter& still, const QRectF& bounds) {
        art::drawOutlines(still, castlePicture, bounds);
        art::roundOff(still, bounds, bounds.height() / 20, QPen(theme::plumTint.edge, bounds.height() / 120));
    };
    m_backdrop.draw(painter, castlePicture, framed, stage());
}

void CastleView::resizeEvent(QResizeEvent* /*event*/)
{
    m_bubble->hide();
    for (Character* character : m_figures.keys()) {
        place(character);
    }
}

} // namespace rookling
