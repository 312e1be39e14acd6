#include "link/terms.h"

#include "content/text.h"
#include "family/family.h"
#include "games/new_game.h"
#include "rules/setup.h"

namespace rookling::net {
namespace {

template <typename Value> ByColor<Value> crossed(const ByColor<Value>& values)
{
    return {{values[Color::Black], values[Color::White]}};
}

/// Gives a record that has its seats, head starts and clocks all else that a new game needs.
GameRecord begun(GameRecord record, Position start, RuleSet rules)
{
    record.id = newGameId();
    record.seed = QRandomGenerator::global()->generate();
    record.started = QDateTime::currentDateTimeUtc();
    if (rules.questSeed) {
        rules.questSeed = record.seed;
    }
    for (const Color color : allColors) {
        start = withHeadStart(start, color, record.headStarts[color]);
    }
    record.game = Game(start, rules);
    return record;
}

} // namespace

Terms Terms::of(const Family& family)
{
    const Player& player = family.activePlayer();
    return {player.picture, player.switches, player.handicap, family.settings().clocks};
}

GameRecord agreedGame(const Family& family, const Variant& variant, const Terms& joiner)
{
    using namespace std::chrono;
    const Terms host = Terms::of(family);
    GameRecord record{.variantId = toQString(variant.id)};
    record.seats = {{family.activePlayer().seat(), Seat::ofLinked(joiner.picture)}};
    if (variant.start == Position::standardStart()) {
        record.headStarts = {{host.handicap.headStart, joiner.handicap.headStart}};
    }
    if (host.clocks && joiner.clocks) {
        const ClockTimes times{{minutes(host.handicap.minutes), minutes(joiner.handicap.minutes)}};
        record.clock = {
            {{seconds(host.handicap.incrementSeconds), seconds(joiner.handicap.incrementSeconds)}}, times, {times}};
    }
    RuleSet rules = variant.rules;
    rules.switches = simplerOf(host.switches, joiner.switches);
    return begun(record, variant.start, rules);
}

bool honours(const GameRecord& record, Color own, const Terms& terms)
{
    const Switches switches = record.game.rules().switches;
    const bool fullArmies = record.hasHeadStart() || record.game.start() == Position::standardStart();
    const bool timeFits =
        !record.clock || (terms.clocks && record.clock->remaining[own] == std::chrono::minutes(terms.handicap.minutes));
    return record.game.plyCount() == 0 && !record.game.conclusion() && timeFits &&
           simplerOf(switches, terms.switches) == switches &&
           (!fullArmies || record.headStarts[own] == terms.handicap.headStart);
}

GameRecord nextRound(const GameRecord& record)
{
    const bool crosses = record.game.isOver();
    const auto placed = [crosses](const auto& values) { return crosses ? crossed(values) : values; };
    GameRecord next{.variantId = record.variantId};
    next.seats = placed(record.seats);
    next.headStarts = placed(record.headStarts);
    if (record.clock && !record.clock->atPly.empty()) {
        const ClockTimes times = placed(record.clock->atPly.front());
        next.clock = {placed(record.clock->increment), times, {times}};
    }
    next.link = record.link;
    ++next.link->round;
    next.link->settled = false;
    return begun(next, record.hasHeadStart() ? Position::standardStart() : record.game.start(), record.game.rules());
}

} // namespace rookling::net
