#include "shell/make_services.h"

#include "album/album_keeper.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "games/game_keeper.h"
#include "homework/homework_shelf.h"
#include "learning/journey_keeper.h"
#include "learning/mistake_keeper.h"
#include "learning/sitting_clock.h"
#include "link/link.h"
#include "pages/shared/limit_guard.h"
#include "session/game_session.h"
#include "voice/narrator.h"
#include "widgets/gate.h"

#include <QStandardPaths>

namespace rookling {
namespace {

struct OwnedServices {
    explicit OwnedServices(ServiceOptions chosen) : options(std::move(chosen)) {}

    ServiceOptions options;
    DataFolder folder{options.dataPath, options.access};
    Family family{folder};
    LanguageChoice language{family, options.languages};
    SavedGames games{folder};
    GameSession session{options.pace};
    GameKeeper keeper{session, games, family};
    JourneyKeeper journey{session, family};
    /// After `journey`, so that a land is finished before the stickers are asked about it.
    AlbumKeeper albums{session, folder, family};
    net::Link link{session, family, games, options.pace};
    HomeworkShelf homework{folder, family, session};
    Speaker speaker{options.voiceProgram};
    Narrator narrator{family, speaker};
    Gate gate{language, family, options.clock, options.pace.chance};
    LimitGuard limits{family, gate, narrator};
    PlayTimer playTimer{family, options.clock};
    SittingClock sittingClock{family, playTimer};
    MistakeKeeper mistakes{session, family, options.clock};
    Services services{options.pace, folder,   family,
                      language,     games,    session,
                      keeper,       albums,   link,
                      homework,     speaker,  narrator,
                      gate,         limits,   playTimer,
                      sittingClock, mistakes, QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)};
};

} // namespace

std::shared_ptr<Services> makeServices(const ServiceOptions& options)
{
    const auto owned = std::make_shared<OwnedServices>(options);
    return {owned, &owned->services};
}

} // namespace rookling
