#include "homework/homework_shelf.h"

#include "disk/bin.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "session/game_session.h"

#include <algorithm>

namespace rookling {
namespace {

QString homeworkPath(const QString& id)
{
    return "homework/" + id + ".json";
}

template <typename Matches> const HomeworkSet* firstSet(const QList<HomeworkSet>& sets, const Matches& matches)
{
    const auto found = std::find_if(sets.begin(), sets.end(), matches);
    return found == sets.end() ? nullptr : &*found;
}

} // namespace

HomeworkShelf::HomeworkShelf(DataFolder& folder, Family& family, GameSession& session)
    : m_folder(folder), m_family(family), m_session(session)
{
    connect(&session, &GameSession::gameOpened, this, &HomeworkShelf::claimOldGame);
    connect(&session, &GameSession::gameEnded, this, &HomeworkShelf::notePlayedOut);
}

void HomeworkShelf::load()
{
    m_sets.clear();
    for (const QString& id : m_folder.list("homework")) {
        m_folder.read(homeworkPath(id), [this, &id](const QJsonObject& json) {
            const std::optional<HomeworkSet> set = HomeworkSet::fromJson(id, json);
            if (set) {
                m_sets.prepend(*set);
            }
            return set.has_value();
        });
    }
    proveOldAnswers();
}

/// One set after another, off the GUI thread. Each puzzle keeps its id, and so its stars.
void HomeworkShelf::proveOldAnswers()
{
    const HomeworkSet* unproved = firstSet(
        m_sets, [](const HomeworkSet& set) { return !std::ranges::all_of(set.puzzles, &HomeworkPuzzle::isProved); });
    if (unproved == nullptr) {
        return;
    }
    const auto prove = [old = *unproved](const StopFlag& stop) {
        HomeworkSet set = old;
        for (auto puzzle = set.puzzles.begin(); puzzle != set.puzzles.end() && !stop; ++puzzle) {
            puzzle->prove();
        }
        return set;
    };
    m_proving.start(prove, [this, before = unproved->toJson()](const HomeworkSet& proved) {
        if (const HomeworkSet* now = find(proved.id); now != nullptr && now->toJson() == before) {
            m_folder.write(homeworkPath(proved.id), proved.toJson());
            shelve(proved);
        }
        proveOldAnswers();
    });
}

QList<HomeworkSet> HomeworkShelf::setsOf(const QString& playerId) const
{
    QList<HomeworkSet> hers = m_sets;
    hers.removeIf([&playerId](const HomeworkSet& set) { return !set.playerIds.contains(playerId); });
    return hers;
}

const HomeworkSet* HomeworkShelf::find(const QString& id) const
{
    return firstSet(m_sets, [&id](const HomeworkSet& set) { return set.id == id; });
}

const HomeworkSet* HomeworkShelf::findTitled(const QString& title) const
{
    return firstSet(m_sets, [&title](const HomeworkSet& set) { return set.title == title; });
}

const HomeworkSet* HomeworkShelf::findSameAs(const HomeworkSet& set) const
{
    return firstSet(m_sets, [&set](const HomeworkSet& each) {
        return std::ranges::equal(each.puzzles, set.puzzles, {}, &HomeworkPuzzle::id, &HomeworkPuzzle::id);
    });
}

QString HomeworkShelf::keep(HomeworkSet set)
{
    if (set.id.isEmpty()) {
        set.id = newGameId();
    } else if (const HomeworkSet* old = find(set.id); old != nullptr && !old->isWhollyIn(set)) {
        bin::putCopy(m_folder, homeworkPath(newGameId()), old->toJson());
    }
    set.playerIds.removeDuplicates();
    m_folder.write(homeworkPath(set.id), set.toJson());
    shelve(set);
    return set.id;
}

void HomeworkShelf::shelve(const HomeworkSet& set)
{
    m_sets.removeIf([&set](const HomeworkSet& each) { return each.id == set.id; });
    m_sets.insert(std::ranges::find_if(m_sets, [&set](const HomeworkSet& each) { return each.id < set.id; }), set);
    for (const QString& id : set.playerIds) {
        m_family.changePlayer(id, [](Player& player) { player.tilesToCome.removeAll(puzzlesTileId); });
    }
    emit changed();
}

void HomeworkShelf::give(const QString& id, const QString& playerId, bool given)
{
    if (const HomeworkSet* found = find(id)) {
        HomeworkSet set = *found;
        set.playerIds.removeAll(playerId);
        if (given) {
            set.playerIds << playerId;
        }
        keep(set);
    }
}

void HomeworkShelf::moveToBin(const QString& id)
{
    m_folder.diskThread()->start([&folder = m_folder, id] { bin::put(folder, bin::newId(), {homeworkPath(id)}); });
    m_sets.removeIf([id](const HomeworkSet& set) { return set.id == id; });
    emit changed();
}

std::optional<HomeworkSet> HomeworkShelf::setIn(const BinItem& item)
{
    const QString id = item.ownId();
    return item.files.firstKey() == homeworkPath(id) ? HomeworkSet::fromJson(id, item.files.first()) : std::nullopt;
}

void HomeworkShelf::takeBack(const BinItem& item)
{
    if (const std::optional<HomeworkSet> set = setIn(item)) {
        shelve(*set);
    }
}

/// Format 2 knew a play-out only by its start.
void HomeworkShelf::claimOldGame()
{
    const GameRecord& record = m_session.record();
    if (!record.origin.isPurposeOpen || record.game.isOver() || !record.otherSeat().isComputer()) {
        return;
    }
    for (const HomeworkSet& set : setsOf(record.seats[record.game.start().sideToMove()].playerId)) {
        for (const HomeworkPuzzle& puzzle : set.puzzles) {
            if (puzzle.isPlayedOutBy(record.game)) {
                m_session.amend([&puzzle](GameRecord& old) {
                    old.origin = {Origin::Purpose::Homework, puzzle.id, old.origin.start};
                });
                return;
            }
        }
    }
}

/// A win earns three stars and a draw on the board two. After any other end the position comes round again.
void HomeworkShelf::notePlayedOut()
{
    const GameRecord& record = m_session.record();
    const Color solver = record.game.start().sideToMove();
    const std::optional<Color> winner = record.game.outcome().value_or(Outcome()).winner;
    if (record.origin.purpose != Origin::Purpose::Homework ||
        m_family.findPlayer(record.seats[solver].playerId) == nullptr) {
        return;
    }
    m_family.changeProgress(record.seats[solver].playerId, [&](Progress& progress) {
        if (winner != solver && (winner || record.game.conclusion())) {
            progress.noteMistake(record.origin.id);
        } else {
            progress.noteFinished(record.origin.id, ExerciseRecord::mostStars - (winner ? 0 : 1), false);
        }
    });
}

} // namespace rookling
