#include "help/combination.h"

#include "help/exchange.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"

#include <algorithm>
#include <tuple>

namespace rookling {
namespace {

using Kind = Tactic::Kind;

/// Asks why the capture at one ply of a line was possible.
class CauseFinder {
public:
    CauseFinder(const std::vector<Position>& positions, const RuleSet& rules, const std::vector<Move>& line,
                std::size_t ply)
        : m_at(positions), m_rules(rules), m_line(line), m_ply(ply), m_us(positions.front().sideToMove()),
          m_from(line[ply].from()), m_prize(line[ply].captureSquare())
    {
    }

    /// The tactic, and the ply that makes it.
    std::optional<std::pair<Tactic, std::size_t>> find() const
    {
        for (const auto ask :
             {&CauseFinder::doubleCheck, &CauseFinder::fork, &CauseFinder::skewer, &CauseFinder::discoveredAttack,
              &CauseFinder::trap, &CauseFinder::removedGuard, &CauseFinder::luredGuard, &CauseFinder::pin}) {
            // The nearest cause comes first.
            for (std::size_t back = 0; back <= m_ply; back += 2) {
                if (const std::optional<Tactic> tactic = (this->*ask)(m_ply - back)) {
                    return std::pair{*tactic, m_ply - back};
                }
            }
        }
        return std::nullopt;
    }

private:
    Color them() const { return opposite(m_us); }
    bool comesJustBefore(std::size_t ply) const { return ply + 2 == m_ply; }

    /// Where the piece that is won stood after our move at `ply`.
    Square prizeAfter(std::size_t ply) const
    {
        Square square = m_prize;
        for (std::size_t later = m_ply; later > ply + 1; --later) {
            square = later % 2 == 0 && m_line[later - 1].to() == square ? m_line[later - 1].from() : square;
        }
        return square;
    }

    std::optional<Tactic> doubleCheck(std::size_t ply) const
    {
        const SquareSet checkers = m_at[ply + 1].kingAttackers(them());
        if (!checkers.hasSeveral() || !m_rules.hasCheck()) {
            return std::nullopt;
        }
        return Tactic{Kind::DoubleCheck, checkers.first(), *m_at[ply + 1].king(them()),
                      (checkers - checkers.first()).first()};
    }

    std::optional<Tactic> fork(std::size_t ply) const
    {
        const std::optional<Tactic> found =
            ply < m_ply ? findTactic(m_at[ply], m_rules, m_line[ply], Kind::Fork) : std::nullopt;
        const bool winsIt =
            found && (found->attacker == m_from || SquareSet{found->target, found->second}.contains(prizeAfter(ply)) ||
                      m_line[ply + 1].to() == found->attacker);
        return winsIt ? found : std::nullopt;
    }

    /// A piece that steps off the line is skewered if it was the dearer one, and else was pinned.
    std::optional<Tactic> skewer(std::size_t ply) const
    {
        if (!comesJustBefore(ply) || !between(m_from, m_prize).contains(m_line[ply + 1].from()) ||
            prizeAfter(ply) != m_prize) {
            return std::nullopt;
        }
        const Square front = m_line[ply + 1].from();
        const PieceType type = m_at[ply + 1].typeAt(front);
        const bool isDearer = type == PieceType::King || pointValue(type) >= pointValue(m_at[ply + 1].typeAt(m_prize));
        const bool isNewAttack = m_line[ply].to() == m_from || m_at[ply + 1].kingAttackers(them()).contains(m_from);
        if (isDearer ? !isNewAttack : isOldPin(front, ply)) {
            return std::nullopt; // Something else drove it away.
        }
        return Tactic{isDearer ? Kind::Skewer : Kind::Pin, m_from, front, m_prize};
    }

