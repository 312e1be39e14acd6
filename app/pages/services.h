#pragma once

#include "media/audio.h"
#include "session/game_session.h"
#include "storage/data_folder.h"
#include "storage/family.h"
#include "storage/game_keeper.h"
#include "storage/game_store.h"

namespace rookling {

/// The parts without widgets that the pages share, built and handed to each other in one place.
struct Services {
    explicit Services(const QString& dataPath) : folder(dataPath) {}

    DataFolder folder;
    Family family{folder};
    GameStore games{folder};
    GameSession session;
    GameKeeper keeper{session, games, family};
    Audio audio{family};
};

} // namespace rookling
