#include "coach/coach_card.h"

#include "voice/narrator.h"
#include "widgets/label.h"
#include "widgets/scrolling_label.h"
#include "widgets/tool_row.h"
#include "widgets/voice_button.h"

#include <QBoxLayout>
#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace rookling {

CoachCard::CoachCard(Narrator& narrator, QWidget* parent)
    : Card(parent), m_narrator(narrator), m_upper(new QHBoxLayout), m_side(new QWidget(this)),
      m_picture(new PictureView({}, 4.4, this)), m_title(new Label({}, Label::Role::Heading, this)),
      m_text(new ScrollingLabel(this)), m_speaker(new VoiceButton(
                                            narrator, [this] { return m_remark.spoken(); }, this)),
      m_banner(new PictureView({}, 2.4, this)), m_plan(new PictureView({}, 4, this)), m_row(new ToolRow(this))
{
    setAccessibleName(tr("Coach"));

    // When height is short, the picture gives way, and the speaker never does.
    auto* pictures = new QVBoxLayout(m_side);
    pictures->setContentsMargins({});
    pictures->addWidget(m_picture);
    pictures->addWidget(m_speaker, 0, Qt::AlignHCenter);
    pictures->addStretch();
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    words->addWidget(m_title);
    words->addWidget(m_text, 1);
    m_upper->addWidget(m_side, 2);
    m_upper->addLayout(words, 7);
    auto* choices = new QHBoxLayout;
    choices->addStretch();
    choices->addWidget(m_plan, 2);
    choices->addWidget(m_row, 1);
    choices->addStretch();
    auto* column = new QVBoxLayout(this);
    column->addStretch();
    column->addLayout(m_upper, 1);
    column->addWidget(m_banner);
    column->addLayout(choices);
    m_banner->hide();
    m_plan->hide();
    m_row->hide();
    scaleWithFont();
}

void CoachCard::showRemark(const Remark& remark)
{
    const bool newWords = remark.spoken() != m_remark.spoken();
    m_remark = remark;
    showFace(remark.mood);
    setTint(remark.mood == Mood::Cheering ? theme::leafTint : theme::plainTint);
    m_title->setText(remark.title);
    m_text->setText(remark.text);

    QList<Choice> choices = remark.choices;
    if (remark.topic && isSignalConnected(QMetaMethod::fromSignal(&CoachCard::topicRequested))) {
        choices << Choice{"icons/book", tr("Rule"), [this, topic = *remark.topic] { emit topicRequested(topic); }};
    }
    showChoices(choices);
    placePictures();
    if (newWords) {
        update();
    }

    if (newWords && !remark.quiet && isVisible()) {
        m_narrator.say(remark.saidAtOnce());
    }
}

void CoachCard::showFace(Mood mood)
{
    constexpr EnumArray<Mood, const char*, 4> faces{
        {"art/coach", "art/coach-thinking", "art/coach-worried", "art/coach-cheering"}};
    m_face = mood;
    m_picture->setPicture(art::named(m_remark.picture.isEmpty() ? QString(faces[mood]) : m_remark.picture));
}

/// He answers a tap with another face, and says it all again.
void CoachCard::mousePressEvent(QMouseEvent* event)
{
    if (m_picture->rect().contains(m_picture->mapFrom(this, event->position().toPoint()))) {
        showFace(m_face == Mood::Cheering ? Mood::Calm : Mood::Cheering);
        m_narrator.repeat(m_remark.spoken());
    }
}

bool CoachCard::isStanding() const
{
    return m_isBubble && m_standsIfTall && height() > theme::em(this, 21) && height() > width();
}

/// Under the board of an upright window the card is low, so a banner goes beside the choices, where a plan would.
void CoachCard::placePictures()
{
    const bool beside = m_remark.banner && !m_remark.plan && window()->height() > window()->width();
    m_banner->setPicture(m_remark.banner);
    m_banner->setAccessibleName(m_remark.bannerWords);
    m_banner->setVisible(m_remark.banner && !beside);
    m_plan->setPicture(beside ? m_remark.banner : m_remark.plan);
    m_plan->setAccessibleName(beside ? m_remark.bannerWords : QString());
    // The choices keep their one row.
    const int spare = width() - theme::em(this, 2.6) - (m_buttons.isEmpty() ? 0 : m_row->oneRowWidth());
    m_plan->setMaximumWidth(beside ? std::clamp(spare, 0, theme::em(this, 11)) : QWIDGETSIZE_MAX);
    m_plan->setVisible(beside || m_remark.plan);
}

void CoachCard::setBubble(bool bubble)
{
    m_isBubble = bubble;
    scaleWithFont();
    update();
}

