#include "computer/hint.h"

#include "computer/consequence.h"
#include "computer/evaluation.h"
#include "computer/geometry.h"
#include "help/exchange.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"

#include <tuple>

namespace rookling {
namespace {

/// The points of the piece that the last move took on `square`, if it took one there.
int lostOn(const Game& game, Square square)
{
    const int last = game.plyCount() - 1;
    if (last < 0 || game.moveAt(last).to() != square) {
        return 0;
    }
    const std::optional<Piece> victim = game.positionAt(last).capturedBy(game.moveAt(last));
    return victim ? pointValue(victim->type) : 0;
}

/// What one move changes.
class MoveFacts {
public:
    MoveFacts(const Game& game, Move move, Winnings winnings)
        : m_mayWin(winnings == Winnings::AsTheyLook), m_rules(game.rules()), m_before(game.position()),
          m_after(m_before.after(move)), m_move(move), m_us(m_before.sideToMove()),
          m_type(m_before.typeAt(move.from())), m_justLost(lostOn(game, move.to()))
    {
    }

    std::optional<HintReason> decidesGame() const
    {
        const bool kingCanBeTaken = m_rules.kings == KingRule::CaptureWins;
        if (winsAtOnce(m_before, m_rules, m_move)) {
            if (m_rules.hasCheck()) {
                return HintReason::GivesMate;
            }
            return kingCanBeTaken ? HintReason::TakesKing : HintReason::WinsGame;
        }
        if (m_rules.farRank == FarRankRule::Wins) {
            const bool stops = pawnCanArrive(m_before.afterPass()) && !findWinAtOnce(m_after, m_rules);
            return stops ? std::optional(HintReason::StopsPawn) : std::nullopt;
        }
        if (!m_rules.kingDecides() || isInCheck(m_before, m_rules) || !findWinAtOnce(m_before.afterPass(), m_rules) ||
            findWinAtOnce(m_after, m_rules) || onlyPutsMateOff()) {
            return std::nullopt;
        }
        return kingCanBeTaken ? HintReason::SavesKing : HintReason::StopsMate;
    }

    std::optional<HintReason> winsByTaking() const
    {
        const int won = pointsWon();
        if (won <= 0) {
            return std::nullopt;
        }
        const int taken = pointValue(m_before.capturedBy(m_move)->type);
        if (taken <= m_justLost) {
            return HintReason::TakesBack;
        }
        return won >= taken ? HintReason::WinsPiece : HintReason::WinsTrade;
    }

    std::optional<HintReason> keepsOrWinsMaterial() const
    {
        if (pointsWon() - m_justLost < pointValue(PieceType::Knight) && !m_move.promotion() && tactic()) {
            return HintReason::UsesTactic;
        }
        if (const std::optional<HintReason> reason = winsByTaking()) {
            return reason;
        }
        if (isInCheck(m_before, m_rules)) {
            return HintReason::EscapesCheck;
        }
        if (m_move.promotion()) {
            return HintReason::Promotes;
        }
        return answeredThreat() ? std::optional(HintReason::SavesPiece) : std::nullopt;
    }

    std::optional<HintReason> improvesPosition() const
    {
        if (m_move.kind() == Move::Kind::Castling) {
            return HintReason::Castles;
        }
        if (takesPoints() && exchangeValue(m_before, m_rules, m_move) == 0) {
            return HintReason::Trades;
        }
        if (leavesHome() && landsSafely()) {
            return HintReason::BringsPieceOut;
        }
        if (isInCheck(m_after, m_rules)) {
            return HintReason::GivesCheck;
        }
        if (newThreat() && landsSafely()) {
            return HintReason::AttacksPiece;
        }
        const bool takesCentre =
            m_type == PieceType::Pawn && centrality(m_move.to()) == 6 && m_before.occupied().size() > 20;
        return takesCentre ? std::optional(HintReason::TakesCentre) : std::nullopt;
    }

    Hint quietly() const
    {
        // What helps a position in chess may do nothing in a race.
        const bool isChess = m_rules.kingDecides() && m_before.occupied().size() > 3;
        const std::optional<Hint> hint = isChess && landsSafely() ? quietReasonOf(m_before, m_move) : std::nullopt;
        return hint.value_or(Hint{m_move, m_type == PieceType::Pawn ? HintReason::AdvancesPawn : HintReason::GoodMove});
    }

