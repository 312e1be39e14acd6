#pragma once

#include <QString>

namespace rookling {

class AlbumKeeper;
class DataFolder;
class Family;
class GameKeeper;
class GameSession;
class Gate;
class HomeworkShelf;
class LanguageChoice;
class LimitGuard;
class MistakeKeeper;
class Narrator;
class PlayTimer;
class SavedGames;
class SittingClock;
class Speaker;
struct Pace;

namespace net {
class Link;
}

/// The parts that the pages share. It only names them, so that a page is rebuilt for none but those that it uses.
struct Services {
    Pace& pace;
    DataFolder& folder;
    Family& family;
    LanguageChoice& language;
    SavedGames& games;
    /// The game on the family's board.
    GameSession& session;
    GameKeeper& keeper;
    AlbumKeeper& albums;
    net::Link& link;
    HomeworkShelf& homework;
    Speaker& speaker;
    Narrator& narrator;
    Gate& gate;
    LimitGuard& limits;
    PlayTimer& playTimer;
    SittingClock& sittingClock;
    MistakeKeeper& mistakes;
    /// Where a child's pictures of the board go.
    QString picturesPath;
};

} // namespace rookling
