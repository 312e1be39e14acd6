#include "coach/look_back.h"

#include "coach/names.h"
#include "coach/words/advice_remarks.h"
#include "family/family.h"
#include "games/new_game.h"
#include "help/king_safety.h"
#include "session/background_job.h"

namespace rookling {

LookBack::LookBack(const Family& family) : m_family(family), m_job(std::make_unique<BackgroundJob>()) {}

LookBack::~LookBack() = default;

void LookBack::open(const GameRecord& record)
{
    m_record = record;
    m_moments.clear();
    m_job->start([game = record.game](const StopFlag& stop) { return reviewGame(game, stop); },
                 [this](std::vector<Moment> moments) {
                     std::erase_if(moments, [this](const Moment& each) {
                         return !m_record.seatsAt(each.ply)[each.player].isHere();
                     });
                     begin(std::move(moments));
                 });
}

void LookBack::openMissedKings(const GameRecord& record)
{
    m_record = record;
    std::vector<Moment> moments;
    for (const auto& [ply, attack] : missedKingCaptures(record.game)) {
        moments.push_back({Moment::Kind::MissedKingCapture,
                           record.game.positionAt(ply).sideToMove(),
                           ply,
                           record.game.moveAt(ply),
                           {Move(attack.from, attack.to), HintReason::TakesKing}});
    }
    begin(std::move(moments));
}

void LookBack::follow(int ply)
{
    m_job->cancel();
    if (!m_moments.empty() && m_moments[m_index].ply != ply) {
        m_moments.clear();
    }
}

void LookBack::begin(std::vector<Moment> moments)
{
    m_moments = std::move(moments);
    if (m_moments.empty()) {
        emit plyChosen(0); // Nothing stood out, so the game is replayed from its start.
    } else {
        showMoment(0);
    }
}

void LookBack::showMoment(std::size_t index)
{
    m_index = index;
    m_tried = false;
    emit plyChosen(m_moments[index].ply);
}

void LookBack::tryAgain()
{
    m_tried = true;
    const Moment moment = m_moments[m_index];
    GameRecord practice = playedOnFrom(m_family, m_record, moment.ply);
    practice.clock.reset();
    practice.terms.clock = {};
    practice.terms.tokens = {};
    practice.boardTurns.clear();
    emit practiceRequested(practice, moment);
}

std::optional<Remark> LookBack::remark()
{
    if (m_moments.empty()) {
        return std::nullopt;
    }
    const Moment& shown = m_moments[m_index];
    const Seat seat = m_record.seatsAt(shown.ply)[shown.player];
    Remark remark = AdviceRemarks::moment(shown, m_record.game, Names::of(seat, shown.player, m_family.players()).name);
    const bool canTry =
        seat.isHere() && shown.kind != Moment::Kind::GoodMove && !m_record.game.upTo(shown.ply).isOver();
    const bool shouldTry = canTry && !m_tried;
    const bool hasNext = m_index + 1 < m_moments.size();
    if (canTry) {
        remark.choices << Choice{"icons/again", tr("Try again"), [this] { tryAgain(); }, shouldTry};
    }
    if (hasNext) {
        remark.choices << Choice{"icons/next", tr("Next"), [this] { showMoment(m_index + 1); }, !shouldTry};
    }
    remark.choices << Choice{"icons/last", tr("Done"), [this] { emit plyChosen(m_record.game.plyCount()); },
                             !shouldTry && !hasNext};
    return remark;
}

} // namespace rookling
