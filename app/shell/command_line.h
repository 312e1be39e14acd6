#pragma once

#include "rules/result.h"
#include "rules/rule_set.h"

#include <QCoreApplication>

#include <memory>

class QApplication;

#include <QList>
#include <QString>

namespace rookling {

struct Options {
    QString dataPath;
    /// The game to start at once, or null.
    const Variant* variant = nullptr;
    /// The chess file to open, if any.
    QString file = {};
    /// The code of the language for this run, or empty.
    QString language = {};
    /// What to say if there is no display. It is worded now, since nothing can be translated while Qt gives up.
    QString noDisplay = {};
};

/// What happens before there is a window. Each fault gives one sentence and a failing status.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// Needs no display. In place of options it gives the exit status, after a fault or an option that only prints.
    static Result<Options, int> read(int argc, char** argv);
    /// Ends the program if there is no display to open, where Qt would abort.
    static std::unique_ptr<QApplication> openDisplay(int& argc, char** argv, const QString& complaint);
};

/// Something that start-up does not load, so that a package can lack it unnoticed.
struct Part {
    QString name;
    bool loads = false;
};

/// Loads each part the way the app would. It needs no display, sound card or printer, and opens no network socket.
QList<Part> tryParts();

} // namespace rookling
