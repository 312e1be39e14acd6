#include "games/new_game.h"

#include "computer/player.h"
#include "content/journey.h"
#include "content/text.h"
#include "content/variants.h"
#include "family/family.h"
#include "finishing/method.h"
#include "games/tally.h"
#include "post/post_games.h"
#include "rules/setup.h"

#include <QRandomGenerator>

namespace rookling {
namespace {

constexpr QLatin1StringView guestId("guest");

Handicap handicapOf(const Family& family, const Seats& seats, Color color)
{
    if (seats[color].isComputer()) {
        return family.settings().friendsHandicap;
    }
    if (const Player* player = family.findPlayer(seats[color].playerId)) {
        return player->handicap;
    }
    // A guest has all the pieces, and the same time as their host.
    const Player* host = family.findPlayer(seats[opposite(color)].playerId);
    Handicap handicap = host ? host->handicap : Handicap();
    handicap.headStart = {};
    return handicap;
}

Position startWithoutHeadStarts(const GameRecord& record)
{
    return record.hasHeadStart() ? Position::standardStart() : record.game.start();
}

void setUpBoardAndClocks(const Family& family, GameRecord& record, Position start, const RuleSet& rules,
                         bool withClocks)
{
    // Only a full army has pieces to spare.
    const bool fullArmies = start == Position::standardStart();
    ClockRecord clock;
    for (const Color color : allColors) {
        const Handicap handicap = handicapOf(family, record.seats, color);
        record.headStarts[color] = fullArmies ? handicap.headStart : SquareSet();
        start = withHeadStart(start, color, record.headStarts[color]);
        clock.remaining[color] = std::chrono::minutes(handicap.minutes);
        clock.increment[color] = std::chrono::seconds(handicap.incrementSeconds);
    }
    clock.atPly = {clock.remaining};
    record.clock = withClocks ? std::optional(clock) : std::nullopt;
    record.game = Game(start, rules);
}

} // namespace

int suggestedFriend(const Player& player)
{
    constexpr int forAChildWhoPlays = 3;
    const int first = player.stage == Stage::Plays ? forAChildWhoPlays : weakestLevel;
    return player.results.suggestedFriend().value_or(player.lastFriendLevel > 0 ? player.lastFriendLevel : first);
}

int friendOnJourney(const JourneyStep& step, const Player& player)
{
    const bool bothArmies = findVariant(step.subject)->start == Position::standardStart();
    const int level = bothArmies ? std::max(step.friendLevel, suggestedFriend(player)) : step.friendLevel;
    return player.journey.missedWin ? std::max(weakestLevel, level - 1) : level;
}

bool isJourneyGame(const Family& family, const GameRecord& record)
{
    const Player& player = family.activePlayer();
    const JourneyStep* step = journey().findStep(player.journey.game);
    return step != nullptr && step->subject == record.variantId && playersIn(family, record.seats).contains(&player) &&
           (record.seats[Color::White].isComputer() || record.seats[Color::Black].isComputer());
}

Seats seatsForTwo(const Family& family)
{
    const Player& player = family.activePlayer();
    const Player* other = family.findPlayer(player.lastPartnerId);
    for (const Player& candidate : family.players()) {
        if (!other && player.lastPartnerId != guestId && candidate.id != player.id) {
            other = &candidate;
        }
    }
    return {{player.seat(), other && other != &player ? other->seat() : Seat()}};
}

Seats seatsAgainst(const Family& family, int friendLevel, const Variant& variant)
{
    const Seats seats{{family.activePlayer().seat(), Seat::ofFriend(friendLevel)}};
    return defenderIn(variant.start, variant.rules) == Color::White ? swapped(seats) : seats;
}

std::optional<Color> defenderIn(const Position& start, const RuleSet& rules)
{
    for (const Color color : allColors) {
        if (rules.hasCheck() && !start.pieces(color).hasSeveral()) {
            return color;
        }
    }
    return std::nullopt;
}

bool isMatingPractice(const QString& variantId)
{
    const Variant* variant = findVariant(variantId);
    return variant != nullptr && defenderIn(variant->start, variant->rules);
}

Switches simplerOf(const Switches& one, const Switches& other)
{
    // The storybook's rule is the simpler one to say.
    return {one.enPassant && other.enPassant, one.castling && other.castling,
            one.storybookCastling || other.storybookCastling};
}

Switches sharedSwitches(const Family& family, const Seats& seats)
{
    Switches shared = leadPlayerOf(family, seats).switches;
    for (const Player* player : playersIn(family, seats)) {
        shared = simplerOf(shared, player->switches);
    }
    return shared;
}

bool usesSimplerRules(const Family& family, const GameRecord& record)
{
    const QList<const Player*> players = playersIn(family, record.seats);
    return players.size() == 2 && players[0]->switches != players[1]->switches &&
           record.game.rules().switches == sharedSwitches(family, record.seats);
}

void rememberSeats(Family& family, const Seats& seats)
{
    for (const Color color : allColors) {
        const Seat& other = seats[opposite(color)];
        family.changePlayer(seats[color].playerId, [&other](Player& player) {
            if (other.isComputer()) {
                player.lastFriendLevel = other.friendLevel;
            } else if (other.isByPost()) {
                player.penFriend = {.name = other.name, .picture = other.picture};
            } else {
                player.lastPartnerId = other.playerId.isEmpty() ? QString(guestId) : other.playerId;
            }
        });
    }
    family.changeSettings(
        [host = leadPlayerOf(family, seats).id](Settings& settings) { settings.activePlayer = host; });
}

Seats swapped(const Seats& seats)
{
    return {{seats[Color::Black], seats[Color::White]}};
}

GameRecord newGame(const Family& family, const Variant& variant, const Seats& seats, Start start)
{
    GameRecord record;
    record.id = newGameId();
    record.variantId = toQString(variant.id);
    record.seed = QRandomGenerator::global()->generate();
    record.started = QDateTime::currentDateTimeUtc();
    for (const Color color : allColors) {
        const Player* player = family.findPlayer(seats[color].playerId);
        record.seats[color] = player ? player->seat() : seats[color];
    }
    if (record.isByPost()) {
        record.id = post::newId();
    }
    RuleSet rules = variant.rules;
    rules.switches = sharedSwitches(family, seats);
    if (rules.questSeed) {
        rules.questSeed = record.seed;
    }
    // A method is only learnt when it works from anywhere.
    const bool varies = start == Start::Usual && isMatingPractice(record.variantId) && !record.isBetweenPeopleHere();
    setUpBoardAndClocks(family, record, varies ? variedStart(variant.start, record.seed) : variant.start, rules,
                        family.settings().clocks && !record.isByPost());
    if (const int step = headStartAdviceFor(family, seats).next;
        step != 0 && variant.start == Position::standardStart()) {
        setHeadStartStep(record, step);
    }
    return record;
}

void setHeadStartStep(GameRecord& record, int step)
{
    Position start = Position::standardStart();
    for (const Color color : allColors) {
        record.headStarts[color] = piecesGivenAt(step, color);
        start = withHeadStart(start, color, record.headStarts[color]);
    }
    record.proposals.headStartStep = step;
    record.game = Game(start, record.game.rules());
}

GameRecord rematch(const Family& family, const GameRecord& record, const Seats& seats)
{
    Variant variant = *findVariant(record.variantId);
    const Position start = startWithoutHeadStarts(record);
    const bool wasUsual = start == variant.start ||
                          (isMatingPractice(record.variantId) && start == variedStart(variant.start, record.seed));
    const bool keepsStart = !wasUsual && !record.takenOver && !Game(start, variant.rules).isOver();
    if (keepsStart) {
        variant.start = start;
    }
    // In mating practice, the bare king is for the computer friend.
    const std::optional<Color> defender = defenderIn(variant.start, variant.rules);
    return newGame(family, variant, defender && seats[opposite(*defender)].isComputer() ? swapped(seats) : seats,
                   keepsStart ? Start::SetUp : Start::Usual);
}

GameRecord playedOnFrom(const Family& family, const GameRecord& record, int ply)
{
    GameRecord next;
    next.id = newGameId();
    next.variantId = record.variantId;
    next.game = record.game.upTo(ply);
    next.headStarts = record.headStarts;
    next.seed = QRandomGenerator::global()->generate();
    next.started = QDateTime::currentDateTimeUtc();
    next.secondTry = true;
    const bool ours = !record.isBetweenPeopleHere() || !playersIn(family, record.seats).isEmpty();
    next.seats = ours ? record.atThisBoard().seats : seatsForTwo(family);
    if (const auto plies = static_cast<std::size_t>(ply); record.clock && plies < record.clock->atPly.size()) {
        next.clock = record.clock;
        next.clock->atPly.resize(plies + 1);
        next.clock->remaining = next.clock->atPly.back();
    }
    return next;
}

GameRecord withSidesSwapped(const Family& family, const GameRecord& record)
{
    GameRecord next = playedOnFrom(family, record, record.game.plyCount());
    next.game = Game(record.game.position(), record.game.rules());
    next.seats = swapped(record.seats);
    next.headStarts = {};
    next.clock.reset();
    next.takenOver = true;
    return next;
}

ByColor<HelpSettings> helpFor(const Family& family, const Seats& seats)
{
    ByColor<HelpSettings> help;
    for (const Color color : allColors) {
        if (const Player* player = family.findPlayer(seats[color].playerId)) {
            help[color] = player->help;
        }
    }
    return help;
}

QList<const Player*> playersIn(const Family& family, const Seats& seats)
{
    QList<const Player*> players{family.findPlayer(seats[Color::White].playerId),
                                 family.findPlayer(seats[Color::Black].playerId)};
    players.removeAll(nullptr);
    return players;
}

const Player& leadPlayerOf(const Family& family, const Seats& seats)
{
    const QList<const Player*> seated = playersIn(family, seats);
    return seated.isEmpty() || seated.contains(&family.activePlayer()) ? family.activePlayer() : *seated.first();
}

} // namespace rookling