    Hint shown(HintReason reason) const
    {
        Hint hint{m_move, reason};
        if (reason == HintReason::UsesTactic || reason == HintReason::GivesMate) {
            hint.tactic = tactic();
        } else if (reason == HintReason::SavesPiece) {
            hint.threat = answeredThreat();
        } else if (reason == HintReason::AttacksPiece) {
            hint.threat = newThreat();
        } else if (reason == HintReason::StopsMate || reason == HintReason::SavesKing) {
            hint.threat = arrowOf(*findWinAtOnce(m_before.afterPass(), m_rules));
        }
        return hint;
    }

private:
    std::optional<Tactic> tactic() const
    {
        // A pin holds, and a mate is threatened, even where nothing comes of it.
        return firstThat(tacticsOf(m_before, m_rules, m_move), [this](const Tactic& each) {
            return m_mayWin || each.kind == Tactic::Kind::Pin || each.kind >= Tactic::Kind::BackRankThreat;
        });
    }

    /// The one of `attacks` on the dearest of `targets`.
    static std::optional<Attack> dearestOf(const Position& position, const std::vector<Attack>& attacks,
                                           SquareSet targets)
    {
        std::optional<Attack> dearest;
        for (const Attack& attack : attacks) {
            if (targets.contains(attack.to) &&
                (!dearest || position.typeAt(attack.to) > position.typeAt(dearest->to))) {
                dearest = attack;
            }
        }
        return dearest;
    }

    /// It gives check, and the mate can be threatened again as soon as that is answered.
    bool onlyPutsMateOff() const
    {
        const MoveList replies = isInCheck(m_after, m_rules) ? legalMoves(m_after, m_rules) : MoveList();
        return std::ranges::any_of(replies, [this](Move reply) {
            const Position next = m_after.after(reply);
            return !isInCheck(next, m_rules) && findWinAtOnce(next.afterPass(), m_rules);
        });
    }

    bool pawnCanArrive(const Position& position) const
    {
        return std::ranges::any_of(legalMoves(position, m_rules), [&](Move move) {
            return position.typeAt(move.from()) == PieceType::Pawn && farRank(opposite(m_us)).contains(move.to());
        });
    }

    bool takesPoints() const
    {
        const std::optional<Piece> victim = m_before.capturedBy(m_move);
        return victim && pointValue(victim->type) > 0;
    }

    int pointsWon() const { return m_mayWin && takesPoints() ? exchangeValue(m_before, m_rules, m_move) : 0; }

    SquareSet endangered(const Position& position, Color color) const
    {
        return targetsOf(threatsAgainst(position, m_rules, color));
    }

    bool landsSafely() const { return !endangered(m_after, m_us).contains(m_move.to()); }

    std::optional<Attack> answeredThreat() const
    {
        // A check only puts the danger off, so the other side is asked as if it were free to take.
        RuleSet freeToTake = m_rules;
        freeToTake.kings = isInCheck(m_after, m_rules) ? KingRule::Ordinary : m_rules.kings;
        SquareSet saved = endangered(m_before, m_us);
        for (const Attack& threat : threatsAgainst(m_after, freeToTake, m_us)) {
            saved -= threat.to == m_move.to() ? m_move.from() : threat.to;
        }
        if (saved.empty() || !landsSafely() || pieceGivenAway(m_before, m_rules, m_move)) {
            return std::nullopt;
        }
        return dearestOf(m_before, threatsAgainst(m_before, m_rules, m_us), saved);
    }

    bool leavesHome() const
    {
        return (m_type == PieceType::Knight || m_type == PieceType::Bishop) &&
               Position::standardStart().pieces(m_us, m_type).contains(m_move.from());
    }

    std::optional<Attack> newThreat() const
    {
        std::vector<Attack> threats = threatsAgainst(m_after, m_rules, opposite(m_us));
        std::erase_if(threats, [this](const Attack& threat) { return threat.from != m_move.to(); });
        return dearestOf(m_after, threats, ~endangered(m_before, opposite(m_us)));
    }

