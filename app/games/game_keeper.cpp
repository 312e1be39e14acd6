#include "games/game_keeper.h"

#include "content/variants.h"
#include "family/family.h"
#include "games/new_game.h"
#include "session/game_session.h"
#include "session/history.h"

namespace rookling {

GameKeeper::GameKeeper(GameSession& session, SavedGames games, Family& family)
    : m_session(session), m_games(games), m_family(family)
{
    connect(&session, &GameSession::recordChanged, this, &GameKeeper::save);
    connect(&family, &Family::playerLost, this, &GameKeeper::rebuildPlayer);
    connect(&family, &Family::helpChanged, this, &GameKeeper::applyHelp);
}

void GameKeeper::restore()
{
    forgetRemoved();
    findWaitingGames();
    putOnBoard(m_games.load(m_family.settings().currentGame).value_or(GameRecord{.variantId = standardChessId}));
}

void GameKeeper::findWaitingGames()
{
    if (std::ranges::all_of(m_family.players(), [](const Player& each) { return each.waiting.areKnown; })) {
        return;
    }
    constexpr qsizetype recentGames = 50;
    QStringList ids = m_games.ids().mid(0, recentGames);
    ids.prepend(m_family.settings().currentGame);
    std::vector<GameRecord> oldestFirst;
    std::transform(ids.crbegin(), ids.crend(), std::back_inserter(oldestFirst),
                   [this](const QString& id) { return m_games.load(id).value_or(GameRecord()); });
    changeEveryPlayer([&oldestFirst](Player& player) {
        if (!std::exchange(player.waiting.areKnown, true)) {
            for (const GameRecord& record : oldestFirst) {
                player.waiting.note(record, player.id);
            }
        }
    });
}

void GameKeeper::changeEveryPlayer(const std::function<void(Player&)>& change)
{
    for (qsizetype index = 0; index < m_family.players().size(); ++index) {
        m_family.changePlayer(QString(m_family.players()[index].id), change);
    }
}

/// Every player is asked, since one may have left her seat.
void GameKeeper::noteWaiting(const GameRecord& record)
{
    changeEveryPlayer([&record](Player& player) {
        player.waiting.note(record, player.id);
        if (player.waiting.games.size() == WaitingGames::most) {
            player.tilesToCome.removeAll(myGamesTileId); // The next game pushes one off her home screen.
        }
    });
}

void GameKeeper::stopWaiting(const QString& gameId)
{
    changeEveryPlayer([&gameId](Player& player) { player.waiting.drop(gameId); });
}

void GameKeeper::open(const GameRecord& record)
{
    const GameRecord& old = m_session.record();
    // A position that somebody set up or read from a file is worth keeping even with no moves.
    const bool usualStart = old.origin.start == Origin::Start::Usual;
    const QString unwanted = old.id != record.id && old.isUntouched() && usualStart && !old.favourite && !old.isByPost()
                                 ? old.id
                                 : QString();
    if (old.id != record.id && old.isAtStart() && history::canRedo(old)) { // It would look empty in My games.
        const GameRecord whole = history::redoneAll(old);
        m_games.save(whole);
        noteResult(whole);
        noteWaiting(whole);
    }
    putOnBoard(record);
    save();
    if (!unwanted.isEmpty()) {
        stopWaiting(unwanted);
        m_games.discard(unwanted);
    }
}

std::optional<Switches> GameKeeper::switchesFor(const GameRecord& record) const
{
    const bool isOurs = !record.otherSeat().isFarAway() && !playersIn(m_family, record.seats).isEmpty();
    return isOurs ? std::optional(sharedSwitches(m_family, record.seats)) : std::nullopt;
}

void GameKeeper::putOnBoard(GameRecord record)
{
    m_session.person().setHelp(helpFor(m_family, record.firstSeats()));
    m_longest = history::redoneAll(record);
    if (const std::optional<Switches> switches = switchesFor(record)) {
        history::switchRules(record, *switches);
    }
    m_session.open(std::move(record));
}

/// The game is saved before the settings name it, so a kill leaves nothing pointing nowhere.
void GameKeeper::save()
{
    const GameRecord& record = m_session.record();
    if (!record.id.isEmpty()) {
        const GameRecord kept = history::keptWhole(record);
        binAbandonedLine();
        m_games.save(kept);
        noteResult(kept);
        noteWaiting(kept);
        // What is in the bin under this id is now another game, which only a grown-up brings back.
        std::erase_if(m_removed, [&kept](const Removed& each) { return each.record.id == kept.id; });
    }
    m_family.changeSettings([&record](Settings& settings) { settings.currentGame = record.id; });
}

/// It compares with the longest line, and not the last, so that many small take-backs add up.
void GameKeeper::binAbandonedLine()
{
    GameRecord line = history::redoneAll(m_session.record());
    if (line.id == m_longest.id) {
        const std::vector<Move>& old = m_longest.game.moves();
        const auto dropped = old.end() - std::ranges::mismatch(old, line.game.moves()).in1;
        const bool endingIsGone =
            m_longest.game.isOver() && (dropped > 0 || line.game.outcome() != m_longest.game.outcome());
        if (dropped > history::fewPlies || endingIsGone) {
            m_games.putCopyInBin(m_longest);
        } else if (line.game.plyCount() < m_longest.game.plyCount()) {
            return;
        }
    }
    m_longest = std::move(line);
}

bool GameKeeper::hasUnfinishedGame() const
{
    return std::ranges::count(m_family.activePlayer().waiting.games, m_session.record().id, &WaitingGame::id) > 0;
}

void GameKeeper::saveAside(const GameRecord& record)
{
    if (m_session.record().id == record.id) {
        m_session.amend([&record](GameRecord& open) {
            open.favourite = record.favourite;
            open.margin = record.margin;
        });
    } else {
        m_games.save(record);
    }
    emit savedAside(record);
}

void GameKeeper::remove(const GameRecord& record)
{
    const bool onBoard = m_session.record().id == record.id;
    if (onBoard) {
        putOnBoard({.variantId = standardChessId});
        save();
    }
    stopWaiting(record.id);
    m_removed.push_back({record, m_games.moveToBin(record.id), onBoard});
}

GameRecord GameKeeper::bringBack()
{
    Removed last = std::move(m_removed.back());
    m_removed.pop_back();
    m_games.bringBack(last.binId);
    if (last.wasOnBoard && m_session.record().id.isEmpty()) {
        open(last.record);
    } else {
        noteWaiting(last.record);
    }
    return std::move(last.record);
}

void GameKeeper::applyHelp()
{
    m_session.person().setHelp(helpFor(m_family, m_session.record().firstSeats()));
    if (const std::optional<Switches> switches = switchesFor(m_session.record())) {
        m_session.switchRules(*switches);
    }
}

/// A result that she has typed in earns nothing.
void GameKeeper::noteResult(const GameRecord& record)
{
    if (record.origin.purpose == Origin::Purpose::ScoreSheet) {
        return;
    }
    for (const Color color : allColors) {
        m_family.changePlayer(record.seats[color].playerId, [&](Player& player) {
            record.game.isOver() ? player.results.set(GameResult::of(record, color)) : player.results.remove(record.id);
        });
    }
}

/// Each game remembers the name and picture of those who played it.
void GameKeeper::rebuildPlayer(const QString& id)
{
    m_family.changePlayer(id, [this](Player& player) {
        for (const QStringList ids = m_games.ids(); const QString& gameId : QStringList(ids.crbegin(), ids.crend())) {
            const GameRecord record = m_games.load(gameId).value_or(GameRecord());
            player.waiting.note(record, player.id);
            for (const Color color : allColors) {
                if (const Seat& seat = record.seats[color]; seat.playerId == player.id) {
                    player.name = seat.name;
                    player.picture = playerPictures().contains(seat.picture) ? seat.picture : player.picture;
                    if (record.game.isOver()) {
                        player.results.set(GameResult::of(record, color));
                    }
                }
            }
        }
    });
}

} // namespace rookling
