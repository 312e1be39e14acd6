#pragma once

#include "homework/homework_set.h"

#include <QCoreApplication>

#include <functional>

namespace rookling {

class Button;
class Family;
class Page;
class Sheet;
struct Services;

/// What a grown-up can do with a set of homework. Whoever opens `showActions` or `print` has asked at the gate.
class HomeworkSheets {
    Q_DECLARE_TR_FUNCTIONS(HomeworkSheets)

public:
    using Toggled = std::function<void(const QString& playerId, bool chosen)>;

    /// A tile for each child, by her id, with a tick for those who are `chosen`.
    static QHash<QString, Button*> addChildren(Sheet* sheet, const Family& family, const QStringList& chosen,
                                               const Toggled& toggled);
    /// For a set that has just come. The ticks of `lockedIds` come off only at the gate. `done` runs unless the sheet
    /// is closed by other means.
    static void askForChildren(Page* page, Services& services, const HomeworkSet& set, const QStringList& lockedIds,
                               const std::function<void()>& done);
    /// Its children, and printing, replaying, exporting and removing it.
    static void showActions(Page* page, Services& services, const HomeworkSet& set);
    static void print(Page* page, const HomeworkSet& set);

private:
    static QString damaged();
    static void replay(Page* page, const HomeworkSet& set);
};

} // namespace rookling
