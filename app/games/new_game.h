#pragma once

#include "session/game_record.h"
#include "session/help_settings.h"

namespace rookling {

class Family;
struct JourneyStep;
struct Player;

/// The computer friend to offer first.
int suggestedFriend(const Player& player);
/// Whom she meets in the journey's game `step`: one friend easier after a game that she did not win, and in a game with
/// both armies the friend whom she has worked up to.
int friendOnJourney(const JourneyStep& step, const Player& player);
/// Whether the active player plays a computer friend, by the rules of the game that she has begun on the journey.
bool isJourneyGame(const Family& family, const GameRecord& record);
/// The active player as White, and whoever sat beside her last.
Seats seatsForTwo(const Family& family);
/// The active player against a computer friend, on the side of `variant` that is not a bare king.
Seats seatsAgainst(const Family& family, int friendLevel, const Variant& variant);
/// Makes `seats` the usual ones.
void rememberSeats(Family& family, const Seats& seats);
Seats swapped(const Seats& seats);
/// The side that has only its king, in a game that is there to practise mating it.
std::optional<Color> defenderIn(const Position& start, const RuleSet& rules);
bool isMatingPractice(const QString& variantId);

Switches simplerOf(const Switches& one, const Switches& other);
/// The rules that all of these players know.
Switches sharedSwitches(const Family& family, const Seats& seats);
/// Whether the game leaves out a rule that one of its players has, because the other does not.
bool usesSimplerRules(const Family& family, const GameRecord& record);

/// Mating practice against a friend begins somewhere new each time, unless its position was set up.
enum class Start : std::uint8_t { Usual, SetUp };

/// A game of `variant` with the rules, head starts and clocks of those who sit down.
GameRecord newGame(const Family& family, const Variant& variant, const Seats& seats, Start start = Start::Usual);
/// Sets up a game with full armies again, with the coach's head start of that size.
void setHeadStartStep(GameRecord& record, int step);
/// A new game like `record` under today's settings, from the same set-up position if it had one.
GameRecord rematch(const Family& family, const GameRecord& record, const Seats& seats);
/// A new game that shares the first `ply` moves of `record`. Strangers from a file give their seats to the family.
GameRecord playedOnFrom(const Family& family, const GameRecord& record, int ply);
/// A new game from the position of `record`, in which each plays the other's pieces. It earns no badge.
GameRecord withSidesSwapped(const Family& family, const GameRecord& record);

/// Guests get the help of a fresh install.
ByColor<HelpSettings> helpFor(const Family& family, const Seats& seats);
/// The players of the family who have a seat.
QList<const Player*> playersIn(const Family& family, const Seats& seats);
/// The player whose look a game has: the active one if seated, else the first who is.
const Player& leadPlayerOf(const Family& family, const Seats& seats);

} // namespace rookling
