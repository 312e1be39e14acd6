#include "computer/review.h"

#include "computer/consequence.h"
#include "computer/parallel.h"
#include "rules/lookup.h"

#include <cmath>

namespace rookling {
namespace {

constexpr std::size_t mistakesPerPlayer = 3;
/// Every position gets a glance, and only so many of a player's moves a closer look.
constexpr std::size_t suspectsPerPlayer = 6;
constexpr std::size_t praiseCandidates = 6;
constexpr std::uint64_t nodesPerGlance = 20'000;
constexpr std::uint64_t nodesForAllGlances = 1'600'000;
/// The game is glanced through in stretches of this length, whatever the number of cores, so that the answer is the
/// same.
constexpr int pliesPerStretch = 12;
constexpr std::uint64_t nodesForCloserLook = 30'000;
constexpr std::uint64_t nodesForLastLook = 120'000;
constexpr std::uint64_t nodesForPraise = 60'000;
constexpr std::uint64_t nodesForTry = 20'000;
/// A move that costs less than this is not held against the player.
constexpr Centipawns leastFault = 100;
constexpr Centipawns leastDoubt = 66;
/// A second try may cost less than this, and a move that is praised less than a third.
constexpr Centipawns realLoss = 120;
constexpr Centipawns lossOfAPiece = 250;
constexpr double realHarm = 8;
constexpr double harmBeyondDoubt = 35;

/// The winning chances thrown away. Points count a little too, so that a decided game still has its lessons.
double harmOf(Centipawns score, Centipawns best)
{
    return winningChances(best) - winningChances(score) + std::min(costOf(score, best), 900) / 200.0;
}

struct Weighed {
    Moment moment;
    double weight = 0;
};

void keepWeightiest(std::vector<Weighed>& list, std::size_t count)
{
    std::ranges::stable_sort(list, std::greater(), &Weighed::weight);
    list.resize(std::min(list.size(), count));
}

Moment::Kind kindOf(const Risk& risk)
{
    switch (risk.kind) {
    case Risk::Kind::LosesKing: return Moment::Kind::LeftKingInDanger;
    case Risk::Kind::Stalemates: return Moment::Kind::Stalemated;
    case Risk::Kind::AllowsMate:
    case Risk::Kind::LeadsToMate: return Moment::Kind::AllowedMate;
    case Risk::Kind::AllowsTactic: return Moment::Kind::AllowedTactic;
    case Risk::Kind::LosesGame:
    case Risk::Kind::LosesPiece:
    case Risk::Kind::LosesPoints: break;
    }
    return Moment::Kind::GaveAwayPiece;
}

Moment::Kind kindOfMissed(const Hint& better)
{
    switch (better.reason) {
    case HintReason::LeadsToMate:
        return better.line.size() <= 3 ? Moment::Kind::MissedMate : Moment::Kind::MissedBetterMove;
    case HintReason::GivesMate: return Moment::Kind::MissedMate;
    case HintReason::TakesKing: return Moment::Kind::MissedKingCapture;
    case HintReason::WinsPiece:
    case HintReason::WinsTrade:
    case HintReason::TakesBack: return Moment::Kind::MissedFreePiece;
    case HintReason::WinsLater:
    case HintReason::UsesTactic: return Moment::Kind::MissedTactic;
    default: return Moment::Kind::MissedBetterMove;
    }
}

/// How well a reason suits praise: 0 if it says nothing that she chose to do, or is true of almost any move.
int meritOf(HintReason reason)
{
    using enum HintReason;
    const bool idle = reason == EscapesCheck || reason == GivesCheck || reason >= Guards;
    return idle ? 0 : static_cast<int>(GoodMove) - static_cast<int>(reason == TakesBack ? Trades : reason);
}

/// What a move is worth beside the best one.
struct Comparison {
    Consequence played;
    Consequence best;

