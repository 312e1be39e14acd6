#include "coach/coach.h"

#include "coach/help.h"
#include "coach/pair_coach.h"
#include "coach/words/advice_remarks.h"
#include "coach/words/ending_remarks.h"
#include "coach/words/evening_remarks.h"
#include "coach/words/offer_remarks.h"
#include "coach/words/play_remarks.h"
#include "coach/words/quest_remarks.h"
#include "coach/words/refusal_remarks.h"
#include "content/friends.h"
#include "family/family.h"
#include "games/tally.h"
#include "help/exchange.h"
#include "help/king_safety.h"
#include "rules/legal_moves.h"
#include "session/adviser.h"
#include "session/game_session.h"

namespace rookling {

Coach::Coach(GameSession& session, Adviser& adviser, Family& family)
    : m_session(session), m_adviser(adviser), m_family(family), m_endgame(session, family)
{
    connect(&m_endgame, &EndgameCoach::changed, this, &Coach::refresh);
    connect(&m_endgame, &EndgameCoach::swapRequested, this, &Coach::swapRequested);
    connect(&m_endgame, &EndgameCoach::restartRequested, this,
            [this] { emit rematchRequested(m_session.record().seats); });
    const PersonHere* person = &session.person();
    connect(&session, &GameSession::boardChanged, this, &Coach::refresh);

    connect(&session, &GameSession::movePlayed, this, &Coach::noteMove);
    connect(&session, &GameSession::boardTurned, this, [this] {
        Remark remark = EveningRemarks::turned(m_session.record(), m_session.game().plyCount(), personas());
        showTeam(remark);
        m_lingering.reset();
        mention(remark);
    });
    connect(&session, &GameSession::moveRefused, this, &Coach::explain);
    connect(person, &PersonHere::pieceStuck, this, &Coach::explain);
    connect(person, &PersonHere::piecePickedUp, this, [this] {
        if (m_explainingRefusal) {
            Remark remark = m_situation;
            remark.quiet = true; // It was said before the refusal.
            mention(remark);
        }
    });
    connect(person, &PersonHere::touchMoveHeld, this,
            [this](Square square) { mention(RefusalRemarks::touchMove(square)); });
    connect(person, &PersonHere::promotionNeeded, this, [this] {
        // The picker speaks for itself.
        ask({.title = tr("Your pawn made it!"),
             .text = tr("On the far side it becomes a new piece. Pick the one that you want."),
             .mood = Mood::Cheering,
             .quiet = true});
    });
    connect(person, &PersonHere::confirmationNeeded, this, [this](Move move, const Risk& risk) {
        Remark remark = RefusalRemarks::question(move, risk, m_session.game());
        remark.choices = {{"icons/undo", tr("Think again"), [this] { m_session.withdrawMove(); }, true},
                          {"icons/play", tr("Play it"), [this] { m_session.person().confirmMove(); }}};
        ask(remark);
    });
    connect(&session, &GameSession::offerChanged, this, &Coach::refresh);
    connect(&session, &GameSession::offerAnswered, this, [this](Offer offer, bool accepted) {
        if (!accepted && m_session.record().seats[offer.from].isHere() && !m_session.game().isOver()) {
            mention(OfferRemarks::declined(persona(offer.to())));
        }
    });
    connect(&adviser, &Adviser::pieceHinted, this,
            [this](Square square) { mention(AdviceRemarks::pieceHint(square)); });
    connect(&adviser, &Adviser::moveHinted, this,
            [this](const Hint& hint) { mention(AdviceRemarks::moveHint(hint, m_session.game().position())); });
}

void Coach::refresh()
{
    m_situation = situation();
    m_isBoardQuiet = m_situation.quiet;
    m_situation = m_addOtherSide(m_situation);
    mention(m_situation);
}

void Coach::mention(Remark event)
{
    m_explainingRefusal = false;
    event.choices = m_situation.choices;
    event.isProposal = m_situation.isProposal && !event.shownMove;
    emit remarked(event);
}

void Coach::explainCard(Color owner)
{
    const Game& game = m_session.game();
    if (const QuestState* quests = game.questsAt(m_session.viewedPly())) {
        mention(QuestRemarks::explain(quests->of(owner), game.positionAt(m_session.viewedPly()), game.rules(), owner,
                                      persona(owner).name));
    }
}

void Coach::ask(const Remark& question)
{
    m_question = question;
    refresh();
}

void Coach::explain(const Refusal& refusal)
{
    Remark remark = RefusalRemarks::explain(refusal, m_session.game().position());
    if (refusal.reason == RefusalReason::GameOver) {
        // The ending card stays, so that a stray tap cannot take away who won.
        const QString text = remark.title + u' ' + remark.text;
        remark = m_situation;
        remark.text = text;
    }
    mention(remark);
    m_explainingRefusal = true;
}

void Coach::noteMove()
{
    std::optional<Remark> earlier = std::exchange(m_lingering, std::nullopt);
    if (!m_isBoardQuiet) {
        return;
    }
    std::optional<Remark> remark = QuestRemarks::news(m_session.game(), personas(), m_session.personAtTheBoard());
    if (!remark) {
        remark = explainSpecialMove(m_session, m_family);
    }
    if (remark && earlier && m_session.game().quests() != nullptr) {
        remark->title.prepend(earlier->title + u' '); // Her crown may not have been heard yet.
    }
    if (remark) {
        mention(*remark);
        m_lingering = !m_session.isTurnHere() ? remark : std::nullopt;
    } else if (earlier && m_situation.quiet) {
        earlier->marks = {};
        earlier->quiet = true;
        mention(*earlier);
    }
}

Remark Coach::situation()
{
    const Game& game = m_session.game();
    if (m_session.isLookingBack()) {
        return lookingBack();
    }
    if (const std::optional<Offer>& offer = m_session.openOffer()) {
        if (m_session.record().seats[offer->to()].isHere()) {
            return OfferRemarks::question(*offer, game, personas());
        }
        Remark remark = OfferRemarks::waiting(*offer, personas());
        remark.choices << Choice{"icons/no", tr("Never mind"), [this] { m_session.withdrawOffer(); }};
        return remark;
    }
    if (m_session.person().hasQuestion()) {
        return m_question;
    }
    if (game.isOver()) {
        return ending();
    }
    if (m_session.isPaused()) {
        return {.title = tr("The clocks are resting."),
                .text = tr("Go on when you are ready."),
                .choices = {{"icons/play", tr("Go on"), [this] { m_session.setPaused(false); }, true}}};
    }
    if (!m_session.isTurnHere()) {
        return background();
    }
    const std::vector<Ending> claims = game.claims();
    Remark remark = claims.empty() ? background() : EndingRemarks::claim(claims.back());
    if (isInCheck(game.position(), game.rules())) {
        remark = check();
    } else if (game.rules().kings == KingRule::CaptureWins && m_session.help(m_session.sideToMove()).kingWarning &&
               game.position().kingAttackers(m_session.sideToMove()).any()) {
        remark = PlayRemarks::kingInDanger(game.position());
    }
    if (!claims.empty()) {
        remark.choices << Choice{"icons/draw", tr("Take the draw"), [this] { m_session.claimDraw(); }, true};
    }
    return remark;
}

Remark Coach::background()
{
    const GameRecord& record = m_session.record();
    Remark remark{.title = Names::ofGame(record.variantId),
                  .text = PlayRemarks::goal(record.game, m_session.personAtTheBoard()),
                  .quiet = record.game.plyCount() > 0};
    if (const QuestState* quests = record.game.quests()) {
        const QString task = QuestRemarks::task(quests->of(m_session.personAtTheBoard()));
        remark.text = record.isUntouched() ? remark.text + u'\n' + task : task;
    }
    if (record.isUntouched()) {
        remark.text = (remark.text + u' ' + EveningRemarks::explain(record.terms, personas())).trimmed();
        addTally(remark);
    } else if (m_session.canTurnBoard() &&
               pointLead(record.game.position(), m_session.sideToMove()) <= -pointValue(PieceType::Queen)) {
        remark = EveningRemarks::couldTurn();
        remark.choices << Choice{"art/token", tr("Spend a token"), [this] { m_session.turnBoard(); }, true};
        remark.isProposal = true;
    }
    if (const art::Picture steps = PlayRemarks::stepsToGoal(record.game, m_session.personAtTheBoard())) {
        remark.banner = steps;
        remark.bannerWords.clear();
    }
    addNewSide(remark);
    if (record.clock && !record.isUntouched()) {
        remark.choices << Choice{"icons/pause", tr("Pause"), [this] { m_session.setPaused(true); }};
    }
    return m_endgame.remark(remark);
}

/// Before her first move, a child whose side is not that of her last game or exercise is told so.
void Coach::addNewSide(Remark& remark)
{
    const GameRecord& record = m_session.record();
    ByColor<bool> isNew;
    for (const Color color : allColors) {
        const Seat& seat = record.seats[color];
        isNew[color] = seat.isHere() && m_family.sides().noteSide(seat.playerId, record.id, color);
    }
    const Color person = m_session.personAtTheBoard();
    if (record.isUntouched() && isNew[person]) {
        remark.text.prepend(Names::playsFor(persona(person).name, person, pieceStyle()) + u'\n');
        showTeam(remark);
    }
}

void Coach::showTeam(Remark& remark) const
{
    const Color person = m_session.personAtTheBoard();
    remark.marks.framed = m_session.game().position().pieces(person);
    remark.picture = art::pieceName({person, PieceType::King}, pieceStyle());
}

PieceStyle Coach::pieceStyle() const
{
    return leadPlayerOf(m_family, m_session.record().seats).look.pieces;
}

/// How many games had ended this way for the loser, or for a winner who is alone here. The words vary by it.
int Coach::earlierEndingsAlike() const
{
    const GameRecord& record = m_session.record();
    const Color loser = opposite(record.game.outcome()->winner.value_or(Color::White));
    const Color side = record.seats[loser].isHere() ? loser : opposite(loser);
    const Player* player = m_family.findPlayer(record.seats[side].playerId);
    if (player == nullptr) {
        return record.game.plyCount() / 2; // Guests have no log.
    }
    return static_cast<int>(
        std::ranges::count_if(player->results.games(), [now = GameResult::of(record, side)](const GameResult& each) {
            return each.score == now.score && each.gameId != now.gameId;
        }));
}

Remark Coach::check()
{
    const Game& game = m_session.game();
    Remark remark = PlayRemarks::check(game.position());
    // Showing which ways out exist is help with finding moves, so it follows that switch.
    if (m_session.help(m_session.sideToMove()).legalMoves) {
        remark.choices = PlayRemarks::waysOut(game.position(), game.rules(),
                                              [this](const QString& sentence, const BoardMarks& marks) {
                                                  Remark shown = m_situation;
                                                  shown.text = sentence;
                                                  shown.marks += marks;
                                                  mention(shown);
                                              });
    }
    return remark;
}

Remark Coach::ending()
{
    const Game& game = m_session.game();
    Remark remark = EndingRemarks::toPlayers(m_session.record(), personas(), earlierEndingsAlike());
    addTally(remark);
    remark.choices << Choice{"icons/again", tr("Play again"),
                             [this] { emit rematchRequested(swapped(m_session.record().firstSeats())); }, true};
    if (game.plyCount() > 0) {
        remark.choices << Choice{"icons/look-back", tr("Look back"), [this] { emit lookBackRequested(); }};
    }
    if (const auto count = static_cast<int>(missedKingCaptures(game).size()); count > 0) {
        remark.text += u' ' + tr("A king could have been captured %n time(s) before.", nullptr, count);
        remark.choices << Choice{"icons/way-capture", tr("Show me"), [this] { emit missedKingsRequested(); }};
    }
    addOtherFriend(remark);
    addWayOn(remark);
    return remark;
}

/// After her own game of the journey, the next step is to go on with it.
void Coach::addWayOn(Remark& remark)
{
    const GameRecord& record = m_session.record();
    const JourneyStep* step =
        record.origin.purpose == Origin::Purpose::Journey ? journey().findStep(record.origin.id) : nullptr;
    if (step != nullptr && record.seats[record.sideHere()].playerId == m_family.activePlayer().id) {
        for (Choice& choice : remark.choices) {
            choice.suggested = false;
        }
        remark.choices.prepend({"icons/map", tr("Go on"), [this, step] { emit journeyRequested(*step); }, true});
    }
}

/// After a win, or a run of losses, adds another friend to `remark`, with the choice that takes it up.
void Coach::addOtherFriend(Remark& remark)
{
    const Color person = m_session.personAtTheBoard();
    Seats seats = m_session.record().seats;
    const Player* player = m_family.findPlayer(seats[person].playerId);
    const int played = seats[opposite(person)].friendLevel;
    const GameResult result = GameResult::of(m_session.record(), person);
    if (!player || played == 0 || !result.wholeGame || result.evening.step != 0) {
        return;
    }
    // The log may or may not have this game yet, and counts it once either way.
    Player after = *player;
    after.results.set(result);
    const int level = suggestedFriend(after);
    const bool won = result.score == GameResult::Score::Won;
    const auto choiceOf = [&](int chosen, bool suggested) {
        const Persona next = Names::ofFriend(chosen);
        seats[opposite(person)] = Seat::ofFriend(chosen);
        return Choice{next.picture, next.name, [this, seats] { emit rematchRequested(swapped(seats)); }, suggested};
    };
    constexpr qsizetype longRun = 3;
    const QList<GameResult> games = after.results.games();
    const bool keepsLosing = std::ranges::count(games.last(std::min(games.size(), longRun)), GameResult::Score::Lost,
                                                &GameResult::score) == longRun;
    const auto isStranger = [&games](int other) {
        return std::ranges::count(games, other, &GameResult::friendLevel) == 0;
    };
    if (((won && level > played) || (keepsLosing && level < played)) && !result.secondTry) {
        const QString words =
            level > played && isStranger(level) ? tr("You are ready to play %1!") : tr("How about a game with %1?");
        remark.text += u' ' + words.arg(Names::ofFriend(level).name);
        remark.choices << choiceOf(level, true);
    } else if (won && played < strongestLevel() && !after.results.hasBeaten(played + 1)) {
        ResultsLog before = player->results;
        before.remove(result.gameId);
        if (isStranger(played + 1) && !before.hasBeaten(played)) {
            remark.text += u' ' + EndingRemarks::introduction(played + 1);
        }
        remark.choices << choiceOf(played + 1, false);
    }
}

Remark Coach::lookingBack()
{
    const int ply = m_session.viewedPly();
    Choice back{"icons/back", tr("Back")};
    if (ply > 0) {
        back.action = [this, ply] { m_session.view(ply - 1); };
    }
    return {.title = tr("We are looking back."),
            .text = tr("The game stays just as it is."),
            .mood = Mood::Thinking,
            .choices = {back,
                        {"icons/next", tr("Next"), [this, ply] { m_session.view(ply + 1); }},
                        {"icons/last", tr("Done"), [this] { m_session.view(m_session.game().plyCount()); }, true}}};
}

void Coach::addTally(Remark& remark) const
{
    const GameRecord& record = m_session.record();
    if (const std::optional<Tally> tally = tallyOf(m_family, record)) {
        const Color first = record.sideOf(m_family.activePlayer().id).value_or(record.sideHere());
        remark.banner = PairCoach::picture(*tally, personas(), first);
        remark.bannerWords = PairCoach::words(*tally, personas(), first);
    }
}

Persona Coach::persona(Color color) const
{
    return Names::of(m_session.record().seats[color], color, m_family.players());
}

} // namespace rookling
