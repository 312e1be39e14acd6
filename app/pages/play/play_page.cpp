#include "pages/play/play_page.h"

#include "board/board_view.h"
#include "coach/coach_card.h"
#include "coach/game_sounds.h"
#include "coach/help.h"
#include "coach/line_show.h"
#include "family/family.h"
#include "learning/journey_progress.h"
#include "learning/playground_keeper.h"
#include "pages/play/other_side.h"
#include "pages/play/play_menus.h"
#include "pages/play/play_questions.h"
#include "pages/play/play_tools.h"
#include "pages/play/table_life.h"
#include "pages/services.h"
#include "pages/shared/journey_way.h"
#include "session/pace.h"
#include "table/moves_card.h"
#include "table/player_card.h"
#include "table/table_layout.h"
#include "voice/narrator.h"

#include <QEvent>
#include <QPainter>

namespace rookling {
namespace {

std::vector<PieceType> capturedUpTo(const Game& game, int lastPly, Color captor)
{
    std::vector<PieceType> captured;
    for (int ply = 0; ply < lastPly; ++ply) {
        if (const std::optional<Piece> victim = game.positionAt(ply).capturedBy(game.moveAt(ply));
            victim && victim->color != captor) {
            captured.push_back(victim->type);
        }
    }
    return captured;
}

PlayerCard::Status statusOf(const GameSession& session, Color color)
{
    using enum PlayerCard::Status;
    if (const std::optional<Outcome> outcome = session.game().outcome()) {
        return outcome->winner == color ? Won : Waiting;
    }
    if (session.sideToMove() != color || session.isLinkDown()) {
        return Waiting;
    }
    return session.isTurnHere() ? ToMove : Thinking;
}

} // namespace

PlayPage::PlayPage(Services& services)
    : Page(services), m_session(services.session), m_adviser(m_session), m_coach(m_session, m_adviser, services.family),
      m_friendTalk(m_session, services.family, services.narrator), m_board(new BoardView(this)),
      m_coachCard(new CoachCard(services.narrator, this)),
      m_lineShow(new LineShow(*m_board, services.narrator, services.pace)),
      m_tools(new PlayTools(m_session, m_adviser, this)), m_moves(new MovesCard(this)),
      m_nearCard(new PlayerCard(this)), m_farCard(new PlayerCard(this)),
      m_menus(new PlayMenus(this, services, m_session)),
      m_questions(new PlayQuestions(m_session, {m_nearCard, m_farCard}, this)),
      m_otherSide(OtherSide::of(this, services, m_session)),
      m_home(new Button(Button::Shape::Round, "icons/home", tr("Home"), this)),
      m_layout(new TableLayout(this, {.board = m_board,
                                      .farCard = m_farCard,
                                      .nearCard = m_nearCard,
                                      .coach = m_coachCard,
                                      .panel = m_moves,
                                      .tools = m_tools,
                                      .home = m_home}))
{
    new TableLife(m_session, m_board, [this](Color color) { return cardOf(color); });
    setFocusProxy(m_board);
    connectOtherSide();
    connectBoard();
    connectSession();
    connectQuestions();
    connectCoach();
    connectSounds(m_session, services.narrator, m_board);
    connectPieceNames(*m_board, services.narrator, taughtTo(services.family, services.family.activePlayer()).pieces);

    connect(m_moves, &MovesCard::lineChosen, this,
            [this](const std::vector<Move>& moves) { m_session.view(static_cast<int>(moves.size())); });
    connect(m_home, &Button::clicked, m_tools, &PlayTools::homeRequested);
    connect(m_tools, &PlayTools::homeRequested, this, [this] { emit visit(to::Home{}); });
    connect(m_tools, &PlayTools::moreRequested, this, [this] { m_menus->showMore(*m_otherSide); });
    connect(m_tools, &PlayTools::flipRequested, this, &PlayPage::flip);
    connect(m_menus, &PlayMenus::flipRequested, this, &PlayPage::flip);
    for (const PlayerCard* card : {m_nearCard, m_farCard}) {
        connect(card, &PlayerCard::clicked, this, [this, card] { answerTap(card); });
    }
    connect(m_tools, &PlayTools::askerNeeded, m_menus, &PlayMenus::askWhoTakesBack);
    connect(&services.family, &Family::appearanceChanged, this, &PlayPage::layTable);
    connect(&services.family, &Family::helpChanged, this, [this] {
        layTable();
        m_session.view(m_session.viewedPly());
        m_coach.refresh();
    });
    m_board->setSnapshot(m_session.snapshot());
    layTable();
    m_coach.refresh();
}

void PlayPage::connectBoard()
{
    connect(m_board, &BoardView::squareTouched, &m_session, &GameSession::touch);
    connect(m_board, &BoardView::moveRequested, &m_session, &GameSession::requestMove);
    connect(m_board, &BoardView::promotionChosen, &m_session.person(), &PersonHere::choosePromotion);
    connect(m_board, &BoardView::moveWithdrawn, &m_session, &GameSession::withdrawMove);
    connect(&m_session, &GameSession::boardChanged, m_board, &BoardView::setSnapshot);
    connect(&m_session.person(), &PersonHere::promotionNeeded, m_board, &BoardView::askPromotion);
    connect(&m_session.person().check(), &MoveCheck::runningChanged, m_board, &BoardView::setChecking);
    connect(&m_session.person(), &PersonHere::touchMoveHeld, m_board, &BoardView::select);
}

void PlayPage::connectSession()
{
    connect(&m_session, &GameSession::boardChanged, this, &PlayPage::showGame);
    // The coach hears of a change before the board does, and a move can be shown only on the new board.
    connect(&m_session, &GameSession::boardChanged, this, [this] { setNextStep(findNextStep()); });
    connect(&m_session.person().warnings(), &WarningSearch::ready, this, &PlayPage::showMarks);
    connect(&m_session, &GameSession::clockTicked, this, &PlayPage::showClocks);
    m_beforeCelebration.setSingleShot(true);
    m_beforeCelebration.callOnTimeout(this, [this] {
        if (isVisible() && isEnabled() && !m_session.isLookingBack() && first() != First::Nothing) {
            celebrate();
        }
    });
    connect(&m_session, &GameSession::gameEnded, this, [this] {
        // A new page would cut a screen reader short before the result. Celebrate is still there to press.
        if (m_land != nullptr && first() != First::Nothing && !services().narrator.isScreenReaderOn()) {
            m_beforeCelebration.start(services().pace.beforeCelebration);
        }
    });
}

void PlayPage::connectQuestions()
{
    connect(m_menus, &PlayMenus::givingUpRequested, m_questions, &PlayQuestions::askToGiveUp);
    connect(m_questions, &PlayQuestions::remarked, &m_coach, &Coach::mention);
    connect(m_questions, &PlayQuestions::asked, this, [this] { setNextStep(findNextStep()); });
    connect(m_questions, &PlayQuestions::keptPlaying, &m_coach, &Coach::refresh);
    connect(&m_session, &GameSession::offerChanged, this, [this] {
        m_questions->refresh();
        setNextStep(findNextStep());
    });
    connect(&m_session, &GameSession::offerAnswered, this, [this](Offer offer, bool accepted) {
        if (accepted && offer.kind == Offer::Kind::NewGame && isVisible()) {
            m_otherSide->beginAgreedGame();
        }
    });
}

void PlayPage::connectCoach()
{
    connect(&m_coach, &Coach::remarked, m_questions, &PlayQuestions::dropGivingUp);
    connect(&m_coach, &Coach::remarked, this, &PlayPage::showRemark);
    connect(&m_coach, &Coach::rematchRequested, m_otherSide, &OtherSide::playAgain);
    connect(&m_coach, &Coach::journeyRequested, this,
            [this](const JourneyStep& game) { emit goOn(afterGame(services(), game)); });
    const auto study = [this](to::Study::Begin begin) {
        emit visit(to::Study{m_session.record(), m_session.game().plyCount(), begin});
    };
    connect(&m_coach, &Coach::lookBackRequested, this, [study] { study(to::Study::Begin::AtMoments); });
    connect(&m_coach, &Coach::missedKingsRequested, this, [study] { study(to::Study::Begin::AtMissedKings); });
    connect(&m_coach, &Coach::swapRequested, this,
            [this] { emit visit(to::Board{withSidesSwapped(m_session.record())}); });
    connect(&m_friendTalk, &FriendTalk::reacted, this, [this](const Reaction& reaction) {
        const bool isNews = std::exchange(m_reaction, reaction).face != reaction.face && !reaction.face.isEmpty();
        showReaction();
        if (isNews && m_board->options().motion && m_land != nullptr) {
            cardOfPlayer(opposite(m_session.record().sideHere()))->hop();
        }
    });
    connect(m_coachCard, &CoachCard::focusFreed, m_board, qOverload<>(&QWidget::setFocus));
    connect(m_coachCard, &CoachCard::topicRequested, this, [this](Topic topic) { emit visit(to::RuleBook{topic}); });
}

void PlayPage::connectOtherSide()
{
    m_coach.setOtherSide([this](Remark usual) {
        if (!m_session.isLookingBack() && !m_session.openOffer() && first() != First::Nothing) {
            usual.choices << Choice{"art/medal", tr("Celebrate"), [this] { celebrate(); }};
        }
        return m_otherSide->situation(usual);
    });
    connect(m_otherSide, &OtherSide::changed, &m_coach, &Coach::refresh);
    connect(m_otherSide, &OtherSide::remarked, &m_coach, &Coach::mention);
    connect(m_otherSide, &OtherSide::phraseShown, this, &PlayPage::showReaction);
    m_otherSide->fitTools(*m_tools);
}

QString PlayPage::introduction() const
{
    return m_coachCard->remark().spoken();
}

QStringList PlayPage::listeners() const
{
    return {m_session.record().seats[Color::White].playerId, m_session.record().seats[Color::Black].playerId};
}

/// A computer friend and a pen friend can wait until tomorrow.
bool PlayPage::mayBeFinished() const
{
    const GameRecord& record = m_session.record();
    return (record.isBetweenPeopleHere() || record.link) && !record.isAtStart();
}

void PlayPage::showStickers(const QString& playerId, const QList<art::Picture>& pictures, const QString& words)
{
    PlayerCard* card = cardOfPlayer(m_session.record().sideOf(playerId).value_or(m_session.record().sideHere()));
    card->setStickers({pictures, words});
    showGame();
    if (m_board->options().motion) {
        card->hop();
    }
}

First PlayPage::first() const
{
    const GameRecord& record = m_session.record();
    const std::optional<Color> winner = record.game.outcome().value_or(Outcome()).winner;
    const Player* player = winner ? services().family.findPlayer(record.seats[*winner].playerId) : nullptr;
    return player != nullptr ? player->results.firstIn(GameResult::of(record, *winner)) : First::Nothing;
}

void PlayPage::celebrate()
{
    m_beforeCelebration.stop();
    emit visit(to::Celebration{m_session.record(), first() == First::Checkmate});
}

void PlayPage::answerTap(const PlayerCard* card)
{
    const PlayerCard::Contents& contents = card->contents();
    const QString playerId = m_session.record().seats[contents.color].playerId;
    if (contents.changesSeats) {
        m_menus->showSeats();
    } else if (!card->stickers().pictures.isEmpty() && !playerId.isEmpty()) {
        emit visit(to::MyCastle{playerId});
    } else if (m_session.canTurnBoard() && contents.color == m_session.sideToMove()) {
        m_menus->askToTurnBoard();
    } else if (contents.quest && !(contents.isFriend && m_reaction.words.isEmpty())) {
        m_coach.explainCard(contents.color); // A friend answers first, and shows his card at the next tap.
    } else if (contents.isFriend) {
        m_friendTalk.answer();
    } else {
        services().narrator.repeat(card->accessibleName() + u'\n' + contents.holdingWords);
    }
    if (m_board->options().motion) {
        cardOf(contents.color)->hop();
    }
}

void PlayPage::flip()
{
    m_flipped = !m_flipped;
    showGame();
}

void PlayPage::showRemark(const Remark& remark)
{
    m_coachCard->showRemark(m_lineShow->offer(remark, m_session.game().rules()));
    showMarks();
    setNextStep(findNextStep());
    if (!remark.quiet) {
        emit nextStepChanged(); // After news from the coach, the hand may help again.
    }
}

void PlayPage::showMarks()
{
    BoardMarks marks = helpMarks(m_session);
    if (const Game& game = m_session.game();
        game.isOver() &&
        (game.outcome()->ending == Ending::PawnArrived || game.outcome()->ending == Ending::FinishReached) &&
        game.plyCount() > 0 && !m_session.isLookingBack()) {
        marks.crowned = game.moves().back().to();
    }
    m_board->setMarks(marks += m_coachCard->remark().marks);
}

/// The hand never gives a move away: it shows one only after a hint has.
NextStep PlayPage::findNextStep() const
{
    if (Button* answer = m_questions->suggestedAnswer()) {
        return {answer};
    }
    const bool inPlay = !m_session.game().isOver() && !m_session.isLookingBack() && !m_session.isPaused() &&
                        !m_session.person().hasQuestion() && !m_session.isLinkDown();
    if (Button* suggested = m_coachCard->suggestedButton();
        suggested && (!inPlay || m_coachCard->remark().isProposal)) {
        // The other computer may be back in a moment.
        return {suggested, {}, m_session.isLinkDown() && !m_session.game().isOver()};
    }
    if (const std::optional<Move> move = m_coachCard->remark().shownMove) {
        return m_board->stepFor(move->from(), move->to());
    }
    if (m_otherSide->isAwaited()) {
        PlayerCard* awaited = cardOf(opposite(m_session.personAtTheBoard()));
        return {awaited, {tr("We are waiting for %1.").arg(awaited->contents().persona.name)}, true};
    }
    PlayerCard* card = cardOf(m_session.sideToMove());
    const QString turn = tr("It is your turn, %1.").arg(card->contents().persona.name);
    if (m_adviser.canHint()) {
        return {m_tools->hintButton(), {turn + u' ' + tr("If you are stuck, tap the light bulb.")}, true};
    }
    return {card, {turn}, true};
}

Color PlayPage::nearSide() const
{
    const GameRecord& record = m_session.record();
    // When the board is turned, the people stay where they sit.
    Color side = record.isBetweenPeopleHere() ? record.armyNow(Color::White, -1) : record.sideHere();
    side = record.armyNow(side, m_session.viewedPly());
    if (m_session.record().isBetweenPeopleHere() && services().family.settings().seating == Seating::TurnBoard) {
        // The last move of a game stays the way up that it was played.
        const bool endedByAMove = m_session.game().isOver() && !m_session.game().conclusion();
        side = endedByAMove ? opposite(m_session.sideToMove()) : m_session.sideToMove();
    }
    return m_flipped ? opposite(side) : side;
}

void PlayPage::layTable()
{
    using enum TableLayout::Arrangement;
    const Family& family = services().family;
    const GameRecord& record = m_session.record();
    const bool isPictured = isAtPictureTable(family, record.seats);
    const TableLayout::Arrangement forTwo = family.settings().seating == Seating::FaceToFace ? FaceToFace : SideBySide;
    const TableLayout::Arrangement pictured = record.isBetweenPeopleHere() ? forTwo : ForOne;
    m_land = isPictured ? &landOf(family, leadPlayerOf(family, record.seats)) : nullptr;
    m_layout->setArrangement(isPictured ? pictured : Plain);
    m_home->setVisible(isPictured);
    m_tools->setPictured(isPictured);
    m_coachCard->setBubble(isPictured);
    setAttribute(Qt::WA_OpaquePaintEvent, isPictured);
    showGame();
    update();
}

void PlayPage::paintEvent(QPaintEvent* /*event*/)
{
    if (m_land != nullptr) {
        paintLand(m_board->options().look.board, m_land);
    }
}

void PlayPage::showGame()
{
    const Family& family = services().family;
    const GameRecord& record = m_session.record();
    const Look look = leadPlayerOf(family, record.seats).look;
    const bool faceToFace =
        m_session.record().isBetweenPeopleHere() && family.settings().seating == Seating::FaceToFace;
    const bool isPictured = m_land != nullptr;
    const HelpSettings& help = m_session.help(m_session.sideToMove());
    m_board->setOptions({.look = look,
                         .bottom = nearSide(),
                         .coordinates = family.settings().coordinates && !isPictured,
                         .motion = family.settings().motion,
                         .faceToFace = faceToFace,
                         .showsTargets = help.legalMoves,
                         .touchMove = help.touchMove,
                         .land = m_land,
                         .hasLogs = isPictured && record.game.quests() == nullptr});
    const int ply = m_session.viewedPly();
    const QuestState* quests = record.game.questsAt(ply);
    for (const Color color : allColors) {
        PlayerCard::Contents contents{Names::of(record.seatsAt(ply)[color], color, family.players()),
                                      color,
                                      statusOf(m_session, record.armyNow(color, ply)),
                                      capturedUpTo(record.game, ply, color),
                                      look.pieces,
                                      color == nearSide(),
                                      faceToFace && color != nearSide(),
                                      quests ? std::optional(quests->of(color)) : std::nullopt};
        contents.showHolding(record, ply);
        contents.isPictured = isPictured;
        contents.isFriend = record.seatsAt(ply)[color].isComputer();
        contents.changesSeats = !isPictured && m_menus->maySeatsChange();
        PlayerCard* card = cardOf(color);
        if (!record.game.isOver() || m_session.isLookingBack() ||
            card->contents().persona.name != contents.persona.name) {
            card->setStickers({});
        }
        card->setEnabled(isPictured || contents.changesSeats || quests != nullptr ||
                         record.tokensLeftAt(color, ply) > 0 || !card->stickers().pictures.isEmpty());
        card->setContents(contents);
    }
    m_moves->showGame(record.game, look.pieces);
    m_moves->showLine(record.game.upTo(ply));
    m_tools->refresh();
    m_questions->refresh();
    showClocks();
    showReaction();
}

void PlayPage::showReaction()
{
    for (const Color color : allColors) {
        cardOfPlayer(color)->setReaction(m_session.record().seats[color].isComputer() ? m_reaction
                                                                                      : m_otherSide->saidBy(color));
    }
}

void PlayPage::showClocks()
{
    const std::optional<ClockRecord>& clock = m_session.record().clock;
    for (const Color color : allColors) {
        cardOfPlayer(color)->setTime(clock && m_session.record().terms.clock[color].isTimed()
                                         ? std::optional(clock->remaining[color])
                                         : std::nullopt);
    }
}

bool PlayPage::event(QEvent* event)
{
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        m_session.setCovered(!isEnabled());
        m_session.setHeld(Hold::OutOfSight, false);
        m_friendTalk.greet();
    } else if (event->type() == QEvent::Hide && !event->spontaneous()) {
        m_session.setHeld(Hold::OutOfSight, true);
        m_friendTalk.fallSilent();
    } else if (event->type() == QEvent::EnabledChange) { // A sheet disables the page under it.
        m_session.setCovered(!isEnabled());
    }
    return Page::event(event);
}

} // namespace rookling