    Centipawns cost() const { return costOf(played.score, best.score); }
    double harm() const { return harmOf(played.score, best.score); }
};

/// The further one side leads, the less a difference of scores says. A whole piece or a mate counts in any game.
bool isWorthAWord(Moment::Kind kind, const Comparison& look)
{
    const bool isVague = kind == Moment::Kind::MissedBetterMove;
    if (!isVague && kind != Moment::Kind::MissedTactic && look.cost() >= lossOfAPiece) {
        return true;
    }
    const Centipawns lead = std::max({0, look.played.score, -look.best.score});
    return look.cost() >= leastFault + lead / 2 && (!isVague || look.harm() >= realHarm);
}

/// Each stretch is searched from its end with one table. Then what came of each move is carried back through the game.
std::vector<Comparison> glanceThrough(const Game& game, const StopFlag& stop)
{
    const std::uint64_t nodes = std::min(nodesPerGlance, nodesForAllGlances / (game.moves().size() + 1));
    std::vector<Comparison> glances(game.moves().size());
    inParallel((glances.size() + pliesPerStretch - 1) / pliesPerStretch, [&](std::size_t stretch) {
        TranspositionTable table(nodes * pliesPerStretch);
        const int first = static_cast<int>(stretch) * pliesPerStretch;
        for (int ply = std::min(first + pliesPerStretch, game.plyCount()) - 1; ply >= first && !stop; --ply) {
            const SearchResult best = bestWithin(game.upTo(ply), nodes, stop, &table);
            glances[static_cast<std::size_t>(ply)].best = {best.move, best.score};
        }
    });
    const int last = game.plyCount() - 1;
    Centipawns score = last < 0 ? 0 : consequenceOf(game.upTo(last), game.moveAt(last), nodes, stop).score;
    for (int ply = last; ply >= 0; --ply) {
        auto& [played, best] = glances[static_cast<std::size_t>(ply)];
        played = {game.moveAt(ply), score};
        best.score = best.move == played.move ? score : std::max(score, best.score);
        score = -best.score;
    }
    return glances;
}

/// Both moves are searched alike, since a score from one ply nearer the root would favour one of them.
Comparison lookCloser(const Game& before, Move move, std::uint64_t nodes, TranspositionTable& table,
                      const StopFlag& stop)
{
    const Consequence played = consequenceOf(before, move, nodes, stop, &table);
    const SearchLimits limits{.nodes = nodes, .table = &table, .repeatsFreely = true};
    const Move best = search(before, candidatesThatKeepKing(before), limits, stop).move;
    return {played, best == move ? played : consequenceOf(before, best, nodes, stop, &table)};
}

class Reviewer {
public:
    Reviewer(const Game& game, const StopFlag& stop) : m_game(game), m_stop(stop), m_glances(glanceThrough(game, stop))
    {
        Game before = game.upTo(0);
        for (int ply = 0; ply < game.plyCount() && !stop; ++ply) {
            const Move played = game.moveAt(ply);
            if (const Comparison& glance = m_glances[static_cast<std::size_t>(ply)];
                before.movesToPlayOn().size() > 1) {
                sortIn(
                    {Moment::Kind::GoodMove, before.position().sideToMove(), ply, played, explainMove(before, played)},
                    glance.played.score, glance.best.score);
            }
            before.playOn(played);
        }
    }

    std::vector<Centipawns> leads() const
    {
        std::vector<Centipawns> leads;
        for (std::size_t ply = 0; ply <= m_glances.size() && !m_glances.empty(); ++ply) {
            const Centipawns score =
                ply < m_glances.size() ? m_glances[ply].best.score : -m_glances.back().played.score;
            leads.push_back(m_game.positionAt(static_cast<int>(ply)).sideToMove() == Color::White ? score : -score);
        }
        return leads;
    }

