#include "family/player.h"

#include "disk/json_fields.h"
#include "rules/lookup.h"

namespace rookling {
namespace {

constexpr int largestTally = 1'000'000;
constexpr int mostSecondsEver = 1'000'000'000;

constexpr EnumArray<Preset, HelpSettings, 4> helpOf{{firstStepsHelp, learningHelp, HelpSettings(), clubRulesHelp}};

Switches switchesOf(Preset preset)
{
    return {.enPassant = preset != Preset::FirstSteps};
}

constexpr EnumArray<Stage, int, 3> firstPuzzleLevel{{PuzzleLevel::lowest, 750, 1000}};

void describeHelp(JsonFields& fields, HelpSettings& help)
{
    const QStringList allowances{"any", "three", "none"};
    fields.flag("legalMoves", help.legalMoves);
    fields.flag("danger", help.danger);
    fields.flag("freeCaptures", help.freeCaptures);
    fields.flag("kingWarning", help.kingWarning);
    fields.flag("askFirst", help.askFirst);
    fields.flag("alwaysQueen", help.alwaysQueen);
    fields.flag("touchMove", help.touchMove);
    if (fields.isReading()) {
        // A player from format 1 stays with the preset that she had.
        help.finishing = help.danger;
        help.mateAlert = help.askFirst;
    }
    fields.flag("finishing", help.finishing);
    fields.flag("mateAlert", help.mateAlert);

    fields.choice("takeBacks", help.takeBacks, allowances);
    fields.choice("hints", help.hints, allowances);
}

} // namespace

const QStringList& playerPictures()
{
    static const QStringList ids{"fox",   "owl",  "cat",     "bear",     "rabbit", "frog",
                                 "panda", "lion", "penguin", "elephant", "dog",    "mouse"};
    return ids;
}

void PlayTime::turnTo(QDate today)
{
    if (today > day || today.daysTo(day) > 1) {
        day = today;
        secondsPlayed = 0;
        extraMinutes = 0;
    }
}

void PlayTime::add(std::chrono::seconds played)
{
    secondsPlayed = std::min(secondsPlayed + static_cast<int>(played.count()), largestTally);
    totalSeconds = std::min(totalSeconds + static_cast<int>(played.count()), mostSecondsEver);
}

std::optional<std::chrono::seconds> PlayTime::left() const
{
    const auto rest = std::chrono::minutes(dailyMinutes + extraMinutes) - std::chrono::seconds(secondsPlayed);
    return dailyMinutes > 0 ? std::optional<std::chrono::seconds>(rest) : std::nullopt;
}

void JourneyPlace::describe(JsonFields& fields)
{
    fields.text("from", from);
    fields.texts("done", done);
    fields.text("game", oldGame);
    fields.flag("missedWin", missedWin);
    fields.text("story", story);
    fields.number("page", page, 0, largestTally);
    fields.number("struggles", struggles, 0, largestTally);
    if (fields.isReading()) {
        isFirstEdition = !from.isEmpty();
    }
    fields.flag("firstEdition", isFirstEdition);
}

void Player::beginAt(Stage newStage)
{
    stage = newStage;
    // Touch-move, which Club rules has, is for a grown-up to choose.
    take(EnumArray<Stage, Preset, 3>{{Preset::FirstSteps, Preset::Learning, Preset::MovesOnly}}[stage]);
    puzzleLevel = {firstPuzzleLevel[stage]};
    readAloud = true;
    showsTheWay = stage != Stage::Plays;
    look.pieces = stage == Stage::Plays ? PieceStyle::Classic : PieceStyle::Characters;
}

void Player::take(Preset chosen)
{
    help = helpOf[chosen];
    switches = switchesOf(chosen);
    // Until she has a place on the journey, the preset is all that tells what she knows.
    if (journey.from.isEmpty()) {
        stage = EnumArray<Preset, Stage, 4>{{Stage::New, Stage::KnowsMoves, Stage::Plays, Stage::Plays}}[chosen];
        puzzleLevel = puzzleLevel.goes == 0 ? PuzzleLevel{firstPuzzleLevel[stage]} : puzzleLevel;
    }
    if (chosen == Preset::FirstSteps) {
        readAloud = true;
        showsTheWay = true;
    }
}

void Player::putAway(Crutch crutch)
{
    // Without a preset, it is her stage that decides whether she is treated as a beginner.
    if (takesFirstSteps() != (stage == Stage::New)) {
        stage = takesFirstSteps() ? Stage::New : Stage::KnowsMoves;
    }
    outgrown.putAway(crutch, help);
}

std::optional<Preset> Player::preset() const
{
    return firstThat(allPresets, [this](Preset each) { return help == helpOf[each] && switches == switchesOf(each); });
}

bool Player::hasPictureTable() const
{
    // Of the presets, First steps and Learning show danger. So a mix of her own that does is nearest to those.
    return look.table == TableStyle::Suited ? help.danger : look.table == TableStyle::Picture;
}

void Player::describe(JsonFields& fields)
{
    fields.number("order", order, 0, largestTally);
    fields.text("name", name);
    auto pictureIndex = playerPictures().indexOf(picture);
    fields.choice("picture", pictureIndex, playerPictures());
    picture = playerPictures().value(pictureIndex);
    fields.choice("stage", stage, {"new", "knows-moves", "plays"});
    fields.group("help", [this](JsonFields& group) {
        describeHelp(group, help);
        group.flag("readAloud", readAloud);
        if (group.isReading()) {
            showsTheWay = readAloud; // For a player from format 1: whoever was read to gets the hand.
        }
        group.flag("showsTheWay", showsTheWay);
        group.flag("friendsTalk", friendsTalk);
    });
    fields.switches("switches", switches);
    fields.texts("hiddenTiles", hiddenTiles);
    fields.texts("tilesToCome", tilesToCome);
    fields.group("playTime", [this](JsonFields& group) {
        group.number("dailyMinutes", playTime.dailyMinutes, 0, PlayTime::mostMinutes);
        group.day("day", playTime.day);
        group.number("secondsPlayed", playTime.secondsPlayed, 0, largestTally);
        group.number("extraMinutes", playTime.extraMinutes, 0, largestTally);
        group.number("totalSeconds", playTime.totalSeconds, 0, mostSecondsEver);
    });
    fields.choice("board", look.board, boardStyleIds());
    fields.choice("pieces", look.pieces, {"characters", "classic"});
    fields.choice("hat", look.hat, hatIds());
    fields.choice("table", look.table, {"suited", "picture", "plain"});
    if (fields.isReading()) {
        album.gamesSearched = false;
    }
    fields.group("album", [this](JsonFields& group) {
        group.texts("earned", album.earned);
        group.texts("untold", album.untold);
        group.texts("unseen", album.unseen);
        group.flag("gamesSearched", album.gamesSearched);
    });
    fields.group("castle", [this](JsonFields& group) { castle.describe(group); });
    fields.group("handicap", [this](JsonFields& group) { handicap.describe(group); });
    fields.list("pairs", pairs);
    waiting.describe(fields);
    fields.texts("secretPictures", secretPictures);
    if (secretPictures.size() != secretLength) {
        secretPictures.clear();
    }
    fields.number("wrongSecrets", wrongSecrets, 0, mostWrongSecrets);
    fields.text("opponentId", lastPartnerId);
    fields.text("penFriendName", penFriend.name);
    fields.text("penFriendPicture", penFriend.picture);
    fields.group("timesExplained", [this](JsonFields& group) {
        group.number("castlingChance", timesExplained[SpecialMove::CastlingChance], 0, largestTally);
        group.number("castling", timesExplained[SpecialMove::Castling], 0, largestTally);
        group.number("enPassantChance", timesExplained[SpecialMove::EnPassantChance], 0, largestTally);
        group.number("enPassant", timesExplained[SpecialMove::EnPassant], 0, largestTally);
        group.number("promotion", timesExplained[SpecialMove::Promotion], 0, largestTally);
    });
    fields.group("playground", [this](JsonFields& group) {
        group.number("points", playground.points, 0, playground::Standing::mostPoints);
        group.flag("hasMissed", playground.hasMissed);
    });
    if (fields.isReading()) {
        puzzleLevel = {firstPuzzleLevel[stage]};
    }
    fields.group("puzzleLevel", [this](JsonFields& group) {
        group.number("difficulty", puzzleLevel.difficulty, PuzzleLevel::lowest, PuzzleLevel::highest);
        group.number("goes", puzzleLevel.goes, 0, PuzzleLevel::mostGoes);
    });
    fields.group("outgrown", [this](JsonFields& group) { outgrown.describe(group); });
    fields.flag("wasLost", wasLost);
    mistakes.describe(fields);
    results.describe(fields);
    recentDays.describe(fields);
    fields.group("journey", [this](JsonFields& group) { journey.describe(group); });
}

} // namespace rookling
