#include "session/history.h"

namespace rookling::history {
namespace {

void restoreClock(GameRecord& record)
{
    const auto ply = static_cast<std::size_t>(record.game.plyCount());
    if (record.clock && ply < record.clock->atPly.size()) {
        record.clock->remaining = record.clock->atPly[ply];
    }
}

bool computerIsToMove(const GameRecord& record)
{
    return record.seats[record.game.position().sideToMove()].isComputer();
}

} // namespace

void play(GameRecord& record, Move move)
{
    const Color mover = record.game.position().sideToMove();
    if (!record.game.play(move)) {
        return;
    }
    record.undoneMoves.clear();
    record.undoneConclusion.reset();
    if (std::optional<ClockRecord>& clock = record.clock) {
        clock->remaining[mover] += clock->increment[mover];
        clock->atPly.resize(static_cast<std::size_t>(record.game.plyCount()), clock->remaining);
        clock->atPly.push_back(clock->remaining);
    }
}

void conclude(GameRecord& record, Outcome outcome)
{
    record.game.conclude(outcome);
    record.undoneMoves.clear();
    record.undoneConclusion.reset();
}

std::optional<Color> undoer(const GameRecord& record)
{
    const Game& game = record.game;
    if (const std::optional<Outcome>& conclusion = game.conclusion()) {
        const Color loser = conclusion->winner ? opposite(*conclusion->winner) : game.position().sideToMove();
        return record.seats[loser].isComputer() ? opposite(loser) : loser;
    }
    for (int ply = game.plyCount() - 1; ply >= 0; --ply) {
        if (const Color mover = game.positionAt(ply).sideToMove(); !record.seats[mover].isComputer()) {
            return mover;
        }
    }
    return std::nullopt;
}

void undo(GameRecord& record)
{
    const std::optional<Color> person = undoer(record);
    if (!person) {
        return;
    }
    ++record.takeBacksUsed[*person];
    if (const std::optional<Outcome> conclusion = record.game.conclusion()) {
        record.undoneConclusion = conclusion;
        record.game.undo();
        if (conclusion->ending == Ending::Time) {
            restoreClock(record);
        }
        return;
    }
    do {
        record.undoneMoves.push_back(record.game.moves().back());
        record.game.undo();
    } while (computerIsToMove(record));
    restoreClock(record);
}

bool canRedo(const GameRecord& record)
{
    return !record.undoneMoves.empty() || record.undoneConclusion.has_value();
}

void redo(GameRecord& record)
{
    if (!canRedo(record)) {
        return;
    }
    if (record.undoneMoves.empty()) {
        record.game.conclude(*std::exchange(record.undoneConclusion, std::nullopt));
    } else {
        do {
            record.game.playOn(record.undoneMoves.back());
            record.undoneMoves.pop_back();
        } while (computerIsToMove(record) && !record.undoneMoves.empty());
        restoreClock(record);
    }
    if (const std::optional<Color> person = undoer(record)) {
        record.takeBacksUsed[*person] = std::max(0, record.takeBacksUsed[*person] - 1);
    }
}

} // namespace rookling::history