    void addMomentsOf(Color player, Review& review)
    {
        std::vector<Moment>& moments = review.moments;
        std::vector<Moment> later = mistakesOf(player, review.mistakes);
        if (const std::optional<Moment> good = goodMoveOf(player, later)) {
            moments.push_back(*good);
        }
        if (m_winningMove && m_winningMove->player == player) {
            later.push_back(*m_winningMove);
        }
        std::ranges::stable_sort(later, {}, &Moment::ply);
        moments.insert(moments.end(), later.begin(), later.end());
    }

private:
    /// What outweighs any other mistake: the move that let the game end.
    static constexpr double weightOfLastMistake = 1000;
    /// A mistake that weighs this much is shown even if it repeats another.
    static constexpr double weightOfTurningPoint = 25;
    /// A glance that finds less is not followed up.
    static constexpr double leastHarm = 2;
    /// The least weight of a win or a loss in one move that was overlooked, which is plain to see however the game
    /// stood.
    static constexpr double weightOfPlainEnd = 15;

    void sortIn(const Moment& moment, Centipawns score, Centipawns best)
    {
        const HintReason reason = moment.better.reason;
        if (reason <= HintReason::WinsGame) {
            m_winningMove = moment;
            return;
        }
        const bool servesCard = reason <= HintReason::HelpsCard;
        if (!servesCard) {
            m_suspects[moment.player].push_back({moment, std::max(harmOf(score, best), leastWeightOf(moment))});
        }
        if (servesCard || (costOf(score, best) < realLoss && !isLoss(score))) {
            const Position& position = m_game.positionAt(moment.ply);
            const int won = std::max(0, exchangeValue(position, m_game.rules(), moment.played));
            m_praise[moment.player].push_back({moment, meritOf(reason) + won / 2.0});
        }
    }

    double leastWeightOf(const Moment& moment) const
    {
        const Position& position = m_game.positionAt(moment.ply);
        const RuleSet& rules = m_game.rules();
        if (lossOfKing(position, rules, moment.played)) {
            // A king who is trapped in Capture the King makes one more move before he is taken.
            const int pliesLeft = m_game.plyCount() - moment.ply;
            const bool endedIt = (pliesLeft == 2 || (pliesLeft == 4 && !rules.hasCheck())) &&
                                 outcomeOf(m_game.position(), rules).value_or(Outcome()).winner;
            return endedIt ? weightOfLastMistake : weightOfPlainEnd;
        }
        return rules.kingDecides() && couldWinAtOnce(m_game, moment.ply) ? weightOfPlainEnd : 0;
    }

