#include "coach/endgame_coach.h"

#include "coach/words/finishing_remarks.h"
#include "family/family.h"
#include "games/new_game.h"
#include "help/exchange.h"
#include "help/king_safety.h"
#include "rules/legal_moves.h"
#include "session/game_session.h"

namespace rookling {

EndgameCoach::EndgameCoach(GameSession& session, const Family& family) : m_session(session), m_family(family)
{
    connect(&session, &GameSession::movePlayed, this, &EndgameCoach::considerFreshStart);
    connect(&session, &GameSession::gameOpened, this, [this] {
        m_lastTip.reset();
        m_finishProposedIn.reset();
        m_freshStartProposedIn.reset();
        emit changed();
    });
}

Remark EndgameCoach::remark(Remark usual)
{
    const Game& game = m_session.game();
    const Color person = m_session.personAtTheBoard();
    const std::optional<Reply> standing = standingOf(person);
    if (!m_session.isTurnHere()) {
        if (standing != Reply::Yes || !m_lastTip) {
            return usual;
        }
        // She sees the fence that her move has built.
        const Paddock paddock = paddockFor(game.position(), person);
        Remark waiting = *m_lastTip;
        waiting.marks = {.field = paddock.field, .fence = paddock.fence};
        waiting.shownMove.reset();
        waiting.quiet = true;
        return waiting;
    }
    if (standing == Reply::Yes) {
        m_lastTip = tip();
        return *m_lastTip;
    }
    if (m_session.help(person).mateAlert && game.rules().hasCheck() && couldWinAtOnce(game, game.plyCount())) {
        return FinishingRemarks::mateAlert();
    }
    if (m_freshStartProposedIn == game.position()) {
        return proposeFreshStart();
    }
    // A check has the card to itself, and the offer waits for the next turn.
    if (standing == Reply::None && !isInCheck(game.position(), game.rules()) &&
        m_finishProposedIn.value_or(game.position()) == game.position()) {
        m_finishProposedIn = game.position();
        return {.title = tr("You are far ahead!"),
                .text = tr("Shall I show you how to catch the king?"),
                .mood = Mood::Cheering,
                .choices = {choiceOf(Reply::Yes, true), choiceOf(Reply::No)},
                .isProposal = true};
    }
    if (standing) {
        usual.choices << choiceOf(Reply::Yes);
    }
    return usual;
}

/// A mating practice is there to teach the method, so it offers it to everyone.
std::optional<EndgameCoach::Reply> EndgameCoach::standingOf(Color color) const
{
    const bool isPractice = isMatingPractice(m_session.record().variantId);
    const bool hasHelp = m_session.help(color).finishing;
    if (!(hasHelp || isPractice) || !isFarAhead(m_session.game(), color)) {
        return std::nullopt;
    }
    const Reply given = m_session.record().proposals.finishing[color];
    return given == Reply::None && isPractice && hasHelp ? Reply::Yes : given;
}

Choice EndgameCoach::choiceOf(Reply reply, bool suggested)
{
    const auto answer = [this, reply] {
        m_session.amend([&](GameRecord& record) { record.proposals.finishing[m_session.personAtTheBoard()] = reply; });
        emit changed();
    };
    return reply == Reply::Yes ? Choice{"art/fence", tr("Show me how"), answer, suggested}
                               : Choice{"icons/person", tr("By myself"), answer, suggested};
}

Remark EndgameCoach::tip()
{
    const FinishingTip next = *finishingTip(m_session.game());
    for (const Move move : next.moves) {
        m_session.person().trust(move);
    }
    Remark shown =
        FinishingRemarks::tip(next, m_session.game(), leadPlayerOf(m_family, m_session.record().seats).look.pieces);
    shown.choices << choiceOf(Reply::No);
    return shown;
}

/// Only a computer friend's side can be taken over. A game that was set up to be lost is left alone, and so is one with
/// tokens or cards.
void EndgameCoach::considerFreshStart()
{
    const GameRecord& record = m_session.record();
    const Game& game = record.game;
    const Color person = m_session.sideToMove();
    const bool hasOwnWay = record.terms.tokens != ByColor<int>() || game.rules().cards.areUsed();
    if (record.proposals.freshStart || hasOwnWay || !record.seats[opposite(person)].isComputer() ||
        !m_session.help(person).finishing || isInCheck(game.position(), game.rules()) || !game.claims().empty() ||
        pointLead(game.position(), person) >= pointLead(game.start(), person) || !isHopeless(game)) {
        return;
    }
    m_session.amend([](GameRecord& changed) { changed.proposals.freshStart = true; });
    m_freshStartProposedIn = game.position();
    emit changed();
}

Remark EndgameCoach::proposeFreshStart()
{
    const auto playOn = [this] {
        m_freshStartProposedIn.reset();
        emit changed();
    };
    return {.title = tr("This one is very hard now."),
            .text = tr("You can swap sides and play the big team, start again, or keep playing."),
            .choices = {{"icons/swap", tr("Swap sides"), [this] { emit swapRequested(); }, true},
                        {"icons/again", tr("New game"), [this] { emit restartRequested(); }},
                        {"icons/play", tr("Keep playing"), playOn}},
            .isProposal = true};
}

} // namespace rookling
