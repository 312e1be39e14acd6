#include "pages/celebration/celebration_page.h"

#include "coach/coach_card.h"
#include "coach/names.h"
#include "coach/words/ending_remarks.h"
#include "family/family.h"
#include "learning/journey_progress.h"
#include "pages/services.h"
#include "pages/shared/sharing.h"
#include "voice/narrator.h"
#include "widgets/button.h"
#include "widgets/layouts.h"

#include <QPainter>

namespace rookling {

using Act = CelebrationScene::Act;

CelebrationPage::CelebrationPage(Services& services, const to::Celebration& win)
    : Page(services), m_isCheckmate(win.isFirstCheckmate), m_playerIds{win.record.seats[Color::White].playerId,
                                                                       win.record.seats[Color::Black].playerId},
      m_stage(new QWidget), m_coach(new CoachCard(services.narrator)),
      m_keep(new Button(Button::Shape::Tile, "icons/picture", tr("Keep the picture"))),
      m_next(new Button(Button::Shape::Tile, "art/go", tr("Next")))
{
    const Game& game = win.record.game;
    const Color winner = *game.outcome()->winner;
    const Player& player = *services.family.findPlayer(win.record.seats[winner].playerId);
    const Persona opponent = Names::of(win.record.seats[opposite(winner)], opposite(winner), services.family.players());
    m_scene = {{.position = game.position(), .look = player.look, .bottom = winner, .coordinates = false},
               winner,
               Names::ofPicture(player.picture).picture,
               opponent.picture,
               m_isCheckmate ? "art/crown" : "art/medal"};
    m_scene.board.land = &landOf(services.family, player);
    if (m_isCheckmate) {
        m_scene.board.marks = EndingRemarks::cage(game.position());
        m_scene.board.marks.startled = game.position().pieces(opposite(winner), PieceType::King);
    }
    const QString name = Names::of(player).name;
    m_title = m_isCheckmate ? tr("Your very first checkmate, %1!").arg(name)
                            : tr("Your first win at %2, %1!").arg(name, Names::ofGame(win.record.variantId));
    setAccessibleName(m_title);
    introduceBy(m_coach);
    setAttribute(Qt::WA_OpaquePaintEvent);

    QBoxLayout* column = addColumn();
    column->addWidget(m_stage, 1);
    layouts::fillWithColumn(m_stage)->addWidget(makeHomeButton(), 0, Qt::AlignLeading | Qt::AlignTop);
    QBoxLayout* row = layouts::addRow(column);
    m_coach->setBubble(true);
    m_next->setTint(theme::mintTint);
    row->addWidget(m_coach, 1);
    row->addWidget(m_keep);
    row->addWidget(m_next);
    connect(m_keep, &Button::clicked, this, [this, &services, day = win.record.started.toLocalTime().date()] {
        Sharing::savePicture(window(), services.picturesPath,
                             m_scene.picture(m_title + u'\n' + locale().toString(day), font()));
    });
    connect(m_next, &Button::clicked, this, [this] {
        if (m_act == Act::Crowning) {
            emit goBack();
        } else {
            begin(m_act == Act::Fence ? Act::GivingUp : Act::Crowning);
        }
    });
    setFocusProxy(m_next);

    m_progress.setStartValue(0.0);
    m_progress.setEndValue(1.0);
    connect(&m_progress, &QVariantAnimation::valueChanged, this,
            [this] { update(0, 0, width(), m_stage->geometry().bottom() + 1); });
    begin(m_isCheckmate ? Act::Fence : Act::Crowning);
}

Remark CelebrationPage::remarkFor(Act act) const
{
    switch (act) {
    case Act::Fence:
        return {tr("Look at the king!"), tr("He is attacked, and the fence shows that he has no way out.")};
    case Act::GivingUp: return {tr("“Oh, my slippers! I give up!”"), tr("The king waves his flag. That is checkmate!")};
    case Act::Crowning: break;
    }
    return {m_title,
            m_isCheckmate ? tr("Here is your crown. Go and fetch a grown-up, and show them!")
                          : tr("Everybody has come to cheer for you."),
            Mood::Cheering};
}

void CelebrationPage::begin(Act act)
{
    m_act = act;
    m_coach->showRemark(remarkFor(act));
    m_keep->setVisible(act == Act::Crowning);
    m_next->setWord(act == Act::Crowning ? tr("Done") : tr("Next"));
    setNextStep({m_next, {}, act == Act::Crowning});
    emit nextStepChanged();
    const bool moves = services().family.settings().motion && act != Act::Fence;
    m_progress.stop();
    if (moves) {
        m_progress.setDuration(act == Act::Crowning ? 3600 : 2000);
        m_progress.start();
    }
    if (act == Act::Crowning) {
        services().narrator.play(Sound::Crowning);
    }
    update();
}

void CelebrationPage::resizeEvent(QResizeEvent* /*event*/)
{
    // A steady height, so that the stage does not move from act to act.
    m_coach->setFixedHeight(theme::em(this, height() > width() ? 11 : 7.5));
}

void CelebrationPage::paintEvent(QPaintEvent* /*event*/)
{
    paintLand(m_scene.board.look.board, m_scene.board.land);
    QPainter painter(this);
    const QRect stage(0, m_stage->y(), width(), m_stage->height());
    painter.setClipRect(0, 0, width(), stage.bottom() + 1);
    m_scene.paint(painter, stage, m_act,
                  m_progress.state() == QAbstractAnimation::Running ? m_progress.currentValue().toReal() : 1);
}

} // namespace rookling