    /// Nothing if a closer look finds no fault: a sacrifice that works is no mistake, and a poisoned piece is not free.
    std::optional<Weighed> confirmMistake(Moment moment, double leastWeight) const
    {
        const Game before = m_game.upTo(moment.ply);
        const Position& position = before.position();
        const RuleSet& rules = before.rules();
        TranspositionTable table(2 * nodesForLastLook);
        const Comparison& glance = m_glances[static_cast<std::size_t>(moment.ply)];
        const Comparison closer = lookCloser(before, moment.played, nodesForCloserLook, table, m_stop);
        // Scores waver from one depth to the next, so a verdict that is not plain either way is searched further.
        const bool isSettled = leastWeight > 0 || closer.cost() == 0 ||
                               std::max(glance.cost(), closer.cost()) < leastDoubt ||
                               std::min(glance.harm(), closer.harm()) >= harmBeyondDoubt;
        const Comparison look = isSettled ? closer : lookCloser(before, moment.played, nodesForLastLook, table, m_stop);
        const Consequence& played = look.played;
        const Consequence& best = look.best;
        if (best.move == moment.played || lossOfKing(position, rules, best.move) ||
            (leastWeight == 0 && look.cost() < leastFault)) {
            return std::nullopt;
        }
        moment.better = explainMove(before, best.move, best.score, table, m_stop);
        moment.better = isAsTrueOf(moment.better, before, moment.played) ? Hint{best.move} : moment.better;
        // To take a piece with the wrong one of her own is not to miss it.
        moment.kind = best.move.to() == moment.played.to() && position.capturedBy(moment.played) &&
                              moment.better.reason > HintReason::WinsGame
                          ? Moment::Kind::MissedBetterMove
                          : kindOfMissed(moment.better);
        if (moment.better.reason > HintReason::WinsGame) {
            moment.risk = lossOfKing(position, rules, moment.played);
            moment.risk = moment.risk ? moment.risk : faultOf(before, played, m_stop, table);
        }
        // A pawn that is left to be taken is not the point where more could have been won.
        if (moment.risk && moment.risk->kind == Risk::Kind::LosesPiece && moment.risk->piece == PieceType::Pawn &&
            moment.kind != Moment::Kind::MissedBetterMove) {
            moment.risk.reset();
        }
        moment.kind = moment.risk ? kindOf(*moment.risk) : moment.kind;
        if (leastWeight == 0 && !isWorthAWord(moment.kind, look)) {
            return std::nullopt;
        }
        if (moment.risk && played.reply) {
            Game after = before;
            after.playOn(played.move);
            const Move reply = replyShownBy(*moment.risk, after, *played.reply);
            moment.punishment = explainMove(after, reply, -played.score, table, m_stop).line;
            moment.punishment = moment.punishment.empty() ? std::vector{reply} : moment.punishment;
            moment.punishment.insert(moment.punishment.begin(), played.move);
        }
        return Weighed{moment, std::max(look.harm(), leastWeight)};
    }

    /// A trap can be too deep to see. If a sound position fell apart within three moves, none of them a plain mistake,
    /// the first doubtful one is taken for the cause.
    std::optional<Weighed> startOfSlide(Color player, const std::vector<Weighed>& confirmed) const
    {
        constexpr int plies = 4;
        for (const Weighed& suspect : m_suspects[player]) {
            const int ply = suspect.moment.ply;
            const auto isNear = [ply](const Weighed& other) { return std::abs(other.moment.ply - ply) <= plies; };
            if (ply + plies < m_game.plyCount() && std::ranges::none_of(confirmed, isNear)) {
                const Comparison& glance = m_glances[static_cast<std::size_t>(ply)];
                const Centipawns later = m_glances[static_cast<std::size_t>(ply) + plies].played.score;
                if (glance.cost() >= leastDoubt && harmOf(later, glance.best.score) >= harmBeyondDoubt) {
                    return confirmMistake(suspect.moment, weightOfPlainEnd);
                }
            }
        }
        return std::nullopt;
    }

    /// Gives those to show, and adds all to `found`.
    std::vector<Moment> mistakesOf(Color player, std::vector<Moment>& found)
    {
        std::vector<Weighed> suspects = m_suspects[player];
        keepWeightiest(suspects, suspectsPerPlayer);
        std::vector<std::optional<Weighed>> looks(suspects.size());
        inParallel(looks.size(), [&](std::size_t index) {
            const auto& [moment, weight] = suspects[index];
            looks[index] = weight >= leastHarm ? confirmMistake(moment, leastWeightOf(moment)) : std::nullopt;
        });
        std::vector<Weighed> confirmed;
        for (const std::optional<Weighed>& mistake : looks) {
            if (mistake) {
                confirmed.push_back(*mistake);
            }
        }
        if (const std::optional<Weighed> start = startOfSlide(player, confirmed)) {
            confirmed.push_back(*start);
        }
        keepWeightiest(confirmed, suspectsPerPlayer);
        std::vector<Moment> mistakes;
        for (const Weighed& each : confirmed) {
            const Moment& moment = each.moment;
            found.push_back(moment);
            // A chance that stood for several moves is one lesson.
            const bool repeats = std::ranges::any_of(mistakes, [&](const Moment& other) {
                return other.kind == moment.kind && other.better.move == moment.better.move &&
                       each.weight < weightOfTurningPoint;
            });
            if (!repeats && mistakes.size() < mistakesPerPlayer) {
                mistakes.push_back(moment);
            }
        }
        return mistakes;
    }

