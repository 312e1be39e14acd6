#pragma once

#include "session/game_record.h"
#include "session/help_settings.h"

namespace rookling {

class Family;
struct Player;

/// The computer friend to offer first.
int suggestedFriend(const Player& player);
/// The active player as White, and whoever sat beside her last.
Seats seatsForTwo(const Family& family);
/// The active player against a computer friend, on the side of `variant` that is not a bare king.
Seats seatsAgainst(const Family& family, int friendLevel, const Variant& variant);
/// Makes `seats` the usual ones.
void rememberSeats(Family& family, const Seats& seats);
/// The side that has only its king, in a game that is there to practise mating it, or the one that only runs away.
std::optional<Color> defenderIn(const Position& start, const RuleSet& rules);
bool isMatingPractice(const QString& variantId);

Switches simplerOf(const Switches& one, const Switches& other);
/// The rules that all of these players know.
Switches sharedSwitches(const Family& family, const Seats& seats);

/// Whether a game begins as its kind usually does, head starts aside, or from some other position.
Origin::Start startOf(const GameRecord& record);
/// Whether its two players settle colours, clock and fairness. The journey, homework and mating practice have their own
/// terms, and the post has none.
bool hasOwnTerms(const GameRecord& record);
/// The one way in which a game comes to be. `variant` has the start and the switches.
GameRecord makeGame(const Variant& variant, const Seats& seats, const Terms& terms, std::uint32_t seed);
/// The seed of a game that follows `record`.
std::uint32_t seedAfter(const GameRecord& record);
/// A game with the rules and terms of those who sit down. Only one against a computer friend keeps the purpose of
/// `origin`. Mating practice begins somewhere new each time, unless its position was set up.
GameRecord newGame(const Family& family, Variant variant, Seats seats, std::uint32_t seed, const Origin& origin = {});
/// A game that nobody has moved in, set up again under the same id.
GameRecord withTerms(const GameRecord& record, const Seats& seats, const Terms& terms);
/// The game that `record` is one of, with its own start if that was set up.
Variant variantOf(const GameRecord& record);
/// A new game like `record`, and for the same purpose, under today's settings.
GameRecord rematch(const Family& family, const GameRecord& record, const Seats& seats);
/// A new game that shares the first `ply` moves of `record`. In a game that is not her own, the active player
/// takes a seat, and a guest takes the other person's.
GameRecord playedOnFrom(const Family& family, const GameRecord& record, int ply);
/// A new game from the position of `record`, in which each plays the other's pieces. It earns no badge.
GameRecord withSidesSwapped(const GameRecord& record);

/// Guests get the help of a fresh install.
ByColor<HelpSettings> helpFor(const Family& family, const Seats& seats);
/// The players of the family who have a seat.
QList<const Player*> playersIn(const Family& family, const Seats& seats);
/// Whether players of the family sit in it, and the active one does not. She may then only look.
bool isAnothersGame(const Family& family, const GameRecord& record);
/// Two children get it if either has it.
bool isAtPictureTable(const Family& family, const Seats& seats);
/// The player whose look a game has: the active one if seated, else the first who is.
const Player& leadPlayerOf(const Family& family, const Seats& seats);

} // namespace rookling
