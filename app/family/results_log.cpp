#include "family/results_log.h"

#include "content/friends.h"
#include "content/variants.h"
#include "disk/json_fields.h"

#include <algorithm>

namespace rookling {

GameResult GameResult::of(const GameRecord& record, Color side)
{
    const std::optional<Color> winner = record.game.outcome()->winner;
    const Score decided = winner == side ? Score::Won : Score::Lost;
    return {record.id,
            record.variantId,
            record.seats[opposite(side)].friendLevel,
            winner ? decided : Score::Drawn,
            record.game.start() == Position::standardStart() || record.hasHeadStart(),
            record.origin.continuesAnother(),
            partnerId(record.seats[opposite(side)]),
            eveningOf(record.terms.seenBy(side)),
            record.origin.start == Origin::Start::Usual,
            record.game.outcome()->ending == Ending::Checkmate};
}

QString GameResult::partnerId(const Seat& seat)
{
    if (seat.isFarAway()) {
        return "far/" + seat.picture + u'/' + seat.name;
    }
    return seat.isHere() && seat.playerId.isEmpty() ? "guest/" + seat.picture : seat.playerId;
}

GameResult GameResult::fromTheOtherSide() const
{
    GameResult other = *this;
    other.score = EnumArray<Score, Score, 3>{{Score::Lost, Score::Drawn, Score::Won}}[score];
    other.evening.step = -evening.step;
    return other;
}

void GameResult::describe(JsonFields& fields)
{
    fields.text("game", gameId);
    fields.text("rules", variantId);
    fields.number("friend", friendLevel, 0, strongestLevel());
    fields.choice("score", score, {"won", "drawn", "lost"});
    fields.flag("wholeGame", wholeGame);
    fields.flag("secondTry", secondTry);
    fields.text("partner", partner);
    if (fields.isReading()) { // Format 2 did not say, and a child is not crowned twice.
        isCheckmate = variantId == standardChessId;
    }
    fields.flag("usualStart", usualStart);
    fields.flag("checkmate", isCheckmate);
    fields.number("headStartStep", evening.step, -Evening::largestStep, Evening::largestStep);
    if (fields.isReading() && evening.step != 0) { // Format 2 knew no other way.
        evening.way = Evening::Way::FewerPieces;
    }
    fields.choice("way", evening.way, {"as-it-is", "turn-the-board", "piece-cards", "fewer-pieces"});
}

void ResultsLog::set(const GameResult& result)
{
    if (const auto known = std::ranges::find(m_results, result.gameId, &GameResult::gameId); known != m_results.end()) {
        *known = result;
    } else if (std::ranges::count(std::as_const(m_earlier), result.gameId, &GameResult::gameId) == 0) {
        m_results << result;
    }
}

void ResultsLog::remove(const QString& gameId)
{
    m_results.removeIf([&gameId](const GameResult& each) { return each.gameId == gameId; });
}

void ResultsLog::addEarlier(const GameResult& result)
{
    const auto isSameGame = [&result](const GameResult& each) { return each.gameId == result.gameId; };
    if (std::ranges::none_of(m_results, isSameGame) && std::ranges::none_of(m_earlier, isSameGame)) {
        m_earlier << result;
    }
}

void ResultsLog::addDeed(const QString& deed)
{
    if (!hasDone(deed)) {
        m_deeds << deed;
    }
}

QList<GameResult> ResultsLog::games() const
{
    QList<GameResult> known = m_earlier + m_results;
    known.removeIf([](const GameResult& each) { return each.gameId.isEmpty(); });
    return known;
}

QList<GameResult> ResultsLog::gamesWith(const Seat& partner) const
{
    QList<GameResult> found = m_results;
    found.removeIf([id = GameResult::partnerId(partner), level = partner.friendLevel](const GameResult& each) {
        return each.partner != id || each.friendLevel != level || each.gameId.isEmpty();
    });
    return found;
}

bool ResultsLog::hasFinished(const QString& variantId) const
{
    return std::ranges::count(m_results, variantId, &GameResult::variantId) > 0;
}

bool ResultsLog::hasBeaten(int level) const
{
    return std::ranges::any_of(m_results, [level](const GameResult& each) {
        return each.friendLevel == level && each.score == GameResult::Score::Won && each.wholeGame &&
               each.evening.step >= 0;
    });
}

First ResultsLog::firstIn(const GameResult& result) const
{
    const auto counts = [&result](const GameResult& each) {
        return each.score == GameResult::Score::Won && each.usualStart && each.variantId == result.variantId;
    };
    QList<GameResult> earlier = games();
    earlier.erase(std::ranges::find(std::as_const(earlier), result.gameId, &GameResult::gameId), earlier.cend());
    earlier.removeIf(std::not_fn(counts));
    if (!counts(result)) {
        return First::Nothing;
    }
    if (result.variantId == standardChessId && result.isCheckmate &&
        std::ranges::none_of(earlier, &GameResult::isCheckmate)) {
        return First::Checkmate;
    }
    return earlier.isEmpty() ? First::Win : First::Nothing;
}

namespace {

bool tellsOfStrength(const GameResult& result)
{
    const bool isOldBadge = result.gameId.isEmpty();
    const bool wasHelpedTo = result.score == GameResult::Score::Won ? result.evening.step < 0 : result.evening.step > 0;
    return result.friendLevel != 0 && result.wholeGame && !wasHelpedTo && (!result.secondTry || isOldBadge);
}

/// Where each friend stands on its stretch of the dial.
class Notches {
public:
    int of(int level) const { return m_notches.value(level, lowest(level)); }
    void note(const GameResult& result)
    {
        const int step = result.score == GameResult::Score::Drawn ? 0 : result.score == GameResult::Score::Won ? 1 : -1;
        m_notches[result.friendLevel] =
            std::clamp(of(result.friendLevel) + step, lowest(result.friendLevel), furthestNotch);
    }

private:
    static int lowest(int level) { return level == weakestLevel ? 0 : -furthestNotch; }

