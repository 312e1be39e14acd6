#include "widgets/scrolling_label.h"

#include "widgets/fitted_text.h"
#include "widgets/label.h"
#include "widgets/theme.h"

#include <QScrollBar>
#include <QScroller>

namespace rookling {

ScrollingLabel::ScrollingLabel(QWidget* parent) : QScrollArea(parent), m_label(new Label)
{
    m_label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    setWidget(m_label);
    m_label->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setFrameShape(NoFrame);
    QSizePolicy policy = m_label->sizePolicy();
    policy.setHeightForWidth(true); // A label does that only once it has words.
    setSizePolicy(policy);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void ScrollingLabel::setText(const QString& words)
{
    if (words != m_label->text()) {
        m_label->setText(words);
        verticalScrollBar()->setValue(0);
        updateGeometry();
        placeLabel();
    }
}

QSize ScrollingLabel::sizeHint() const
{
    return m_label->sizeHint();
}

QSize ScrollingLabel::minimumSizeHint() const
{
    return m_label->minimumSizeHint();
}

int ScrollingLabel::heightForWidth(int width) const
{
    constexpr int mostEms = 22;
    return std::min(m_label->heightForWidth(width), theme::em(this, mostEms));
}

void ScrollingLabel::resizeEvent(QResizeEvent* event)
{
    placeLabel();
    QScrollArea::resizeEvent(event);
}

void ScrollingLabel::placeLabel()
{
    // Our own sentences are shorter than this, and a small child should never have to scroll for them.
    constexpr qsizetype fewLetters = 160;
    const bool scrolls = m_label->text().size() > fewLetters &&
                         text::measure(m_label->text(), theme::scaled(font(), 0.8), width()).height() > height();
    if (scrolls != (focusPolicy() == Qt::TabFocus)) {
        setFocusPolicy(scrolls ? Qt::TabFocus : Qt::NoFocus);
        setAccessibleName(scrolls ? tr("A long text. The arrow keys scroll it.") : QString());
        setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        scrolls ? void(QScroller::grabGesture(viewport())) : QScroller::ungrabGesture(viewport());
    }
    const int room = width() - (scrolls ? verticalScrollBar()->sizeHint().width() : 0);
    m_label->resize(room, scrolls ? m_label->heightForWidth(room) : height());
}

} // namespace rookling