    bool m_mayWin;
    const RuleSet& m_rules;
    const Position& m_before;
    Position m_after;
    Move m_move;
    Color m_us;
    PieceType m_type;
    int m_justLost;
};

std::optional<HintReason> questReason(const Game& game, const QuestState& quests, Move move)
{
    const Position& position = game.position();
    const QuestState next = quests.after(position, move);
    const std::optional<Outcome> outcome = next.outcome(position.after(move), game.rules());
    if (outcome && outcome->winner == position.sideToMove()) {
        return HintReason::WinsGame;
    }
    if (next.of(position.sideToMove()).news == Quest::News::Finished) {
        return HintReason::FinishesCard;
    }
    const std::optional<QuestCard>& card = quests.of(position.sideToMove()).card;
    return card && countsTowards(*card, position, move) ? std::optional(HintReason::HelpsCard) : std::nullopt;
}

/// A line is only one way that the game could go, so the search's score has to agree that something is won.
bool isBorneOut(const Combination& combination, const Game& game, Centipawns score)
{
    constexpr Centipawns leastForEachPoint = 60;
    constexpr Centipawns leastInAll = 70;
    // Captures and checks leave little choice.
    bool isPlain = combination.points >= 2 && combination.line.size() <= 6;
    Position position = game.position();
    for (std::size_t ply = 0; ply < combination.line.size(); ++ply) {
        const Position next = position.after(combination.line[ply]);
        isPlain =
            isPlain && (ply % 2 == 1 || position.capturedBy(combination.line[ply]) || isInCheck(next, game.rules()));
        position = next;
    }
    isPlain = isPlain || combination.line.size() <= 2;
    const bool isFarOffPawn = combination.points < 2 && combination.line.size() > 3;
    const Centipawns least = std::max(leastInAll, leastForEachPoint * std::min(combination.points, 6));
    return isPlain || (!isFarOffPawn && score - evaluate(game.position(), game.rules()) >= least);
}

/// The first few moves of `line`, if they take the last pieces off and leave only kings and pawns.
std::vector<Move> tradeIntoPawnEnding(Position position, const std::vector<Move>& line)
{
    const auto hasPieces = [&position] { return (position.occupied() - position.pieces(PieceType::Pawn)).size() > 2; };
    std::vector<Move> trade;
    while (hasPieces() && trade.size() < std::min<std::size_t>(line.size(), 4)) {
        position = position.after(line[trade.size()]);
        trade.push_back(line[trade.size()]);
    }
    return hasPieces() || position.pieces(PieceType::King).size() < 2 ? std::vector<Move>() : trade;
}

Hint withCombination(const Game& game, const Hint& atAGlance, const Combination& combination)
{
    const HintReason seen = atAGlance.reason;
    const bool takesAtOnce = seen >= HintReason::WinsPiece && seen <= HintReason::TakesBack;
    if (!combination.tactic && (combination.line.size() <= 2 || seen == HintReason::Promotes)) {
        // The move alone wins it, whatever tactic it seems to make.
        const std::optional<HintReason> taking = MoveFacts(game, atAGlance.move, Winnings::AsTheyLook).winsByTaking();
        return seen == HintReason::UsesTactic && taking ? Hint{atAGlance.move, *taking} : atAGlance;
    }
    HintReason reason = combination.prize ? HintReason::WinsLater : HintReason::PromotesLater;
    if (combination.tactic) {
        reason = HintReason::UsesTactic;
    } else if (takesAtOnce && combination.points <= 1) {
        return atAGlance;
    }
    return {atAGlance.move,       reason,
            combination.tactic,   std::nullopt,
            combination.line,     combination.prize,
            combination.hasPrice, combination.tacticPly};
}

/// For the first move of a line that wins nothing. A capture is not explained by what else it happens to do.
Hint withoutWinnings(const Game& game, const std::vector<Move>& line)
{
    const Position& before = game.position();
    Hint hint = explainMove(game, line.front(), Winnings::None);
    const bool isSideEffect = hint.reason == HintReason::BringsPieceOut || hint.reason > HintReason::AttacksPiece;
    if (!before.capturedBy(hint.move) || !isSideEffect) {
        return hint;
    }
    const Color us = before.sideToMove();
    Position position = before;
    std::vector<Move> trade;
    for (const Move move : line) {
        position = position.after(move);
        trade.push_back(move);
        if (position.sideToMove() == us && pointLead(position, us) == pointLead(before, us)) {
            return {.move = hint.move, .reason = HintReason::Trades, .line = trade};
        }
    }
    return {hint.move};
}

/// Whether two hints would be put in the same words, but for the piece that moves.
bool sayTheSame(const Hint& one, const Hint& other)
{
    const auto gistOf = [](const Hint& hint) {
        const bool namesPiece = hint.threat && hint.reason != HintReason::AimsAtKing;
        const Tactic tactic = hint.tactic.value_or(Tactic());
        return std::tuple(hint.reason, namesPiece ? std::optional(hint.threat->to) : std::nullopt, tactic.kind,
                          tactic.target);
    };
    return gistOf(one) == gistOf(other);
}

} // namespace

Hint explainMove(const Game& game, Move move, Winnings winnings)
{
    const MoveFacts facts(game, move, winnings);
    std::optional<HintReason> reason = game.quests() ? questReason(game, *game.quests(), move) : facts.decidesGame();
    reason = reason ? reason : facts.keepsOrWinsMaterial();
    reason = reason ? reason : facts.improvesPosition();
    return reason ? facts.shown(*reason) : facts.quietly();
}

Hint explainMove(const Game& game, Move move, Centipawns score, TranspositionTable& table, const StopFlag& stop)
{
    // A far-off win would be no reason to a child.
    constexpr int pliesThatAreSoon = 7;
    Hint hint = explainMove(game, move);
    if (hint.reason <= HintReason::HelpsCard) {
        return hint;
    }
    if (isLoss(score) && game.rules().kingDecides()) {
        return {move, HintReason::HoldsOut};
    }
    Game played = game;
    const std::vector<Move> line = lineAfter(game, move, stop, table);
    for (const Move each : line) {
        played.playOn(each);
    }
    const bool wins = played.outcome().value_or(Outcome()).winner == game.position().sideToMove();
    if (isWin(score) && wins && std::ssize(line) <= pliesThatAreSoon) {
        return {.move = move,
                .reason = game.rules().hasCheck() ? HintReason::LeadsToMate : HintReason::LeadsToWin,
                .line = line};
    }
    std::optional<Combination> won = combinationIn(game.position(), game.rules(), line);
    // A tactic after her next move depends on too many replies to be named.
    if (won && won->tacticPly > 2) {
        won->tactic.reset();
        won->tacticPly = 0;
    }
    const bool isWon = won && isBorneOut(*won, game, score);
    if (hint.reason < HintReason::UsesTactic && !(isWon && won->tactic)) {
        return hint;
    }
    if (isWon) {
        return withCombination(game, hint, *won);
    }
    const std::vector<Move> trade = tradeIntoPawnEnding(game.position(), line);
    constexpr Centipawns wonEnding = 250;
    if (!trade.empty() && score >= wonEnding) {
        return {.move = move, .reason = HintReason::WinsPawnEnding, .line = trade};
    }
    // Where the line comes out ahead, what the move does at once stands, but nothing later is promised.
    return won ? hint : withoutWinnings(game, line);
}

bool isAsTrueOf(const Hint& hint, const Game& game, Move other)
{
    using enum HintReason;
    const std::optional<Piece> victim = game.position().capturedBy(other);
    if (hint.reason == WinsLater || (hint.reason >= WinsPiece && hint.reason <= TakesBack)) {
        return victim && other.to() == hint.move.to() && hint.prize.value_or(victim->type) == victim->type;
    }
    if (hint.reason <= WinsGame || !hint.line.empty()) {
        return false;
    }
    const MoveFacts facts(game, other, Winnings::None);
    const auto isSame = [&](std::optional<HintReason> reason) {
        return reason && sayTheSame(facts.shown(*reason), hint);
    };
    return hint.reason == EscapesCheck || isSame(facts.decidesGame()) || isSame(facts.keepsOrWinsMaterial()) ||
           isSame(facts.improvesPosition()) || sayTheSame(facts.quietly(), hint);
}

} // namespace rookling
