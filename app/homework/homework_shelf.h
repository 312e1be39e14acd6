#pragma once

#include "homework/homework_set.h"
#include "session/background_job.h"

#include <QObject>

namespace rookling {

class DataFolder;
class Family;
class GameSession;
struct BinItem;

/// The family's sets of homework, one file each. It reads them once, and saves every change at once. It also notes the
/// progress of a child who plays one of their positions out.
class HomeworkShelf : public QObject {
    Q_OBJECT

public:
    HomeworkShelf(DataFolder& folder, Family& family, GameSession& session);

    /// Waits for the disk, as Family::load() does.
    void load();

    /// The newest first.
    const QList<HomeworkSet>& sets() const { return m_sets; }
    QList<HomeworkSet> setsOf(const QString& playerId) const;
    /// Null if there is none. These hold only until the next change.
    const HomeworkSet* find(const QString& id) const;
    const HomeworkSet* findTitled(const QString& title) const;

    /// The one with the same positions, moves and tasks.
    const HomeworkSet* findSameAs(const HomeworkSet& set) const;

    /// Saves `set` in place of the one with its id, which goes to the bin if anything of it would be lost. A new one
    /// gets an id. Returns the id.
    QString keep(HomeworkSet set);
    /// Taking a set from a child leaves her progress as it is.
    void give(const QString& id, const QString& playerId, bool given);
    void moveToBin(const QString& id);
    /// The set in an item of the bin, if it holds one.
    static std::optional<HomeworkSet> setIn(const BinItem& item);
    /// For an item that is on its way back from the bin.
    void takeBack(const BinItem& item);

signals:
    void changed();

private:
    void shelve(const HomeworkSet& set);
    void proveOldAnswers();
    void claimOldGame();
    void notePlayedOut();

    DataFolder& m_folder;
    Family& m_family;
    GameSession& m_session;
    QList<HomeworkSet> m_sets;
    BackgroundJob m_proving;
};

} // namespace rookling
