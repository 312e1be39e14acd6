#include "pages/page.h"

#include "board/board_ground.h"
#include "coach/coach_card.h"
#include "family/family.h"
#include "pages/services.h"
#include "voice/narrator.h"
#include "widgets/button.h"
#include "widgets/card.h"
#include "widgets/confetti.h"
#include "widgets/label.h"
#include "widgets/layouts.h"
#include "widgets/traveller.h"
#include "widgets/voice_button.h"

#include <QMouseEvent>
#include <QPainter>

#include <memory>

namespace rookling {

QString Page::introduction() const
{
    return m_introducer != nullptr ? m_introducer->remark().spoken() : Screen::introduction();
}

const Player& Page::player() const
{
    return m_services.family.activePlayer();
}

Progress Page::playerProgress() const
{
    return m_services.family.progress(player().id);
}

void Page::leadTo(const NextStep& step)
{
    setFocusProxy(step.widget);
    setNextStep(step);
}

void Page::rejoice(QWidget* widget)
{
    m_services.narrator.play(Sound::Win);
    if (m_services.family.settings().motion) {
        new Confetti(widget);
    }
}

void Page::setUsable(QWidget* tool, bool isUsable)
{
    if (!isUsable && tool->hasFocus()) {
        setFocus();
    }
    tool->setEnabled(isUsable);
}

QBoxLayout* Page::addColumn()
{
    auto* column = new QVBoxLayout(this);
    scaleMargins();
    return column;
}

QBoxLayout* Page::addHeader(QBoxLayout* column, const QString& title)
{
    setAccessibleName(title);
    QBoxLayout* header = layouts::addRow(column);
    header->addWidget(makeHomeButton());
    header->addWidget(new Label(title, Label::Role::Title), 1);
    if (!isForGrownUps()) {
        header->addWidget(makeVoiceButton());
    }
    return header;
}

Label* Page::addBubble(QBoxLayout* row, const QString& words)
{
    auto* label = new Label(words, Label::Role::Heading);
    label->setAlignment(Qt::AlignCenter);
    auto* bubble = new Card;
    auto* inside = new QHBoxLayout(bubble);
    inside->setContentsMargins(14, 2, 14, 5);
    inside->addWidget(label);
    auto* coach = new PictureView(art::named("art/coach"), 4.2);
    coach->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row->addWidget(coach);
    row->addWidget(bubble, 1);
    row->addWidget(makeVoiceButton());
    return label;
}

Button* Page::makeHomeButton()
{
    return Button::pill("icons/home", tr("Home"), this, [this] { emit visit(to::Home{}); });
}

Button* Page::makeVoiceButton()
{
    return new VoiceButton(m_services.narrator, [this] { return introduction(); });
}

void Page::paintLand(BoardStyle board, const Land* land)
{
    setHasScenery();
    QPainter painter(this);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    const QString name = ground::surroundingsOf(board, land);
    m_surroundings.draw(painter, name, ground::surroundings(name), rect());
}

void Page::mousePressEvent(QMouseEvent* event)
{
    if (m_hasScenery) {
        sparkle(this, event->position(), m_services.family.settings().motion);
        m_services.narrator.play(Sound::Pleased);
    }
}

void Page::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        scaleMargins();
    }
    QWidget::changeEvent(event);
}

void Page::scaleMargins()
{
    if (layout()) {
        const int margin = theme::em(this, 1.3);
        layout()->setContentsMargins(margin, margin * 3 / 4, margin, margin);
        layout()->setSpacing(theme::em(this, 0.9));
    }
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            clearLayout(inner);
        }
    }
}

} // namespace rookling
