#include "session/history.h"

#include <algorithm>
#include <utility>

namespace rookling::history {

namespace {

void restoreClock(GameRecord& record)
{
    const auto ply = static_cast<std::size_t>(record.game.plyCount());
    if (record.clock && ply < record.clock->atPly.size()) {
        record.clock->remaining = record.clock->atPly[ply];
    }
}

/// Takes the time spent on the present move off the times that redo would restore.
void keepSpentTime(GameRecord& record)
{
    const auto present = static_cast<std::size_t>(record.game.plyCount());
    if (!record.clock || present >= record.clock->atPly.size()) {
        return;
    }
    std::vector<ClockTimes>& atPly = record.clock->atPly;
    for (const Color color : allColors) {
        const std::chrono::milliseconds spent = atPly[present][color] - record.clock->remaining[color];
        // The times at the start are the game's terms, and stay.
        for (std::size_t ply = std::max<std::size_t>(present, 1); ply < atPly.size(); ++ply) {
            atPly[ply][color] = std::max(atPly[ply][color] - spent, std::chrono::milliseconds(0));
        }
    }
}

void stepOn(GameRecord& record, Move move)
{
    if (move == boardTurn) {
        record.boardTurns.push_back(record.game.plyCount());
        swapArmies(record);
    } else {
        record.game.playOn(move);
    }
}

/// Whoever made the step that comes off is then to move.
Move stepBack(GameRecord& record)
{
    if (record.wasJustTurned()) {
        record.boardTurns.pop_back();
        swapArmies(record);
        return boardTurn;
    }
    const Move move = record.game.moves().back();
    record.game.undo();
    return move;
}

void redoOneMove(GameRecord& record)
{
    keepSpentTime(record);
    stepOn(record, record.undoneMoves.back());
    record.undoneMoves.pop_back();
    restoreClock(record);
}

/// How many steps come off with the last one of `person`.
int stepsBackFor(const GameRecord& record, Color person)
{
    return record.game.position().sideToMove() == person ? 2 : 1;
}

bool isOnlyLookedAt(const GameRecord& record)
{
    return canRedo(record) && !canRedo(keptWhole(record));
}

void dropIllegalRedos(GameRecord& record)
{
    Game ahead = record.game;
    std::vector<Move>& undone = record.undoneMoves;
    const auto illegal = std::find_if(undone.rbegin(), undone.rend(),
                                      [&ahead](Move move) { return move != boardTurn && !ahead.playOn(move); });
    if (illegal != undone.rend()) {
        undone.erase(undone.begin(), illegal.base());
        record.undoneConclusion.reset();
        if (record.clock) {
            record.clock->atPly.resize(static_cast<std::size_t>(ahead.plyCount()) + 1, record.clock->remaining);
        }
    }
}

/// Drops the redo list. A game that is kept whole keeps its id for that, and play goes on in a new one.
void leaveOldLine(GameRecord& record)
{
    if (isOnlyLookedAt(record)) {
        record.id = newGameId();
        record.started = QDateTime::currentDateTimeUtc();
        record.favourite = false;
        record.origin = {.start = Origin::Start::SecondTry};
        record.cameFinished = false;
    }
    record.undoneMoves.clear();
    record.undoneConclusion.reset();
}

} // namespace

GameRecord start(const Variant& variant, const Terms& terms, std::uint32_t seed)
{
    GameRecord record{.variantId = QString::fromStdString(variant.id), .terms = fitted(terms, variant), .seed = seed};
    RuleSet rules = variant.rules;
    if (rules.questSeed) {
        rules.questSeed = seed;
    }
    rules.cards = {record.terms.cards};
    rules.cards.seed = rules.cards.areUsed() ? seed : 0;
    record.game = Game(withHeadStarts(variant.start, record.terms), rules);
    if (const ClockTimes times{{terms.clock[Color::White].time, terms.clock[Color::Black].time}};
        times != ClockTimes()) {
        record.clock = {times, {times}};
    }
    return record;
}

void swapArmies(GameRecord& record)
{
    const auto swapEach = [](auto&... values) { ((values = swapped(values)), ...); };
    swapEach(record.seats, record.terms.tokens, record.terms.clock, record.takeBacksUsed, record.hintsUsed,
             record.proposals.finishing);
    if (record.clock) {
        swapEach(record.clock->remaining);
        std::ranges::for_each(record.clock->atPly, swapEach);
    }
}

GameRecord upTo(GameRecord record, int ply)
{
    record.game = record.game.upTo(record.game.plyCount());
    while (record.lineLength() > 0 && record.game.plyCount() > ply) {
        stepBack(record);
    }
    record.undoneMoves.clear();
    record.undoneConclusion.reset();
    restoreClock(record);
    if (record.clock) {
        record.clock->atPly.resize(static_cast<std::size_t>(record.game.plyCount()) + 1, record.clock->remaining);
    }
    return record;
}

bool restoreBoardTurns(GameRecord& record, const std::vector<int>& turns)
{
    Color holder = record.terms.tokens[Color::White] > 0 ? Color::White : Color::Black;
    if (std::ssize(turns) > record.terms.tokens[holder]) {
        return false;
    }
    int later = record.game.plyCount() + 1;
    for (std::size_t index = turns.size(); index > 0; --index) {
        const int ply = turns[index - 1];
        holder = opposite(holder);
        if (ply < 0 || ply >= later || record.game.positionAt(ply).sideToMove() != holder) {
            return false;
        }
        later = ply;
    }
    record.boardTurns = turns;
    return true;
}

void play(GameRecord& record, Move move)
{
    if (!record.undoneMoves.empty() && record.undoneMoves.back() == move && !canRedo(keptWhole(record))) {
        redoOneMove(record);
        return;
    }
    leaveOldLine(record);
    const Color mover = record.game.position().sideToMove();
    stepOn(record, move);
    if (std::optional<ClockRecord>& clock = record.clock; clock && move != boardTurn) {
        clock->remaining[mover] += record.terms.clock[mover].increment;
        clock->atPly.resize(static_cast<std::size_t>(record.game.plyCount()), clock->remaining);
        clock->atPly.push_back(clock->remaining);
    }
}

void conclude(GameRecord& record, Outcome outcome)
{
    leaveOldLine(record);
    record.game.conclude(outcome);
}

bool switchRules(GameRecord& record, const Switches& wanted)
{
    const Switches before = record.game.rules().switches;
    if (before == wanted || record.game.isOver() || isOnlyLookedAt(record)) {
        return false;
    }
    for (bool Switches::*rule : {&Switches::enPassant, &Switches::castling, &Switches::storybookCastling}) {
        RuleSet rules = record.game.rules();
        rules.switches.*rule = wanted.*rule;
        Game replayed(record.game.start(), rules);
        if (replayed.start() == record.game.start() &&
            std::ranges::all_of(record.game.moves(), [&replayed](Move move) { return replayed.playOn(move); }) &&
            !replayed.isOver()) {
            record.game = replayed;
        }
    }
    dropIllegalRedos(record);
    return record.game.rules().switches != before;
}

std::optional<Color> lastToAct(const GameRecord& record)
{
    const Game& game = record.game;
    Color last = opposite(game.position().sideToMove());
    if (const std::optional<Outcome>& conclusion = game.conclusion()) {
        last = conclusion->winner ? opposite(*conclusion->winner) : game.position().sideToMove();
    }
    const Color person = record.seats[last].isHere() ? last : opposite(last);
    return canUndo(record, person) ? std::optional(person) : std::nullopt;
}

bool canUndo(const GameRecord& record, Color person)
{
    return !record.seats[person].isComputer() &&
           (record.game.conclusion() || record.lineLength() >= stepsBackFor(record, person));
}

void undo(GameRecord& record, Color person)
{
    if (const std::optional<Outcome> conclusion = record.game.conclusion()) {
        record.undoneConclusion = conclusion;
        record.game.undo();
        if (conclusion->ending == Ending::Time) {
            restoreClock(record);
        }
    } else {
        keepSpentTime(record);
        for (int steps = stepsBackFor(record, person); steps > 0; --steps) {
            record.undoneMoves.push_back(stepBack(record));
        }
        restoreClock(record);
    }
    if (record.otherSeat().isFarAway()) { // There is only the one line, which both sides share.
        record.undoneMoves.clear();
        record.undoneConclusion.reset();
    }
}

bool canRedo(const GameRecord& record)
{
    return !record.undoneMoves.empty() || record.undoneConclusion.has_value();
}

void redo(GameRecord& record)
{
    if (record.undoneMoves.empty()) {
        record.game.conclude(*std::exchange(record.undoneConclusion, std::nullopt));
        return;
    }
    do {
        redoOneMove(record);
    } while (!record.seats[record.game.position().sideToMove()].isHere() && !record.undoneMoves.empty());
}

GameRecord redoneAll(GameRecord record)
{
    while (canRedo(record)) {
        redo(record);
    }
    return record;
}

GameRecord keptWhole(const GameRecord& record)
{
    const GameRecord whole = redoneAll(record);
    const bool staysFinished =
        whole.game.isOver() && (record.cameFinished || std::ssize(record.undoneMoves) > fewPlies);
    return record.favourite || staysFinished ? whole : record;
}

} // namespace rookling::history
