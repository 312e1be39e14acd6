#pragma once

#include "session/game_record.h"

namespace rookling {

class Family;
struct Handicap;
struct Player;

/// What she brings to a new pair of people.
Handicap firstProposalOf(const Family& family, const Player& player);
Terms termsOf(const ByColor<Handicap>& handicaps);

/// What these two last settled on, by the colours of `seats`. Nothing if they never have.
std::optional<Terms> rememberedTerms(const Family& family, const Seats& seats);
/// The remembered terms, or else their first proposals.
Terms usualTerms(const Family& family, const Seats& seats);
/// With the colours that they last settled on. Two people change them once they have finished a game.
Seats inUsualColours(const Family& family, const Seats& seats);
/// Remembers the colours and terms of a game that is about to begin.
void rememberTerms(Family& family, const GameRecord& record);

/// Another step, which the coach proposes because of a game that has ended since the two last settled their terms.
struct Proposal {
    Evening last;
    Evening next;
    Color winner = Color::White;
};

std::optional<Proposal> proposalFor(const Family& family, const Seats& seats, const RuleSet& rules);
/// Who is likelier to want help: a person against a friend, or else whoever has won less, or has more help switched on.
Color weakerOf(const Family& family, const Seats& seats);

} // namespace rookling
