#include "table/card_question.h"

#include "table/player_card.h"

#include <QEvent>
#include <QPainter>
#include <QStyle>

namespace rookling {

CardQuestion::CardQuestion(PlayerCard* card, Contents contents)
    : Card(card->parentWidget()), m_card(card), m_contents(std::move(contents)), m_no(addAnswer(false)),
      m_yes(addAnswer(true))
{
    setAccessibleName(m_contents.words);
    setTint(theme::skyTint);
    card->installEventFilter(this);
    place();
    show();
}

Button* CardQuestion::addAnswer(bool yes)
{
    const bool turned = m_card->contents().upsideDown;
    const art::Picture picture = art::named(yes ? "icons/yes" : "icons/no");
    auto* answer = new Button(turned ? Button::Shape::Round : Button::Shape::Tool,
                              turned ? art::upsideDown(picture) : picture, yes ? tr("Yes") : tr("No"), this);
    answer->setAccessibleName(yes ? m_contents.yes : tr("No, keep playing"));
    connect(answer, &Button::clicked, this, [this, yes] { emit answered(yes); });
    return answer;
}

void CardQuestion::place()
{
    setGeometry(m_card->geometry());
    const int gap = theme::em(this, 0.3);
    const QRect inside = rect().adjusted(2 * gap, gap, -2 * gap, -gap - 2);
    const int side = std::max(theme::smallestTarget, std::min({inside.height(), width() / 5, theme::em(this, 4.6)}));
    const bool backwards = isRightToLeft() != m_card->contents().upsideDown;
    const auto visual = [this, backwards](const QRect& area) {
        return QStyle::visualRect(backwards ? Qt::RightToLeft : Qt::LeftToRight, rect(), area);
    };
    QRect answer(inside.right() + 1 - side, inside.center().y() + 1 - side / 2, side, side);
    // A seat at the picture table has room for the answers below the pictures.
    const bool isTall = height() > theme::em(this, 12);
    if (isTall) {
        const int half = std::min(inside.width() / 2 - gap, inside.height() / 2);
        answer = {inside.center().x() + gap, inside.bottom() + 1 - half, half, half};
    }
    m_no->setGeometry(visual(answer)); // Where the flag was, so that a second tap there gives nothing up.
    answer.translate(-answer.width() - gap, 0);
    m_yes->setGeometry(visual(answer));
    const int above = std::min(inside.width() / 2, answer.top() - inside.top() - 2 * gap);
    m_pictures = visual(isTall ? QRect(inside.left(), (inside.top() + answer.top() - above) / 2, inside.width(), above)
                               : QRect(inside.left(), answer.top(), answer.left() - gap - inside.left(), side));
    update();
}

bool CardQuestion::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize) {
        place();
    }
    return Card::eventFilter(watched, event);
}

void CardQuestion::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    const art::Picture pictures = [this](QPainter& painter, const QRectF& area) {
        const qreal side = std::min(area.height(), area.width() * 0.38);
        const QRectF face(isRightToLeft() ? area.right() - side : area.left(), area.center().y() - side / 2, side,
                          side);
        const QRectF bubble = isRightToLeft() ? area.adjusted(0, 1, -side - 4, -2) : area.adjusted(side + 4, 1, 0, -2);
        art::draw(painter, m_card->contents().persona.picture, face);
        painter.setPen(QPen(theme::skyTint.edge, 2));
        painter.setBrush(theme::white);
        painter.drawRoundedRect(bubble, bubble.height() / 2, bubble.height() / 2);
        m_contents.wish(painter, bubble.adjusted(6, 4, -6, -4));
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    (m_card->contents().upsideDown ? art::upsideDown(pictures) : pictures)(painter, m_pictures);
}

} // namespace rookling
