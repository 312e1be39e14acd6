#pragma once

#include "media/audio.h"
#include "session/game_session.h"
#include "storage/data_folder.h"
#include "storage/family.h"
#include "storage/game_keeper.h"
#include "storage/game_store.h"
#include "style/language_choice.h"

namespace rookling {

/// The parts without widgets that the pages share, built and handed to each other in one place.
struct Services {
    Services(const QString& dataPath, LanguageWishes wishes) : folder(dataPath), language(family, std::move(wishes)) {}

    DataFolder folder;
    Family family{folder};
    LanguageChoice language;
    GameStore games{folder};
    GameSession session;
    GameKeeper keeper{session, games, family};
    Audio audio{family};
};

} // namespace rookling
