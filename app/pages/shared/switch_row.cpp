#include "pages/shared/switch_row.h"

#include "widgets/art.h"
#include "widgets/fitted_text.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QStyle>

namespace rookling {
namespace {

constexpr qreal switchColumnEms = 4.4;
constexpr qreal sentenceScale = 0.9;

} // namespace

SwitchRow::SwitchRow(const QString& title, const QString& sentence)
{
    setAccessibleName(title);
    setAccessibleDescription(sentence);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QSize SwitchRow::sizeHint() const
{
    return {theme::em(this, 30), heightForWidth(theme::em(this, 30))};
}

QSize SwitchRow::minimumSizeHint() const
{
    return {theme::em(this, 12), theme::smallestTarget};
}

int SwitchRow::heightForWidth(int width) const
{
    const qreal sentence = text::measure(accessibleDescription(), theme::scaled(font(), sentenceScale),
                                         width - theme::em(this, switchColumnEms + 0.4))
                               .height();
    return std::max(theme::smallestTarget, qRound(sentence) + theme::em(this, 2.1));
}

void SwitchRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(testAttribute(Qt::WA_ForceDisabled) ? 0.6 : 1);
    const auto ems = [this](qreal count) { return theme::em(this, count); };
    const auto place = [this](const QRect& area) { return QStyle::visualRect(layoutDirection(), rect(), area); };

    const QRect words(ems(0.4), ems(0.35), width() - ems(switchColumnEms + 0.4), ems(1.4));
    painter.setPen(theme::ink);
    text::draw(painter, place(words), accessibleName(), theme::scaled(font(), 1, QFont::Bold), Qt::AlignLeading);
    painter.setPen(theme::softInk);
    text::draw(painter, place({words.left(), words.bottom(), words.width(), height() - words.bottom()}),
               accessibleDescription(), theme::scaled(font(), sentenceScale), Qt::AlignLeading);

    // On shows by the knob's side and a tick, as well as by colour.
    const QRect track(width() - ems(3.8), (height() - ems(1.8)) / 2, ems(3.3), ems(1.8));
    const QRect knob = QRect(isChecked() ? track.right() + 1 - track.height() : track.left(), track.top(),
                             track.height(), track.height())
                           .adjusted(3, 3, -3, -3);
    painter.setPen(QPen(isChecked() ? theme::plum : theme::softInk, 2));
    painter.setBrush(isChecked() ? theme::plum : theme::paper);
    painter.drawRoundedRect(place(track), track.height() / 2.0, track.height() / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? theme::white : theme::softInk);
    painter.drawEllipse(place(knob));
    if (isChecked()) {
        art::draw(painter, "icons/yes", place(knob.adjusted(2, 2, -2, -2)));
    }
    theme::paintFocusRing(painter, this, ems(0.6));
}

void SwitchRow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QCheckBox::keyPressEvent(event);
    }
}

} // namespace rookling