    std::optional<Tactic> discoveredAttack(std::size_t ply) const
    {
        const Move move = m_line[ply];
        if (comesJustBefore(ply) && between(m_from, m_prize).contains(move.from()) && move.to() != m_from &&
            prizeAfter(ply) == m_prize && (between(m_from, m_prize) & m_at[ply + 1].occupied()).empty()) {
            return Tactic{Kind::DiscoveredAttack, m_from, m_prize, move.to()};
        }
        if (const SquareSet uncovered = m_at[ply + 1].kingAttackers(them()) - move.to();
            uncovered.any() && move.kind() != Move::Kind::Castling && m_rules.kingDecides()) {
            return Tactic{Kind::DiscoveredAttack, uncovered.first(), *m_at[ply + 1].king(them()), move.to()};
        }
        const std::optional<Tactic> found =
            ply < m_ply ? findTactic(m_at[ply], m_rules, move, Kind::DiscoveredAttack) : std::nullopt;
        return found && found->second == m_from ? found : std::nullopt;
    }

    /// It is attacked, and is lost wherever it goes.
    std::optional<Tactic> trap(std::size_t ply) const
    {
        const Position& after = m_at[ply + 1];
        const Square square = prizeAfter(ply);
        if (ply == m_ply || after.typeAt(square) == PieceType::Pawn || after.kingAttackers(them()).any() ||
            pinOn(square, after)) {
            return std::nullopt;
        }
        const std::optional<Attack> threat =
            firstThat(threatsAgainst(after, m_rules, them()), [square](Attack each) { return each.to == square; });
        const bool canFlee = std::ranges::any_of(legalMoves(after, m_rules), [&](Move flight) {
            return flight.from() == square && exchangeValue(after, m_rules, flight) >= 0;
        });
        return threat && !canFlee ? std::optional(Tactic{Kind::TrapsPiece, threat->from, square, square})
                                  : std::nullopt;
    }

    std::optional<Tactic> removedGuard(std::size_t ply) const
    {
        const Move move = m_line[ply];
        const bool wasItsGuard = comesJustBefore(ply) && prizeAfter(ply) == m_prize && move.to() != m_from &&
                                 m_at[ply].attackers(m_prize, them()).contains(move.captureSquare());
        return wasItsGuard ? std::optional(Tactic{Kind::RemovesDefender, m_from, m_prize, move.to()}) : std::nullopt;
    }

    /// The guard has to answer a check, or takes what it is offered.
    std::optional<Tactic> luredGuard(std::size_t ply) const
    {
        if (!comesJustBefore(ply) || prizeAfter(ply) != m_prize) {
            return std::nullopt;
        }
        const Move reply = m_line[ply + 1];
        const bool isForced = m_at[ply + 1].kingAttackers(them()).any() || reply.to() == m_line[ply].to();
        const bool hasLeft = m_at[ply + 1].attackers(m_prize, them()).contains(reply.from()) &&
                             !m_at[m_ply].attackers(m_prize, them()).contains(reply.to());
        return isForced && hasLeft ? std::optional(Tactic{Kind::LuresDefender, m_from, m_prize, reply.from()})
                                   : std::nullopt;
    }

    /// The piece that is won could not run, or the piece that should have taken ours could not.
    std::optional<Tactic> pin(std::size_t ply) const
    {
        const Position& after = m_at[ply + 1];
        const std::optional<Tactic> onPrize = ply < m_ply ? pinOn(prizeAfter(ply), after) : std::nullopt;
        if (onPrize && !isOldPin(onPrize->target, ply)) {
            return onPrize;
        }
        const Square landing = m_line[ply].to();
        for (const Square guard : after.attackers(landing, them())) {
            const std::optional<Tactic> held = pinOn(guard, after);
            const bool doesTake = ply + 1 < m_line.size() && m_line[ply + 1].from() == guard;
            if (held && !doesTake && held->attacker != landing &&
                !between(held->attacker, held->second).contains(landing)) {
                return held;
            }
        }
        return std::nullopt;
    }

    /// The piece on `square` was pinned before our move at `ply`, which does not attack it.
    bool isOldPin(Square square, std::size_t ply) const
    {
        return pinOn(square, m_at[ply]) && !m_at[ply + 1].attackers(square, m_us).contains(m_line[ply].to());
    }

    std::optional<Tactic> pinOn(Square square, const Position& position) const
    {
        return firstThat(pinsBy(m_us, position), [square](const Tactic& each) { return each.target == square; });
    }

    /// The position before each move of the line, and the last one.
    const std::vector<Position>& m_at;
    const RuleSet& m_rules;
    const std::vector<Move>& m_line;
    std::size_t m_ply;
    Color m_us;
    Square m_from;
    Square m_prize;
};

struct Capture {
    std::size_t ply = 0;
    Square square = Square::A1;
    PieceType victim = PieceType::Pawn;

