#include "disk/json_fields.h"
#include "disk/stored_file.h"
#include "family/player.h"
#include "family/settings.h"
#include "fuzz_target.h"
#include "games/game_formats.h"
#include "homework/homework_set.h"
#include "session/history.h"
#include "tasks/attempt.h"

namespace rookling::fuzz {
namespace {

void requireSavesAgain(const GameRecord& record)
{
    const std::optional<GameRecord> again =
        gameFromJson(StoredFile::parse(StoredFile::encode(gameToJson(record))).contents);
    require(again && again->game.rules() == record.game.rules() && again->game.moves() == record.game.moves() &&
            again->game.position() == record.game.position() && again->game.isOver() == record.game.isOver());
}

void tryAsGame(const QJsonObject& json)
{
    std::optional<GameRecord> record = gameFromJson(json);
    if (!record) {
        return;
    }
    requireSavesAgain(*record);
    if (history::canRedo(*record)) {
        history::redo(*record);
    }
    if (const std::optional<Color> person = history::lastToAct(*record)) {
        history::undo(*record, *person);
    }
    requireSavesAgain(*record);
    for (const Move move : record->game.legalMoves()) {
        history::play(*record, move);
        break;
    }
    requireSavesAgain(*record);
}

void tryAsHomework(const QJsonObject& json)
{
    const HomeworkSet set = HomeworkSet::fromJson({}, json).value_or(HomeworkSet());
    for (const HomeworkPuzzle& puzzle : set.puzzles) {
        const std::optional<Exercise> exercise = puzzle.exercise();
        if (exercise && exercise->task.goal == Goal::FollowLine) {
            require(!solve(Attempt(exercise->task)).empty());
        }
    }
}

template <typename Described> void tryAs(const QJsonObject& json)
{
    const auto readAndWrite = [](const QJsonObject& stored) {
        Described value;
        const auto describe = [&value](JsonFields& fields) { value.describe(fields); };
        JsonFields::read(stored, describe);
        return JsonFields::write(describe);
    };
    const QJsonObject understood = readAndWrite(json);
    require(readAndWrite(understood) == understood);
}

} // namespace

/// Any file is tried as a game, as homework, as settings and as a player. What is accepted can be used, and saved
/// again.
void testInput(std::string_view bytes)
{
    const StoredFile file = StoredFile::parse(QByteArray(bytes.data(), static_cast<qsizetype>(bytes.size())));
    if (file.state == StoredFile::State::Sound) {
        tryAsGame(file.contents);
        tryAsHomework(file.contents);
        tryAs<Settings>(file.contents);
        tryAs<Player>(file.contents);
    }
}

} // namespace rookling::fuzz
