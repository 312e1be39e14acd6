#include "games/new_game.h"

#include "content/friends.h"
#include "content/journey.h"
#include "content/text.h"
#include "content/variants.h"
#include "family/family.h"
#include "finishing/method.h"
#include "games/pairs.h"
#include "games/saved_games.h"
#include "rules/random.h"
#include "rules/setup.h"
#include "session/history.h"

namespace rookling {
namespace {

constexpr QLatin1StringView guestId("guest");

} // namespace

int suggestedFriend(const Player& player)
{
    constexpr int forAChildWhoPlays = 3;
    return player.results.suitedLevel(player.stage == Stage::Plays ? forAChildWhoPlays : weakestLevel);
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
    if (rules.errands.blackOnlyRuns) {
        return Color::Black;
    }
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
    return variant != nullptr && variant->rules.hasCheck() && defenderIn(variant->start, variant->rules);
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

void rememberSeats(Family& family, const Seats& seats)
{
    for (const Color color : allColors) {
        const Seat& other = seats[opposite(color)];
        family.changePlayer(seats[color].playerId, [&other](Player& player) {
            if (other.isByPost()) {
                player.penFriend = {.name = other.name, .picture = other.picture};
            } else if (!other.isComputer()) {
                player.lastPartnerId = other.playerId.isEmpty() ? QString(guestId) : other.playerId;
            }
        });
    }
    family.changeSettings(
        [host = leadPlayerOf(family, seats).id](Settings& settings) { settings.activePlayer = host; });
}

Origin::Start startOf(const GameRecord& record)
{
    const Position& usual = findVariant(record.variantId)->start;
    const auto beginsAt = [&game = record.game](const Position& position) {
        return normalized(position, game.rules()) == normalized(game.start(), game.rules());
    };
    const bool isUsual = beginsAt(withHeadStarts(usual, record.terms)) ||
                         (isMatingPractice(record.variantId) && beginsAt(variedStart(usual, record.seed)));
    return isUsual ? Origin::Start::Usual : Origin::Start::SetUp;
}

bool hasOwnTerms(const GameRecord& record)
{
    return record.origin.purpose == Origin::Purpose::Free && !record.isByPost() &&
           !(record.otherSeat().isComputer() && defenderIn(record.game.start(), record.game.rules()));
}

GameRecord makeGame(const Variant& variant, const Seats& seats, const Terms& terms, std::uint32_t seed)
{
    GameRecord record = history::start(variant, terms, seed);
    record.id = newGameId();
    record.seats = seats;
    record.started = QDateTime::currentDateTimeUtc();
    record.origin.start = startOf(record);
    if (record.isByPost()) {
        givePostKey(record);
    }
    return record;
}

std::uint32_t seedAfter(const GameRecord& record)
{
    return static_cast<std::uint32_t>(Random(record.seed).next());
}

GameRecord newGame(const Family& family, Variant variant, Seats seats, std::uint32_t seed, const Origin& origin)
{
    for (const Color color : allColors) {
        if (const Player* player = family.findPlayer(seats[color].playerId)) {
            seats[color] = player->seat();
        }
    }
    const Seat& other = seats[seats[Color::White].isHere() ? Color::Black : Color::White];
    const QString id = toQString(variant.id);
    // A method of mating is only learnt when it works from anywhere.
    if (isMatingPractice(id) && !other.isHere() && variant.start == findVariant(id)->start &&
        origin.start != Origin::Start::SetUp) {
        variant.start = variedStart(variant.start, seed);
    }
    variant.rules.switches = sharedSwitches(family, seats);
    GameRecord record = makeGame(variant, seats, {}, seed);
    if (other.isComputer()) {
        record.origin.purpose = origin.purpose;
        record.origin.id = origin.id;
        record.friendNotch = leadPlayerOf(family, seats).results.notchOf(other.friendLevel);
    }
    return hasOwnTerms(record) ? withTerms(record, seats, usualTerms(family, seats)) : record;
}

GameRecord withTerms(const GameRecord& record, const Seats& seats, const Terms& terms)
{
    Variant variant = *findVariant(record.variantId);
    variant.start = record.hasHeadStart() ? variant.start : record.game.start();
    variant.rules.switches = record.game.rules().switches;
    GameRecord next = makeGame(variant, seats, terms, record.seed);
    next.id = record.id;
    next.friendNotch = record.friendNotch;
    return next;
}

Variant variantOf(const GameRecord& record)
{
    Variant variant = *findVariant(record.variantId);
    if (record.origin.start != Origin::Start::TakenOver && startOf(record) == Origin::Start::SetUp &&
        !Game(record.game.start(), variant.rules).isOver()) {
        variant.start = record.game.start();
    }
    return variant;
}

GameRecord rematch(const Family& family, const GameRecord& record, const Seats& seats)
{
    const Variant variant = variantOf(record);
    // In mating practice, the bare king is for the computer friend.
    const std::optional<Color> defender = defenderIn(variant.start, variant.rules);
    return newGame(family, variant, defender && seats[opposite(*defender)].isComputer() ? swapped(seats) : seats,
                   seedAfter(record), record.origin);
}

GameRecord playedOnFrom(const Family& family, const GameRecord& record, int ply)
{
    const Seat own = family.activePlayer().seat();
    const GameRecord then = history::upTo(record.atThisBoard(), ply);
    Seats seats = then.seats;
    if (!then.sideOf(own.playerId)) {
        const bool isAgainstAFriend = then.otherSeat().isComputer();
        seats = isAgainstAFriend ? seats : Seats();
        seats[isAgainstAFriend ? then.sideHere() : then.game.position().sideToMove()] = own;
    }
    GameRecord next = makeGame(*findVariant(record.variantId), seats, {}, seedAfter(record));
    next.game = then.game;
    next.boardTurns = then.boardTurns;
    next.terms = then.terms;
    next.clock = then.clock;
    next.friendNotch = then.friendNotch;
    next.origin.start = Origin::Start::SecondTry;
    return next;
}

GameRecord withSidesSwapped(const GameRecord& record)
{
    GameRecord next = makeGame(*findVariant(record.variantId), swapped(record.seats), {}, seedAfter(record));
    next.game = Game(record.game.position(), record.game.rules());
    next.origin = {.start = Origin::Start::TakenOver};
    if (record.origin.purpose == Origin::Purpose::Journey) { // The journey goes on however its game ends.
        next.origin = {record.origin.purpose, record.origin.id, next.origin.start};
    }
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

bool isAnothersGame(const Family& family, const GameRecord& record)
{
    return !record.sideOf(family.activePlayer().id) && !playersIn(family, record.seats).isEmpty();
}

bool isAtPictureTable(const Family& family, const Seats& seats)
{
    return std::ranges::any_of(playersIn(family, seats), &Player::hasPictureTable);
}

const Player& leadPlayerOf(const Family& family, const Seats& seats)
{
    const QList<const Player*> seated = playersIn(family, seats);
    return seated.isEmpty() || seated.contains(&family.activePlayer()) ? family.activePlayer() : *seated.first();
}

} // namespace rookling
