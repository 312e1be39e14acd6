#include "computer/hint.h"

#include "computer/geometry.h"
#include "help/exchange.h"
#include "rules/legal_moves.h"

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
    MoveFacts(const Game& game, Move move)
        : m_rules(game.rules()), m_before(game.position()), m_after(m_before.after(move)), m_move(move),
          m_us(m_before.sideToMove()), m_type(m_before.typeAt(move.from())), m_justLost(lostOn(game, move.to()))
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
            findWinAtOnce(m_after, m_rules)) {
            return std::nullopt;
        }
        return kingCanBeTaken ? HintReason::SavesKing : HintReason::StopsMate;
    }

    std::optional<HintReason> keepsOrWinsMaterial() const
    {
        const int won = takesPoints() ? exchangeValue(m_before, m_rules, m_move) : 0;
        const int taken = takesPoints() ? pointValue(m_before.capturedBy(m_move)->type) : 0;
        if (won - m_justLost < pointValue(PieceType::Knight) && !m_move.promotion() && tactic()) {
            return HintReason::UsesTactic;
        }
        if (won > 0 && taken <= m_justLost) {
            return HintReason::TakesBack;
        }
        if (won > 0) {
            return won >= taken ? HintReason::WinsPiece : HintReason::WinsTrade;
        }
        if (isInCheck(m_before, m_rules)) {
            return HintReason::EscapesCheck;
        }
        if (m_move.promotion()) {
            return HintReason::Promotes;
        }
        return answeredThreat() ? std::optional(HintReason::SavesPiece) : std::nullopt;
    }

    HintReason improvesPosition() const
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
        if (m_type != PieceType::Pawn) {
            return HintReason::GoodMove;
        }
        return centrality(m_move.to()) == 6 ? HintReason::TakesCentre : HintReason::AdvancesPawn;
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
            const Move mate = *findWinAtOnce(m_before.afterPass(), m_rules);
            hint.threat = Attack{mate.from(), mate.to()};
        }
        return hint;
    }

private:
    std::optional<Tactic> tactic() const
    {
        const std::vector<Tactic> tactics = tacticsOf(m_before, m_rules, m_move);
        return tactics.empty() ? std::nullopt : std::optional(tactics.front());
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

    bool pawnCanArrive(const Position& position) const
    {
        const MoveList moves = legalMoves(position, m_rules);
        return std::any_of(moves.begin(), moves.end(), [&](Move move) {
            return position.typeAt(move.from()) == PieceType::Pawn && farRank(opposite(m_us)).contains(move.to());
        });
    }

    bool takesPoints() const
    {
        const std::optional<Piece> victim = m_before.capturedBy(m_move);
        return victim && pointValue(victim->type) > 0;
    }

    SquareSet endangered(const Position& position, Color color) const
    {
        SquareSet squares;
        for (const Attack& threat : threatsAgainst(position, m_rules, color)) {
            squares |= threat.to;
        }
        return squares;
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

} // namespace

Hint explainMove(const Game& game, Move move)
{
    const MoveFacts facts(game, move);
    std::optional<HintReason> reason = game.quests() ? questReason(game, *game.quests(), move) : facts.decidesGame();
    reason = reason ? reason : facts.keepsOrWinsMaterial();
    return facts.shown(reason ? *reason : facts.improvesPosition());
}

Hint explainMove(const Game& game, Move move, Centipawns score)
{
    // A far-off win would be no reason to a child.
    constexpr int pliesThatAreSoon = 5;
    Hint hint = explainMove(game, move);
    if (hint.reason > HintReason::HelpsCard && isLoss(score) && game.rules().kingDecides()) {
        return {move, HintReason::HoldsOut};
    }
    if (hint.reason > HintReason::HelpsCard && isWin(score) && pliesToEnd(score) <= pliesThatAreSoon) {
        return {move, HintReason::LeadsToWin};
    }
    return hint;
}

} // namespace rookling
