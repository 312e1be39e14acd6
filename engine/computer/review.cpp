#include "computer/review.h"

#include "computer/reasons.h"
#include "computer/search.h"
#include "help/exchange.h"

namespace rookling {
namespace {

constexpr std::size_t momentsPerPlayer = 3;
/// Only so many moments of one kind are searched, which bounds the time for a game of any length.
constexpr std::size_t searchesPerKind = 12;
constexpr SearchLimits reviewLimits{15'000, 5};
/// A move that costs less than this is not held against the player.
constexpr Centipawns realLoss = 70;
/// Outweighs any number of points.
constexpr int weightOfGame = 100;

/// A moment that the position suggests, and that a search has yet to confirm.
struct Lead {
    Moment moment;
    int weight = 0;
};

/// The capture that wins most in the exchange, weighed by its points.
std::optional<std::pair<Move, int>> richestCapture(const Position& position, const RuleSet& rules)
{
    std::optional<std::pair<Move, int>> richest;
    for (const Move move : winningCaptures(position, rules)) {
        if (const int points = exchangeValue(position, rules, move); !richest || points > richest->second) {
            richest = {move, points};
        }
    }
    return richest;
}

/// Adds what can be said about playing `played` in `before`.
void collectLeads(const Game& before, Move played, std::vector<Lead>& leads)
{
    const Position& position = before.position();
    const RuleSet& rules = before.rules();
    const auto add = [&](Moment::Kind kind, int weight) -> Moment& {
        leads.push_back({{kind, position.sideToMove(), before.plyCount(), played}, weight});
        return leads.back().moment;
    };
    const HintReason reason = reasonFor(before, played);
    const int won = position.capturedBy(played) ? std::max(0, exchangeValue(position, rules, played)) : 0;
    add(Moment::Kind::GoodMove, won - 10 * static_cast<int>(reason)).whyGood = reason;
    if (reason <= HintReason::HelpsCard) {
        return;
    }
    if (const std::optional<Move> win = findWinAtOnce(position, rules); win && rules.kingDecides()) {
        leads.pop_back();
        add(rules.hasCheck() ? Moment::Kind::MissedMate : Moment::Kind::MissedKingCapture, 2 * weightOfGame).better =
            win;
        return;
    }
    if (const auto free = richestCapture(position, rules); free && free->second > won) {
        add(Moment::Kind::MissedFreePiece, free->second - won).better = free->first;
    }
    const Position after = position.after(played);
    const std::optional<Piece> taken = position.capturedBy(played);
    const int paid = taken ? pointValue(taken->type) : 0;
    if (rules.kings == KingRule::CaptureWins && after.kingAttackers(position.sideToMove()).any()) {
        add(Moment::Kind::GaveAwayPiece, weightOfGame).punishment = findWinAtOnce(after, rules);
    } else if (const auto loss = richestCapture(after, rules); loss && loss->second > paid) {
        add(Moment::Kind::GaveAwayPiece, loss->second - paid).punishment = loss->first;
    }
}

/// Whether a search agrees: a sacrifice that works is no mistake, and a poisoned piece is not free.
bool confirm(Moment& moment, const Game& game, const StopFlag& stop)
{
    const bool speaksForItself = moment.whyGood && *moment.whyGood <= HintReason::FinishesCard;
    if (speaksForItself || moment.kind == Moment::Kind::MissedMate || moment.kind == Moment::Kind::MissedKingCapture) {
        return true;
    }
    const Game before = game.upTo(moment.ply);
    const Centipawns played = search(before, {{moment.played}}, reviewLimits, stop).score;
    const SearchResult best = search(
        before, moment.better ? std::vector<Candidate>{{*moment.better}} : allCandidates(before), reviewLimits, stop);
    // A slower win is still a win. A slower loss is better only than leaving the king to be taken.
    const bool sameEnd = (isWin(played) && isWin(best.score)) || (isLoss(best.score) && isLoss(played));
    const bool keptKing = isLoss(played) && pliesToEnd(played) == 2 && best.score > played && !game.rules().hasCheck();
    const bool costly = best.move != moment.played && (keptKing || (!sameEnd && best.score - played >= realLoss));
    if (moment.kind == Moment::Kind::GoodMove) {
        return !costly;
    }
    moment.better = best.move;
    return costly;
}

/// `leads` has the weightiest first.
std::vector<Moment> momentsOf(Color player, const std::vector<Lead>& leads, const Game& game, const StopFlag& stop)
{
    std::vector<Moment> moments;
    EnumArray<Moment::Kind, std::size_t, 5> searches;
    const auto pick = [&](bool good) {
        for (const Lead& lead : leads) {
            Moment moment = lead.moment;
            const bool isNew = std::none_of(moments.begin(), moments.end(), [&](const Moment& other) {
                return other.kind == moment.kind || other.ply == moment.ply;
            });
            if (moment.player == player && (moment.kind == Moment::Kind::GoodMove) == good && isNew &&
                moments.size() < momentsPerPlayer && searches[moment.kind]++ < searchesPerKind &&
                confirm(moment, game, stop)) {
                moments.push_back(moment);
            }
        }
    };
    pick(true);
    pick(false);
    std::sort(moments.begin(), moments.end(), [](const Moment& a, const Moment& b) { return a.kind < b.kind; });
    return moments;
}

} // namespace

std::vector<Moment> reviewGame(const Game& game, const StopFlag& stop)
{
    std::vector<Lead> leads;
    Game before = game.upTo(0);
    for (const Move move : game.moves()) {
        if (stop) {
            return {};
        }
        collectLeads(before, move, leads);
        before.playOn(move);
    }
    std::stable_sort(leads.begin(), leads.end(), [](const Lead& a, const Lead& b) { return a.weight > b.weight; });

    std::vector<Moment> moments;
    for (const Color player : allColors) {
        const std::vector<Moment> own = momentsOf(player, leads, game, stop);
        moments.insert(moments.end(), own.begin(), own.end());
    }
    return stop ? std::vector<Moment>() : moments;
}

} // namespace rookling
