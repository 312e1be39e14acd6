#include "family/settings.h"

#include "disk/json_fields.h"
#include "session/terms.h"

#include <algorithm>

namespace rookling {

void Handicap::describe(JsonFields& fields)
{
    fields.squares("headStart", headStart);
    headStart &= (SquareSet::rank(0) | SquareSet::rank(1)) - Square::E1;
    fields.number("minutes", minutes, 0, TimeControl::longest.count());
    fields.number("incrementSeconds", incrementSeconds, 0, TimeControl::longestIncrement.count());
}

void Settings::describe(JsonFields& fields)
{
    fields.switches("switches", defaultSwitches);
    fields.flag("clocks", clocks);
    fields.flag("tally", tally);
    fields.flag("headStartOffers", headStartOffers);
    fields.group("friendsHandicap", [this](JsonFields& group) { friendsHandicap.describe(group); });
    fields.choice("seating", seating, {"side-by-side", "turn-board", "face-to-face"});
    fields.group("link", [this](JsonFields& group) {
        group.flag("allowed", link.allowed);
        group.flag("phrases", link.phrases);
        group.flag("otherNetworks", link.otherNetworks);
        group.texts("lastHosts", link.lastHosts);
    });
    fields.texts("hiddenTiles", defaultHiddenTiles);
    fields.text("language", language);
    fields.text("gateCode", gateCode);
    if (gateCode.size() != gateDigits ||
        !std::ranges::all_of(gateCode, [](QChar digit) { return digit >= u'0' && digit <= u'9'; })) {
        gateCode.clear(); // Nobody could enter it.
    }
    fields.number("wrongCodes", wrongCodes, 0, mostWrongCodes);
    fields.flag("coordinates", coordinates);
    fields.flag("motion", motion);
    fields.flag("largerText", largerText);
    fields.flag("fullScreen", fullScreen);
    fields.flag("muted", muted);
    fields.number("volume", volume, 0, 100);
    fields.text("voice", voice);
    fields.number("voiceSpeed", voiceSpeed, -5, 5);
    fields.flag("speaksAnyway", speaksAnyway);
    fields.texts("copiesTold", copiesTold);
    fields.text("activePlayer", activePlayer);
    fields.text("currentGame", currentGame);
    fields.text("windowGeometry", windowGeometry);
}

} // namespace rookling
