#include "link/wishes.h"

#include "content/variants.h"
#include "family/family.h"
#include "games/new_game.h"
#include "games/pairs.h"
#include "session/history.h"

namespace rookling::net {

Wishes Wishes::of(const Family& family)
{
    const Player& player = family.activePlayer();
    return {player.picture, player.switches, firstProposalOf(family, player)};
}

GameRecord agreedGame(const Family& family, Variant variant, const Wishes& joiner, std::uint32_t seed)
{
    const Wishes host = Wishes::of(family);
    variant.rules.switches = simplerOf(host.switches, joiner.switches);
    return makeGame(variant, {{family.activePlayer().seat(), Seat::ofLinked(joiner.picture)}},
                    termsOf({{host.handicap, joiner.handicap}}), seed);
}

bool honours(const GameRecord& record, const Wishes& wishes)
{
    const Switches switches = record.game.rules().switches;
    return record.lineLength() == 0 && !record.game.conclusion() && simplerOf(switches, wishes.switches) == switches;
}

GameRecord nextRound(const GameRecord& record)
{
    Variant variant = *findVariant(record.variantId);
    variant.rules = record.game.rules();
    variant.start = record.hasHeadStart() ? variant.start : record.game.start();
    const GameRecord first = history::upTo(record, -1);
    GameRecord next = record.game.isOver()
                          ? makeGame(variant, swapped(first.seats), first.terms.seenBy(Color::Black), seedAfter(record))
                          : makeGame(variant, first.seats, first.terms, seedAfter(record));
    next.link = record.link;
    ++next.link->round;
    next.link->settled = false;
    return next;
}

} // namespace rookling::net
