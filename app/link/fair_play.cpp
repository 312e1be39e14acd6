#include "link/fair_play.h"

#include <algorithm>

namespace rookling::net {
namespace {

bool onlyHostMovedFrom(const SharedGame& next, int firstPly)
{
    const Game& game = next.record.game;
    for (int ply = firstPly; ply < game.plyCount(); ++ply) {
        if (game.positionAt(ply).sideToMove() != next.host) {
            return false;
        }
    }
    return true;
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
    const bool flagFell = next.record.clock && next.record.clock->remaining[position.sideToMove()].count() == 0;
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
        next.record.clock.has_value() != agreed.record.clock.has_value() ||
        next.record.terms.headStarts[next.host] != agreed.record.terms.headStarts[agreed.host] ||
        next.record.terms.headStarts[next.joiner()] != agreed.record.terms.headStarts[agreed.joiner()] ||
        next.revision < agreed.revision + (same ? 0 : 1)) {
        return false;
    }
    return next.round > agreed.round ||
           (next.round == agreed.round && next.host == agreed.host && game.rules() == before.rules() &&
            game.start() == before.start() && (same || !before.isOver()));
}

bool followsFairly(const SharedGame& next, const SharedGame& agreed, const Game& own,
                   const std::set<Offer::Kind>& consents)
{
    if (!couldFollow(next, agreed)) {
        return false;
    }
    if (next.round > agreed.round) {
        return consents.contains(Offer::Kind::NewGame) && onlyHostMovedFrom(next, 0) && endsFairly(next, false);
    }
    const Game& game = next.record.game;
    const auto shared = static_cast<int>(std::ranges::mismatch(game.moves(), own.moves()).in1 - game.moves().begin());
    const int takenBack = agreed.record.game.plyCount() - shared;
    const bool endsAsHere = game.moves() == own.moves() && game.conclusion() == own.conclusion();
    return takenBack <= (consents.contains(Offer::Kind::TakeBack) ? 2 : 0) && onlyHostMovedFrom(next, shared) &&
           (endsAsHere || endsFairly(next, consents.contains(Offer::Kind::Draw)));
}

} // namespace rookling::net
