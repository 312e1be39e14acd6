#pragma once

#include "family/look.h"
#include "family/mistake_log.h"
#include "family/outgrown_help.h"
#include "family/own_castle.h"
#include "family/pair_terms.h"
#include "family/puzzle_level.h"
#include "family/recent_days.h"
#include "family/results_log.h"
#include "family/settings.h"
#include "family/waiting_games.h"
#include "session/help_settings.h"
#include "tasks/playground.h"

#include <chrono>

#include <QStringList>

namespace rookling {

class JsonFields;

/// What a player's file keeps of the journey. JourneyProgress answers the questions about it.
struct JourneyPlace {
    /// The stop from which she goes on; empty until she has set out.
    QString from;
    /// The ids of the steps that she has done, or was let off.
    QStringList done;
    /// From format 2, whose games did not know their purpose: the step whose game she had begun, until that is found.
    QString oldGame;
    /// Whether her latest game on the journey was lost or drawn.
    bool missedWin = false;
    /// The part of the tale that she left half-way, and her page in it from 0.
    QString story = {};
    int page = 0;
    /// The exercises and games in a row that were too hard for her.
    int struggles = 0;
    /// Whether `from` and `done` tell of the journey as it was up to format 2.
    bool isFirstEdition = false;

    void describe(JsonFields& fields);
    friend bool operator==(const JourneyPlace&, const JourneyPlace&) = default;
};

/// The special moves that the coach explains the first times: as a chance to take, and once they are played.
enum class SpecialMove : std::uint8_t { CastlingChance, Castling, EnPassantChance, EnPassant, Promotion };
/// How much chess a child knew when she came, which decides where she begins.
enum class Stage : std::uint8_t { New, KnowsMoves, Plays };

/// A set of help and rule switches that suit each other.
enum class Preset : std::uint8_t { FirstSteps, Learning, MovesOnly, ClubRules };
inline constexpr std::array allPresets{Preset::FirstSteps, Preset::Learning, Preset::MovesOnly, Preset::ClubRules};

/// How long a child may play in a day, and how much of that is used.
struct PlayTime {
    static constexpr int mostMinutes = 240;

    /// 0 for no limit.
    int dailyMinutes = 0;
    /// The day that the two counts below belong to.
    QDate day = {};
    int secondsPlayed = 0;
    /// Given at the gate.
    int extraMinutes = 0;
    /// Over all days, with a limit or without.
    int totalSeconds = 0;

    /// A later day begins afresh. Going back by one gives nothing, since a journey westwards can do that. Going back
    /// further shows that the clock was wrong.
    void turnTo(QDate today);
    void add(std::chrono::seconds played);
    /// Nothing without a limit, and less than zero past it.
    std::optional<std::chrono::seconds> left() const;

    friend bool operator==(const PlayTime&, const PlayTime&) = default;
};

/// A player's stickers, by their ids.
struct Album {
    /// The oldest first. None is ever taken out.
    QStringList earned;
    /// Those that the coach has yet to tell her of, and those that she has yet to look at in the album.
    QStringList untold;
    QStringList unseen;
    /// False for a player from before there were albums, until the deeds in her saved games have been found.
    bool gamesSearched = true;

    bool has(const QString& id) const { return earned.contains(id); }
    friend bool operator==(const Album&, const Album&) = default;
};

/// The tile behind which her homework lies.
inline constexpr QLatin1StringView puzzlesTileId("puzzles");
inline constexpr QLatin1StringView myGamesTileId("my-games");

/// The ids of the pictures under resources/players.
const QStringList& playerPictures();

/// One child or grown-up of the family.
struct Player {
    static constexpr int longestName = 40;
    static constexpr int secretLength = 3;
    static constexpr int mostWrongSecrets = 3;

    QString id;
    /// Players are listed by this.
    int order = 0;
    /// Empty if the player goes by the name of their picture.
    QString name;
    QString picture = playerPictures().first();
    Stage stage = Stage::New;
    HelpSettings help;
    bool readAloud = true;
    /// Whether the hand points at the next step, and controls say their names.
    bool showsTheWay = true;
    bool friendsTalk = true;
    Switches switches;
    /// The ids of the tiles that her home screen leaves out.
    QStringList hiddenTiles;
    /// Those that it leaves out until she reaches them on the journey.
    QStringList tilesToCome;
    PlayTime playTime;
    /// Three pictures with which she takes her turn without the gate, or none.
    QStringList secretPictures;
    /// In a row. At `mostWrongSecrets` only the gate lets her in.
    int wrongSecrets = 0;
    Look look;
    Handicap handicap;

    QList<PairTerms> pairs;
    WaitingGames waiting;
    /// The player who sat beside her last, or "guest".
    QString lastPartnerId;
    /// Whom she played by post last.
    Seat penFriend;
    EnumArray<SpecialMove, int, 5> timesExplained;
    MistakeLog mistakes;
    ResultsLog results;
    RecentDays recentDays;
    JourneyPlace journey;
    playground::Standing playground;
    PuzzleLevel puzzleLevel;
    OutgrownHelp outgrown;
    Album album;
    OwnCastle castle;
    /// Her file was lost, and no grown-up has been to the settings since.
    bool wasLost = false;

    /// Sets the help, the voice and the rules that suit `newStage`.
    void beginAt(Stage newStage);
    /// First steps also turns on the voice and the hand.
    void take(Preset chosen);
    void putAway(Crutch crutch);
    /// Nothing for a mix of her own.
    std::optional<Preset> preset() const;
    /// Whether she has First steps, or began there and has had a switch changed.
    bool takesFirstSteps() const { return preset() ? preset() == Preset::FirstSteps : stage == Stage::New; }
    bool hasPictureTable() const;
    /// On each day that she comes back, however long she was away.
    bool hasParcel(QDate today) const { return recentDays.hasDayBefore(today) && castle.parcelDay != today; }
    bool hasTimeLimit() const { return playTime.dailyMinutes > 0; }
    Seat seat() const { return {.playerId = id, .name = name, .picture = picture}; }

    void describe(JsonFields& fields);
    friend bool operator==(const Player&, const Player&) = default;
};

} // namespace rookling
