#include "family/pair_terms.h"

#include "content/friends.h"
#include "disk/json_fields.h"
#include "family/results_log.h"
#include "family/settings.h"

namespace rookling {

bool PairTerms::isWith(const Seat& seat) const
{
    return partner == GameResult::partnerId(seat) && friendLevel == seat.friendLevel;
}

void PairTerms::describe(JsonFields& fields)
{
    using namespace std::chrono;
    fields.text("partner", partner);
    fields.number("friend", friendLevel, 0, strongestLevel());
    fields.choice("side", side, {"white", "black"});
    fields.text("lastGame", lastGame);
    for (const Color color : allColors) {
        TimeControl& clock = terms.clock[color];
        Handicap own{terms.headStarts[color], static_cast<int>(duration_cast<minutes>(clock.time).count()),
                     static_cast<int>(duration_cast<seconds>(clock.increment).count())};
        fields.group(color == Color::White ? "white" : "black", [&own](JsonFields& group) { own.describe(group); });
        terms.headStarts[color] = own.headStart;
        clock = {minutes(own.minutes), seconds(own.minutes > 0 ? own.incrementSeconds : 0)};
    }
    describeTokensAndCards(fields, terms);
}

void describeTokensAndCards(JsonFields& fields, Terms& terms)
{
    fields.number("whiteTokens", terms.tokens[Color::White], 0, Terms::mostTokens);
    fields.number("blackTokens", terms.tokens[Color::Black], 0, Terms::mostTokens);
    fields.number("whiteCards", terms.cards[Color::White], 0, PieceCards::largestHand);
    fields.number("blackCards", terms.cards[Color::Black], 0, PieceCards::largestHand);
    terms = inOneWay(terms);
}

} // namespace rookling
