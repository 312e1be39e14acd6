#include "pages/learn/trail_card.h"

#include "coach/names.h"
#include "family/family.h"
#include "widgets/label.h"

#include <QGridLayout>
#include <QPainter>

namespace rookling {
namespace {

void paintBeads(QPainter& painter, const QRectF& bounds, const QList<bool>& finished, qsizetype current)
{
    const qreal step = std::min(bounds.height(), bounds.width() / static_cast<qreal>(finished.size()));
    QRectF bead(bounds.center().x() - step * static_cast<qreal>(finished.size()) / 2, bounds.center().y() - step / 2,
                step, step);
    for (qsizetype index = 0; index < finished.size(); ++index, bead.translate(step, 0)) {
        if (index == current) {
            painter.setPen(QPen(theme::focus, 2));
            painter.setBrush(theme::skyTint.fill);
            painter.drawEllipse(bead.adjusted(1, 1, -1, -1));
        }
        if (finished[index]) {
            art::draw(painter, "art/star", bead.adjusted(1, 1, -1, -1));
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(index == current ? theme::focus : theme::plainTint.edge);
            painter.drawEllipse(bead.center(), step / 4, step / 4);
        }
    }
}

void paintShareBar(QPainter& painter, const QRectF& bounds, qreal share)
{
    QRectF bar = bounds.adjusted(0, bounds.height() / 4, 0, -bounds.height() / 4);
    const qreal radius = bar.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::plainTint.edge);
    painter.drawRoundedRect(bar, radius, radius);
    bar.setWidth(share * (bar.width() - bounds.height()) + bounds.height() / 2);
    painter.setBrush(theme::honey);
    painter.drawRoundedRect(bar, radius, radius);
    art::draw(painter, "art/star", {bar.right() - bounds.height() / 2, bounds.top(), bounds.height(), bounds.height()});
}

} // namespace

TrailCard::TrailCard(const Family& family, const Chapter& chapter, bool isPictured, QWidget* parent)
    : Card(parent), m_family(family), m_ids(chapter.exerciseIds(family.activePlayer().switches)),
      m_count(new Label({}, Label::Role::Note, this)), m_beads(new PictureView({}, 1.5)),
      m_king(new PictureView({}, isPictured ? 1.5 : 2, this)), m_side(new Label({}, Label::Role::Strong, this))
{
    const Persona persona = Names::of(family.activePlayer());
    setAccessibleName(persona.name);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 14, 10);
    m_king->hide();
    m_side->hide();
    auto* sideRow = new QHBoxLayout;
    sideRow->addWidget(m_king);
    sideRow->addWidget(m_side, 1);
    if (isPictured) {
        m_count->hide();
        sideRow->addWidget(m_beads, 2);
        grid->addLayout(sideRow, 0, 0);
        return;
    }
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(0);
    grid->addWidget(new PictureView(art::named(persona.picture), 3), 0, 0, 2, 1);
    grid->addWidget(new Label(translated(chapter.title), Label::Role::Strong), 0, 1);
    grid->addWidget(m_count, 0, 2);
    grid->addWidget(m_beads, 1, 1, 1, 2);
    grid->addLayout(sideRow, 2, 0, 1, 3);
    grid->setColumnStretch(1, 1);
}

void TrailCard::showSide(Color side)
{
    const Player& player = m_family.activePlayer();
    m_king->setPicture(art::named(art::pieceName({side, PieceType::King}, player.look.pieces)));
    m_side->setText(m_count->isHidden() ? Names::ofSide(side, player.look.pieces)
                                        : Names::playsFor(Names::of(player).name, side, player.look.pieces));
    m_king->show();
    m_side->show();
}

void TrailCard::showTrail(const QString& currentId, bool justSolved)
{
    constexpr qsizetype mostBeads = 14;
    const Progress progress = m_family.progress(m_family.activePlayer().id);
    const qsizetype current = m_ids.indexOf(currentId);
    QList<bool> finished;
    for (const QString& id : m_ids) {
        finished << (progress.of(id).stars > 0 || (justSolved && id == currentId));
    }
    // A long set is not dealt in order.
    const qsizetype number =
        m_ids.size() <= mostBeads ? current + 1 : finished.count(true) + (finished.value(current) ? 0 : 1);
    m_count->setText(current < 0 ? QString() : tr("%L1 of %L2").arg(number).arg(m_ids.size()));
    setAccessibleDescription(m_count->isHidden() ? m_count->text() : QString());
    if (isRightToLeft()) {
        std::ranges::reverse(finished);
    }
    m_beads->setPicture([finished, current = isRightToLeft() ? finished.size() - 1 - current
                                                             : current](QPainter& painter, const QRectF& bounds) {
        painter.setRenderHint(QPainter::Antialiasing);
        if (finished.size() <= mostBeads) {
            paintBeads(painter, bounds, finished, current);
        } else {
            paintShareBar(painter, bounds,
                          static_cast<qreal>(finished.count(true)) / static_cast<qreal>(finished.size()));
        }
    });
}

} // namespace rookling
