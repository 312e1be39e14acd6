#include "learning/journey_keeper.h"

#include "family/family.h"
#include "learning/journey_progress.h"
#include "session/game_session.h"

namespace rookling {
namespace {

/// Format 2 kept the step in the player's file, and knew its game only by the rules.
void claimOldGame(GameSession& session, Family& family)
{
    const GameRecord& record = session.record();
    const Player* player = family.findPlayer(record.seats[record.sideHere()].playerId);
    if (!record.origin.isPurposeOpen || player == nullptr || player->journey.oldGame.isEmpty()) {
        return;
    }
    const JourneyStep* step = journey().findStep(player->journey.oldGame);
    const bool wasSetUp = record.origin.start == Origin::Start::SetUp;
    if (step != nullptr && step->id.endsWith(u'/' + record.variantId) && record.otherSeat().isComputer() && !wasSetUp &&
        !record.game.isOver()) {
        session.amend([step](GameRecord& old) { old.origin = {Origin::Purpose::Journey, step->id, old.origin.start}; });
        family.changePlayer(player->id, [](Player& changed) { changed.journey.oldGame.clear(); });
    }
}

void noteJourneyGame(const GameRecord& record, Family& family)
{
    if (const JourneyStep* step =
            record.origin.purpose == Origin::Purpose::Journey ? journey().findStep(record.origin.id) : nullptr) {
        changeJourney(family, record.seats[record.sideHere()].playerId, [&](JourneyProgress& onJourney) {
            onJourney.noteGame(*step, record.game.outcome()->winner == record.sideHere());
        });
    }
}

} // namespace

JourneyKeeper::JourneyKeeper(GameSession& session, Family& family)
{
    connect(&session, &GameSession::gameOpened, this, [&] { claimOldGame(session, family); });
    connect(&session, &GameSession::gameEnded, this, [&] { noteJourneyGame(session.record(), family); });
}

} // namespace rookling
