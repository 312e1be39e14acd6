#include "link/fair_play.h"

#include <algorithm>

namespace rookling::net {
namespace {

/// The two strictly take turns, so the host can add one step at most, and it is then the joiner's turn.
bool onlyHostMovedFrom(const SharedGame& next, int firstStep)
{
    const int added = next.record.lineLength() - firstStep;
    return added == 0 || (added == 1 && next.record.game.position().sideToMove() != next.host);
}

bool endsFairly(const SharedGame& next, bool drawAgreed)
{
    const Game& game = next.record.game;
    const std::optional<Outcome>& ending = game.conclusion();
    if (!ending) {
        return true;
    }
    const Position& position = game.position();
    const Game played = game.upTo(game.plyCount());
    const std::vector<Ending> claims = played.claims();
    const bool flagFell = next.record.terms.clock[position.sideToMove()].isTimed() &&
                          next.record.clock->remaining[position.sideToMove()].count() == 0;
    return !played.isOver() && (*ending == outcomeOnResignation(position, game.rules(), next.host) ||
                                (flagFell && *ending == outcomeOnTime(position, game.rules(), position.sideToMove())) ||
                                (drawAgreed && *ending == Outcome{Ending::Agreement}) ||
                                (!ending->winner && std::ranges::count(claims, ending->ending) > 0));
}

} // namespace

bool couldFollow(const SharedGame& next, const SharedGame& agreed)
{
    const Game& game = next.record.game;
    const Game& before = agreed.record.game;
    const bool same = agreed.isSameGameAs(next.record, next.round);
    if (next.record.variantId != agreed.record.variantId || game.rules().switches != before.rules().switches ||
        next.record.terms.seenBy(next.host) != agreed.record.terms.seenBy(agreed.host) ||
        next.revision < agreed.revision + (same ? 0 : 1)) {
        return false;
    }
    return next.round > agreed.round ||
           (next.round == agreed.round &&
            next.record.armyNow(next.host, -1) == agreed.record.armyNow(agreed.host, -1) &&
            game.rules() == before.rules() && game.start() == before.start() && (same || !before.isOver()));
}

bool followsFairly(const SharedGame& next, const SharedGame& agreed, const GameRecord& own,
                   const std::set<Offer::Kind>& consents)
{
    if (!couldFollow(next, agreed)) {
        return false;
    }
    if (next.round > agreed.round) {
        return consents.contains(Offer::Kind::NewGame) && onlyHostMovedFrom(next, 0) && endsFairly(next, false);
    }
    const std::vector<Move> line = next.record.line();
    const std::vector<Move> ownLine = own.line();
    const auto shared = static_cast<int>(std::ranges::mismatch(line, ownLine).in1 - line.begin());
    const int takenBack = agreed.record.lineLength() - shared;
    const bool endsAsHere = line == ownLine && next.record.game.conclusion() == own.game.conclusion();
    return takenBack <= (consents.contains(Offer::Kind::TakeBack) ? 2 : 0) && onlyHostMovedFrom(next, shared) &&
           (endsAsHere || endsFairly(next, consents.contains(Offer::Kind::Draw)));
}

} // namespace rookling::net
