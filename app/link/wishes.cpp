#include "link/wishes.h"

#include "content/variants.h"
#include "family/family.h"
#include "games/new_game.h"

namespace rookling::net {

Wishes Wishes::of(const Family& family)
{
    const Player& player = family.activePlayer();
    return {player.picture, player.switches, player.handicap, family.settings().clocks};
}

GameRecord agreedGame(const Family& family, Variant variant, const Wishes& joiner, std::uint32_t seed)
{
    const Wishes host = Wishes::of(family);
    variant.rules.switches = simplerOf(host.switches, joiner.switches);
    return makeGame(variant, {{family.activePlayer().seat(), Seat::ofLinked(joiner.picture)}},
                    termsOf({{host.handicap, joiner.handicap}}, host.clocks && joiner.clocks), seed);
}

bool honours(const GameRecord& record, Color own, const Wishes& wishes)
{
    const Switches switches = record.game.rules().switches;
    const bool fullArmies = record.hasHeadStart() || record.game.start() == Position::standardStart();
    const bool timeFits = !record.clock || (wishes.clocks && record.clock->remaining[own] ==
                                                                 std::chrono::minutes(wishes.handicap.minutes));
    return record.game.plyCount() == 0 && !record.game.conclusion() && timeFits &&
           simplerOf(switches, wishes.switches) == switches &&
           (!fullArmies || record.terms.headStarts[own] == wishes.handicap.headStart);
}

GameRecord nextRound(const GameRecord& record)
{
    Variant variant = *findVariant(record.variantId);
    variant.rules = record.game.rules();
    variant.start = record.hasHeadStart() ? variant.start : record.game.start();
    const Terms& terms = record.terms;
    GameRecord next = record.game.isOver()
                          ? makeGame(variant, swapped(record.seats),
                                     {swapped(terms.headStarts), 0, swapped(terms.clock)}, seedAfter(record))
                          : makeGame(variant, record.seats, terms, seedAfter(record));
    next.link = record.link;
    ++next.link->round;
    next.link->settled = false;
    return next;
}

} // namespace rookling::net