    int points() const { return pointValue(victim); }
};

/// `positions` has the one before each move of `line`.
std::vector<Capture> capturesBy(Color color, const std::vector<Position>& positions, const std::vector<Move>& line)
{
    std::vector<Capture> captures;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        if (const std::optional<Piece> victim = positions[ply].capturedBy(line[ply]);
            victim && victim->color != color) {
            captures.push_back({ply, line[ply].to(), victim->type});
        }
    }
    return captures;
}

/// Strikes each loss out together with the earliest gain of its worth, on its own square if there is one.
void cancelTrades(std::vector<Capture>& gains, std::vector<Capture>& losses)
{
    for (const bool anywhere : {false, true}) {
        std::vector<Capture> left;
        for (const Capture& loss : losses) {
            const auto like = std::ranges::find_if(gains, [&](const Capture& gain) {
                return gain.points() == loss.points() && (anywhere || gain.square == loss.square);
            });
            if (like == gains.end()) {
                left.push_back(loss);
            } else {
                gains.erase(like);
            }
        }
        losses = left;
    }
}

/// Whether `line` ends before the piece that makes `capture` is taken back, at a cost of more than a pawn.
bool isStillToPayFor(const Capture& capture, const Position& before, const RuleSet& rules,
                     const std::vector<Move>& line)
{
    const std::size_t reply = capture.ply + 1;
    const bool isLeftOpen = reply == line.size() || (reply + 1 == line.size() && line[reply].to() != capture.square);
    return isLeftOpen && capture.points() - exchangeValue(before, rules, line[capture.ply]) > 1;
}

} // namespace

std::optional<Combination> combinationIn(const Position& position, const RuleSet& rules, std::vector<Move> line)
{
    const Color us = position.sideToMove();
    std::vector<Position> positions{position};
    for (const Move move : line) {
        positions.push_back(positions.back().after(move));
    }
    const auto gainAt = [&](std::size_t plies) { return pointLead(positions[plies], us) - pointLead(position, us); };
    // It is over once the points are hers after each later reply, so a trade that happens to follow is left out.
    const auto isCalmAt = [&](std::size_t plies) { return plies % 2 == 0 || plies == line.size(); };
    const int finalGain = gainAt(line.size());
    std::size_t end = line.size();
    for (std::size_t plies = line.size(); plies > 0; --plies) {
        const int enough = finalGain > 2 ? finalGain - 1 : finalGain;
        if (isCalmAt(plies) && gainAt(plies) >= enough) {
            end = plies;
        } else if (isCalmAt(plies) && plies + 2 < end) {
            break;
        }
    }
    if (finalGain <= 0) {
        return std::nullopt;
    }
    end -= end % 2 == 0 && gainAt(end) == gainAt(end - 1) ? 1 : 0;
    line.resize(end);
    Combination combination{line, gainAt(end)};

    const std::vector<Capture> gains = capturesBy(us, positions, line);
    std::vector<Capture> losses = capturesBy(opposite(us), positions, line);
    std::vector<Capture> unpaid = gains;
    cancelTrades(unpaid, losses);
    std::ranges::stable_sort(unpaid, std::greater(), &Capture::points);
    combination.hasPrice = std::ranges::any_of(losses, [](const Capture& loss) { return loss.points() > 1; });
    const bool promotes =
        std::ranges::any_of(line, [&](const Move& move) { return move.promotion() && (&move - line.data()) % 2 == 0; });
    if (!unpaid.empty() && (!promotes || unpaid.front().victim >= PieceType::Rook)) {
        const Capture& dearest = unpaid.front();
        combination.prize = dearest.victim;
        combination.hasPrice = combination.hasPrice || isStillToPayFor(dearest, positions[dearest.ply], rules, line);
    }

    unpaid.insert(unpaid.end(), gains.rbegin(), gains.rend());
    for (const Capture& capture : unpaid) {
        if (const auto cause = CauseFinder(positions, rules, line, capture.ply).find()) {
            std::tie(combination.tactic, combination.tacticPly) = *cause;
            break;
        }
    }
    return combination;
}

} // namespace rookling