void CoachCard::paintEvent(QPaintEvent* event)
{
    if (!m_isBubble) {
        Card::paintEvent(event);
        return;
    }
    const qreal em = theme::em(this);
    QRect words = m_title->geometry() | m_text->geometry();
    words.setBottom(std::min(words.bottom(), m_text->y() + m_text->heightForWidth(m_text->width())));
    QPainterPath bubble;
    bubble.addRoundedRect(QRectF(words) + QMarginsF(0.45, 0.4, 0.45, 0.4) * em, em, em);
    const qreal inwards = isRightToLeft() ? -em : em;
    const QPointF root = isStanding() ? QPointF(m_picture->mapTo(this, m_picture->rect().center()).x(), words.bottom())
                                      : QPointF(isRightToLeft() ? words.right() : words.left(), words.top() + 1.5 * em);
    const QPointF half = isStanding() ? QPointF(0.8 * em, 0) : QPointF(0, 0.6 * em);
    QPainterPath tail(root + (isStanding() ? QPointF(0, 1.3 * em) : QPointF(-1.2 * inwards, 0.3 * em)));
    tail.lineTo(root - half);
    tail.lineTo(root + half);
    tail.closeSubpath();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::plainTint.edge, 2));
    painter.setBrush(m_remark.mood == Mood::Cheering ? theme::litTint.fill : theme::white);
    painter.drawPath(bubble.united(tail));
    if (m_banner->isVisible()) {
        painter.drawRoundedRect(m_banner->geometry(), em, em);
    }
}

void CoachCard::resizeEvent(QResizeEvent* /*event*/)
{
    scaleWithFont();
    placePictures();
}

Button* CoachCard::suggestedButton() const
{
    Button* suggested = nullptr;
    for (qsizetype index = 0; index < m_remark.choices.size(); ++index) {
        suggested = m_remark.choices[index].suggested ? m_buttons[index] : suggested;
    }
    return suggested;
}

/// A button whose word stays is kept, so that the keyboard can press it again and again.
void CoachCard::showChoices(const QList<Choice>& choices)
{
    QList<Button*> old = std::exchange(m_buttons, {});
    QWidget* previous = m_speaker;
    for (const Choice& choice : choices) {
        const auto kept = std::ranges::find(std::as_const(old), choice.word, &Button::accessibleName);
        Button* button = kept != old.cend() ? old.takeAt(kept - old.cbegin()) : m_row->add({}, choice.word);
        if (!choice.action && button->hasFocus()) {
            emit focusFreed();
        }
        button->disconnect(this);
        // The action is copied, because running it usually replaces the choices.
        connect(button, &Button::clicked, this, [action = choice.action] { std::function<void()>{action}(); });
        button->setPicture(art::named(choice.picture));
        button->setEnabled(static_cast<bool>(choice.action));
        button->setTint(choice.suggested ? theme::mintTint : theme::plainTint);
        button->setCornerPicture(choice.action ? QString() : QString("icons/no"));
        m_row->append(button);
        button->show();
        setTabOrder(std::exchange(previous, button), button);
        m_buttons << button;
    }
    for (Button* button : std::as_const(old)) {
        if (button->hasFocus()) {
            emit focusFreed();
        }
        button->hide();
        button->deleteLater();
    }
    m_row->setVisible(!m_buttons.isEmpty());
    limitChoicesWidth();
}

void CoachCard::scaleWithFont()
{
    const int margin = theme::em(this, m_isBubble ? 0.55 : 0.7);
    const bool stands = isStanding();
    const int outer = m_isBubble && !stands ? 0 : margin;
    layout()->setContentsMargins(isRightToLeft() ? margin : outer, margin, isRightToLeft() ? outer : margin, margin);
    layout()->setSpacing(theme::em(this, m_isBubble ? 0.7 : 0.4));
    m_banner->setMinimumHeight(theme::em(this, 2));
    // A wide bubble is low, so the rook and the speaker stand side by side.
    const bool isLow = m_isBubble && width() > theme::em(this, 28);
    auto* pictures = static_cast<QBoxLayout*>(m_side->layout());
    pictures->setDirection(isLow || stands ? QBoxLayout::RightToLeft : QBoxLayout::TopToBottom);
    pictures->setStretch(0, stands ? 1 : 0);
    m_side->setMaximumSize(stands ? QSize(QWIDGETSIZE_MAX, theme::em(this, 11))
                                  : QSize(theme::targetSize(this, isLow ? 8 : 5) + 2, QWIDGETSIZE_MAX));
    m_upper->setDirection(stands ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    m_side->setMinimumHeight(stands ? theme::em(this, 9) : 0);
    m_upper->setStretch(0, stands ? 0 : 2);
    m_upper->setStretch(1, stands ? 0 : 7);
    m_upper->setSpacing(theme::em(this, stands ? 1.4 : m_isBubble ? 0.7 : 0.4));
    static_cast<QBoxLayout*>(layout())->setStretch(0, stands ? 1 : 0);
    static_cast<QBoxLayout*>(layout())->setStretch(1, stands ? 0 : 1);
    limitChoicesWidth();
}

void CoachCard::limitChoicesWidth()
{
    m_row->setMaximumWidth(std::max(static_cast<int>(m_buttons.size()) * theme::em(this, 8.6), m_row->oneRowWidth()));
}

void CoachCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        scaleWithFont();
    }
    Card::changeEvent(event);
}

} // namespace rookling
