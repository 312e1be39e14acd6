#include "coach/pair_coach.h"

#include "family/family.h"
#include "games/new_game.h"
#include "games/tally.h"
#include "rules/setup.h"
#include "session/game_session.h"
#include "widgets/fitted_text.h"
#include "widgets/theme.h"

#include <QLocale>
#include <QPainter>

namespace rookling {
namespace {

Color giverAt(int step)
{
    return step > 0 ? Color::White : Color::Black;
}

/// Where the pieces that are given at `step` stand, or would stand.
SquareSet squaresGivenAt(int step)
{
    const Position whole = Position::standardStart();
    const Color giver = giverAt(step);
    return whole.pieces(giver) - withHeadStart(whole, giver, piecesGivenAt(step, giver)).pieces(giver);
}

/// Each face with its number of wins, and between them a star, or the scales with the draws.
art::Picture tallyPicture(const Tally& tally, const ByColor<Persona>& players)
{
    return [tally, players](QPainter& painter, const QRectF& bounds) {
        const qreal width = tally.draws > 0 ? 6.6 : 5.2;
        const qreal unit = std::min(bounds.height(), bounds.width() / width);
        const auto cell = [&](qreal middle, qreal size) {
            return QRectF(bounds.center() + QPointF(middle - size / 2, -size / 2) * unit, QSizeF(size, size) * unit);
        };
        const auto write = [&](const QRectF& area, const QString& words, qreal size) {
            painter.setPen(theme::ink);
            text::draw(painter, area, words, theme::boldOfAbout(painter.font(), unit * size), Qt::AlignCenter);
        };
        for (const Color color : allColors) {
            const qreal side = (color == Color::White) == (painter.layoutDirection() == Qt::RightToLeft) ? 1 : -1;
            const QRectF face = cell(side * (width / 2 - 0.5), 1);
            const QRectF wins = cell(side * (width / 2 - 1.6), 0.94);
            art::draw(painter, players[color].picture, face);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(theme::honeyTint.edge, 2));
            painter.setBrush(theme::honeyTint.fill);
            painter.drawEllipse(wins);
            write(wins, QLocale().toString(tally.wins[color]), 0.56);
        }
        if (tally.draws > 0) {
            art::draw(painter, "icons/draw", cell(-0.3, 0.7));
            write(cell(0.42, 0.8), QLocale().toString(tally.draws), 0.46);
        } else {
            art::draw(painter, "art/star", cell(0, 0.7));
        }
    };
}

} // namespace

Remark PairCoach::opening(Remark usual)
{
    const GameRecord& record = m_session.record();
    const int step = record.terms.headStartStep;
    const bool fullArmies = record.game.start() == Position::standardStart() || step != 0;
    const HeadStartAdvice advice = fullArmies ? headStartAdviceFor(m_family, record.seats) : HeadStartAdvice();
    if (advice.proposed && !record.proposals.headStartSettled) {
        usual = proposeHeadStart(*advice.proposed);
    } else {
        if (advice.next != advice.last && step == advice.next) {
            const Color giver = giverAt(advice.last);
            usual.title = tr("%1 is getting stronger!").arg(persona(opposite(giver)).name);
            usual.text = (step == 0 ? tr("So %1 has all the pieces again.")
                                    : tr("So the head start is smaller now, and %1 has a stronger team."))
                             .arg(persona(giver).name);
            usual.mood = Mood::Cheering;
            usual.marks.framed = squaresGivenAt(advice.last) - squaresGivenAt(step);
        }
        if (step != 0) {
            usual.choices << Choice{"art/small-board", tr("All pieces"), [this] { settleOn(0); }};
        }
    }
    addTally(usual);
    return usual;
}

Remark PairCoach::proposeHeadStart(int step)
{
    const Color giver = giverAt(step);
    const SquareSet given = squaresGivenAt(step);
    const int present = m_session.record().terms.headStartStep;
    return {
        .title = tr("Shall %1 have a head start?").arg(persona(opposite(giver)).name),
        .text =
            tr("%1 plays without the crossed pieces. That is a challenge for both of you!").arg(persona(giver).name),
        .marks = {.crossed = given},
        .choices = {{"icons/yes", tr("Head start"), [this, step] { settleOn(step); }, true},
                    {"icons/no", tr("No, thanks"), [this, present] { settleOn(present); }}},
        .isProposal = true};
}

void PairCoach::settleOn(int step)
{
    GameRecord record = m_session.record();
    record.proposals.headStartSettled = true;
    if (step == record.terms.headStartStep) {
        m_session.amend([&record](GameRecord& open) { open.proposals = record.proposals; });
        emit changed();
    } else {
        setHeadStartStep(record, step);
        emit startChanged(record);
    }
}

void PairCoach::addTally(Remark& remark) const
{
    const std::optional<Tally> tally = tallyOf(m_family, m_session.record());
    if (!tally) {
        return;
    }
    const ByColor<Persona> players{{persona(Color::White), persona(Color::Black)}};
    remark.banner = tallyPicture(*tally, players);
    if (tally->games() > 0) {
        //: %1 and %3 are names, and %2 and %4 their numbers of wins.
        remark.bannerWords = tr("Wins so far: %1 %2, %3 %4.")
                                 .arg(players[Color::White].name, QLocale().toString(tally->wins[Color::White]),
                                      players[Color::Black].name, QLocale().toString(tally->wins[Color::Black]));
    }
    if (tally->draws > 0) {
        remark.bannerWords += u' ' + tr("Draws: %L1.").arg(tally->draws);
    }
}

Persona PairCoach::persona(Color color) const
{
    return Names::of(m_session.record().seats[color], color, m_family.players());
}

} // namespace rookling
