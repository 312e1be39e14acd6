#pragma once

#include "pages/destination.h"
#include "teaching/puzzle_table.h"

#include <QPointer>

class QMimeData;
class QWidget;

namespace rookling {

struct HomeworkSet;
class LetterBox;
class ProgressSheet;
struct Services;

/// The one way in for chess files and text: chosen in a dialog, dropped on the window, pasted, or named on the
/// command line. It reads off the GUI thread, only ever reads, and says why if it cannot.
class FileOpener : public QObject {
    Q_OBJECT

public:
    /// Makes `window` take drops and the Paste shortcut.
    FileOpener(QWidget* window, Services& services);

    /// By way of the gate.
    void chooseFile();
    void chooseFilePastGate();
    void openFile(const QString& path);
    void paste();
    void openPuzzles(const to::FilePuzzles& puzzles);

signals:
    /// The set of a file of puzzles, the only game, or else the list to choose from.
    void opened(const rookling::Destination& destination);
    /// About what has just been opened.
    void noticeRaised(const QString& sentences);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openData(const QMimeData* data);
    /// Reads the file at `path`, or else `text`. `remark` is told with whatever opens.
    void read(const QString& path, const QString& text, const QString& remark = {});
    /// Opens `destination`, and tells the remarks that were gathered for it.
    void open(const Destination& destination);
    /// Reads Lichess's table at `path`, or else in `text`. Without a wish, a large one makes it ask for one.
    void openTable(const QString& path, const QString& text, const QString& name,
                   const std::optional<teaching::TableWish>& wish = std::nullopt);
    void takeSet(const HomeworkSet& set, const QString& puzzleId);
    void openGame(const pgn::ImportedGame& game);
    void clearWindow();

    QWidget* m_window;
    Services& m_services;
    LetterBox* m_letters;
    QPointer<ProgressSheet> m_progress;
    QStringList m_remarks;
};

} // namespace rookling
