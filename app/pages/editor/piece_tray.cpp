#include "pages/editor/piece_tray.h"

#include "board/piece_names.h"
#include "widgets/label.h"

#include <QGridLayout>
#include <QMouseEvent>

namespace rookling {

PieceTray::PieceTray(QWidget* page, PieceStyle style)
    : QWidget(page), m_style(style), m_carried(new PictureView({}, 4, page))
{
    setAccessibleName(tr("Pieces"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_carried->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_carried->hide();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    for (const Color color : allColors) {
        for (const PieceType type : allPieceTypes) {
            const Piece piece{color, type};
            // Larger than a round button's icon: here the picture is the thing itself.
            const auto picture = [name = art::pieceName(piece, style)](QPainter& painter, const QRectF& bounds) {
                const qreal more = bounds.height() * 0.27;
                art::draw(painter, name, bounds.adjusted(-more, -more, more, more));
            };
            auto* button = new Button(Button::Shape::Round, picture, PieceNames::withColor(piece));
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
            button->setCheckable(true);
            button->installEventFilter(this);
            connect(button, &Button::clicked, this, [this, piece] {
                setChosen(m_chosen == piece ? std::nullopt : std::optional(piece));
                emit choiceChanged();
            });
            grid->addWidget(button, static_cast<int>(color), static_cast<int>(type));
            m_pieces.insert(button, piece);
        }
    }
}

void PieceTray::setChosen(std::optional<Piece> piece)
{
    m_chosen = piece;
    for (auto each = m_pieces.cbegin(); each != m_pieces.cend(); ++each) {
        each.key()->setChecked(each.value() == piece);
    }
}

bool PieceTray::eventFilter(QObject* watched, QEvent* event)
{
    auto* button = qobject_cast<Button*>(watched);
    if (button == nullptr || m_carried == nullptr) {
        return false;
    }
    const bool carrying = !m_carried->isHidden();
    const auto point = [&] {
        return button->mapTo(m_carried->parentWidget(), static_cast<QMouseEvent*>(event)->pos());
    };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        m_carried->hide();
        m_pressed = static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton;
        return false;
    case QEvent::MouseMove:
        // Within its button, a shaky finger is still a tap.
        if (!m_pressed || (!carrying && button->rect().contains(static_cast<QMouseEvent*>(event)->pos()))) {
            return false;
        }
        button->setDown(false);
        m_carried->setPicture(art::named(art::pieceName(m_pieces.value(button), m_style)));
        m_carried->resize(button->size() * 1.4);
        m_carried->move(point() - m_carried->rect().center());
        m_carried->raise();
        m_carried->show();
        return true;
    case QEvent::MouseButtonRelease:
        m_pressed = false;
        m_carried->hide();
        if (carrying) {
            emit dropped(m_pieces.value(button), point());
        }
        return carrying;
    case QEvent::WindowDeactivate:
    case QEvent::EnabledChange:
        m_pressed = false;
        m_carried->hide();
        return false;
    default: return false;
    }
}

} // namespace rookling