    QHash<int, int> m_notches;
};

} // namespace

int ResultsLog::notchOf(int level) const
{
    Notches notches;
    for (const GameResult& each : m_results) {
        if (tellsOfStrength(each)) {
            notches.note(each);
        }
    }
    return notches.of(level);
}

int ResultsLog::suitedLevel(int first) const
{
    constexpr int longRun = 3;
    int level = first;
    int run = 0; // Negative for losses.
    Notches notches;
    for (const GameResult& each : m_results) {
        if (!tellsOfStrength(each)) {
            continue;
        }
        // Format 1 had no dial, and kept only the last run.
        const bool wasAtTheTop = notches.of(each.friendLevel) == furthestNotch || each.gameId.isEmpty();
        notches.note(each);
        if (each.score == GameResult::Score::Won && each.friendLevel >= level) {
            run = each.friendLevel > level ? 1 : std::max(run, 0) + 1;
            level = each.friendLevel;
        } else if (each.score == GameResult::Score::Lost && each.friendLevel <= level) {
            run = std::min(run, 0) - 1;
        } else if (each.friendLevel == level) {
            run = 0;
        }
        if (run == -longRun || (run >= longRun && wasAtTheTop && each.friendLevel == level)) {
            level = std::clamp(level + (std::exchange(run, 0) > 0 ? 1 : -1), weakestLevel, strongestLevel());
        }
    }
    return level;
}

void ResultsLog::describe(JsonFields& fields)
{
    fields.list("results", m_results);
    fields.list("earlierResults", m_earlier);
    fields.texts("deeds", m_deeds);
    if (fields.isReading()) {
        readFormat1(fields);
    }
}

/// Format 1 kept a bit for each friend who was beaten, and the wins in a row, or losses if negative, against one.
void ResultsLog::readFormat1(JsonFields& fields)
{
    constexpr int longestRun = 1000;
    constexpr int friendsThen = 8;
    int beaten = 0;
    int run = 0;
    int runLevel = 0;
    fields.number("beatenFriends", beaten, 0, (1 << friendsThen) - 1);
    fields.number("run", run, -longestRun, longestRun);
    fields.number("runLevel", runLevel, 0, strongestLevel());
    for (int level = weakestLevel; level <= friendsThen; ++level) {
        if ((beaten & (1 << (level - 1))) != 0) {
            m_results << GameResult{.friendLevel = level, .score = GameResult::Score::Won, .secondTry = true};
        }
    }
    m_results += QList<GameResult>(
        std::abs(run), {.friendLevel = runLevel, .score = run > 0 ? GameResult::Score::Won : GameResult::Score::Lost});
}

} // namespace rookling