    /// A winner gets one even if nothing simple can be said of it.
    std::optional<Moment> goodMoveOf(Color player, const std::vector<Moment>& mistakes)
    {
        const bool won = m_game.outcome().value_or(Outcome()).winner == player;
        keepWeightiest(m_praise[player], praiseCandidates);
        for (const Weighed& candidate : m_praise[player]) {
            Moment moment = candidate.moment;
            if ((meritOf(moment.better.reason) == 0 && !won) || entryWith(mistakes, &Moment::ply, moment.ply)) {
                continue;
            }
            if (moment.better.reason <= HintReason::FinishesCard) {
                return moment;
            }
            const Game before = m_game.upTo(moment.ply);
            TranspositionTable table(3 * nodesForPraise);
            const Comparison look = lookCloser(before, moment.played, nodesForPraise, table, m_stop);
            if (!isLoss(look.played.score) && look.cost() < realLoss / 3 && leastWeightOf(moment) == 0) {
                moment.better = explainMove(before, moment.played, look.played.score, table, m_stop);
                if (meritOf(moment.better.reason) > 0 || won) {
                    return moment;
                }
            }
        }
        return std::nullopt;
    }

    const Game& m_game;
    const StopFlag& m_stop;
    std::vector<Comparison> m_glances;
    ByColor<std::vector<Weighed>> m_suspects;
    ByColor<std::vector<Weighed>> m_praise;
    std::optional<Moment> m_winningMove;
};

} // namespace

std::string_view idOf(Moment::Kind kind)
{
    constexpr EnumArray<Moment::Kind, std::string_view, 11> ids{
        {"good-move", "missed-mate", "missed-king-capture", "missed-free-piece", "missed-tactic", "missed-better-move",
         "allowed-mate", "left-king-in-danger", "gave-away-piece", "allowed-tactic", "stalemated"}};
    return ids[kind];
}

double winningChances(Centipawns score)
{
    constexpr double centipawnsPerStep = 200;
    return 100 / (1 + std::exp(-score / centipawnsPerStep));
}

Review reviewGame(const Game& game, const StopFlag& stop)
{
    Reviewer reviewer(game, stop);
    Review review{.leads = reviewer.leads()};
    for (const Color player : allColors) {
        reviewer.addMomentsOf(player, review);
    }
    return stop ? Review() : review;
}

Verdict judgeTry(const Game& game, const Moment& moment, Move move, const StopFlag& stop)
{
    TranspositionTable table(2 * nodesForTry);
    const Consequence consequence = consequenceOf(game, move, nodesForTry, stop, &table);
    Verdict verdict{false, explainMove(game, move, consequence.score, table, stop),
                    lossOfKing(game.position(), game.rules(), move)};
    if (verdict.risk) {
        return verdict;
    }
    constexpr Centipawns hopeless = -600;
    verdict.isTooLate = consequence.score < hopeless && punishmentOf(game, consequence, stop);
    if (verdict.why.reason <= HintReason::FinishesCard || move == moment.better.move) {
        verdict.good = true;
        return verdict;
    }
    const Centipawns cost = costOf(consequence.score, bestWithin(game, nodesForTry, stop, &table).score);
    verdict.risk = cost < realLoss ? std::nullopt : punishmentOf(game, consequence, stop);
    // Where the lesson was to be careful, a move that cannot be punished has learnt it.
    const bool goodEnough = cost < realLoss || (moment.risk && !verdict.risk);
    verdict.good = goodEnough && move != moment.played && moment.better.reason > HintReason::WinsGame;
    verdict.risk = verdict.risk ? faultOf(game, consequence, stop, table) : std::nullopt;
    return verdict;
}

} // namespace rookling
