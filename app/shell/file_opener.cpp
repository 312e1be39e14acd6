#include "shell/file_opener.h"

#include "content/variants.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "games/game_intake.h"
#include "games/new_game.h"
#include "homework/homework_set.h"
#include "pages/games/broken_game_sheet.h"
#include "pages/games/read_messages.h"
#include "pages/services.h"
#include "pgn/decoding.h"
#include "session/background_job.h"
#include "shell/letter_box.h"
#include "widgets/file_dialogs.h"
#include "widgets/gate.h"
#include "widgets/progress_sheet.h"

#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QShortcut>
#include <QUrl>

#include <atomic>

namespace rookling {
namespace {

/// A file or an error, or neither if there were no bytes to read.
struct Reading {
    std::shared_ptr<const pgn::ChessFile> file = nullptr;
    std::optional<pgn::ReadError> error = std::nullopt;
    bool isHomework = false;
    /// Only if it is short enough to be a letter.
    QString text = {};
    bool isTable = false;
};

Reading readChess(pgn::Decoded decoded, const pgn::ReadProgress& progress)
{
    if (teaching::isPuzzleTable(decoded.text)) {
        return {.isTable = true};
    }
    const QString text = decoded.text.size() <= post::longestMessage ? decoded.text : QString();
    PuzzleCount count;
    auto file = pgn::ChessFile::readText(std::move(decoded), variants(), progress,
                                         [&count](const auto& game) { count.note(game); });
    if (!file) {
        return {nullptr, file.error(), false, text};
    }
    if (file->size() == 1 && file->isBroken(0)) {
        return {nullptr, file->game(0).error(), false, text};
    }
    return {std::make_shared<const pgn::ChessFile>(std::move(*file)), std::nullopt, count.isHomework(), text};
}

Reading readChessFile(const QString& path, const pgn::ReadProgress& progress)
{
    std::optional<QByteArray> bytes = files::readStart(path, qint64{pgn::maxFileSize} + 1);
    if (!bytes) {
        return {};
    }
    if (bytes->size() > qsizetype{pgn::maxFileSize}) {
        return {.error = pgn::ReadError{pgn::ReadError::Kind::FileTooLarge},
                .isTable = teaching::isPuzzleTable(pgn::decode(bytes->left(4096).toStdString()).text)};
    }
    pgn::Decoded decoded = pgn::decode({bytes->constData(), static_cast<std::size_t>(bytes->size())});
    bytes.reset();
    return readChess(std::move(decoded), progress);
}

QStringList localFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

FileOpener::FileOpener(QWidget* window, Services& services)
    : QObject(window), m_window(window), m_services(services), m_letters(new LetterBox(window, services))
{
    connect(m_letters, &LetterBox::opened, this, &FileOpener::opened);
    window->setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(
        this); // For drops on the window, and for macOS's file-open events.
    // A text field with the focus claims Paste for itself before any shortcut sees it.
    (new QShortcut(QKeySequence::Paste, window, this, &FileOpener::paste))->setAutoRepeat(false);
    const auto openUnlessAsking = [this] {
        if (m_window->findChild<KeypadSheet*>() == nullptr) {
            chooseFile();
        }
    };
    (new QShortcut(QKeySequence::Open, window, this, openUnlessAsking))->setAutoRepeat(false);
}

void FileOpener::chooseFile()
{
    m_services.gate.ask(m_window, [this] { chooseFilePastGate(); });
}

void FileOpener::chooseFilePastGate()
{
    files::askToOpen(m_window, tr("Open a chess file"), tr("Chess files (*.pgn *.fen *.epd *.csv *.txt)"),
                     [this](const QString& path) { openFile(path); });
}

void FileOpener::openFile(const QString& path)
{
    read(path, {});
}

void FileOpener::paste()
{
    openData(QGuiApplication::clipboard()->mimeData());
}

void FileOpener::openData(const QMimeData* data)
{
    const QStringList paths = data ? localFilesIn(*data) : QStringList();
    if (!paths.isEmpty()) {
        read(paths.first(), {},
             paths.size() > 1 ? tr("Rookling opens one file at a time, and has taken the first.") : QString());
    } else if (const QString words = data ? data->text() : QString(); !words.isEmpty()) {
        read({}, words);
    } else {
        clearWindow();
        showMessage(m_window, tr("There is nothing to paste"), tr("Copy a game (PGN) or a position (FEN) first."));
    }
}

void FileOpener::read(const QString& path, const QString& text, const QString& remark)
{
    m_services.family.settleIn(); // A file that is dropped on the welcome ends it.
    m_remarks = {remark};
    const auto work = [path, text](const ProgressSheet::Report& report) {
        const auto progress = [&report](int percent) { return report(percent, 100); };
        return text.isEmpty() ? readChessFile(path, progress) : readChess({text}, progress);
    };
    const auto deliver = [this, path, text,
                          name = QFileInfo(QDir::cleanPath(path)).fileName()](const Reading& reading) {
        const QString title = name.isEmpty() ? tr("This text cannot be opened") : tr("%1 cannot be opened").arg(name);
        if (reading.isTable) {
            openTable(path, text, name);
        } else if (reading.isHomework) {
            openPuzzles({reading.file, name});
        } else if (reading.file && reading.file->size() > 1) {
            open(to::FileGames{reading.file, name});
        } else if (reading.file) {
            openGame(*reading.file->game(0));
        } else if (reading.error) {
            BrokenGameSheet::explain(m_window, title, *reading.error, m_services.family.activePlayer().look,
                                     [this](const pgn::ImportedGame& soFar) { openGame(soFar); });
        } else {
            showMessage(m_window, title, tr("The file is missing or locked, or it is a folder."));
        }
    };
    const auto sort = [this, deliver](const Reading& reading) {
        m_progress = m_letters->sort(reading.text, [deliver, reading] { deliver(reading); });
    };
    clearWindow();
    m_progress = ProgressSheet::run(m_window, tr("Reading the games…"), workerThreads(), work, sort);
}

void FileOpener::open(const Destination& destination)
{
    emit opened(destination);
    for (const QString& remark : std::exchange(m_remarks, {})) {
        emit noticeRaised(remark);
    }
}

void FileOpener::openGame(const pgn::ImportedGame& game)
{
    m_remarks << ReadMessages::remarksOn(game);
    const auto keep = [game, games = m_services.games, seats = seatsForTwo(m_services.family)](
                          const ProgressSheet::Report&) { return GameIntake(games, seats).keep(game); };
    const auto show = [this, hasNotes = game.notes != pgn::Notes()](const GameRecord& record) {
        const int plies = record.game.plyCount();
        const bool isToStudy = plies > 0 && (record.game.isOver() || hasNotes);
        open(isToStudy ? Destination(to::Study{record, plies}) : to::Board{record});
    };
    m_progress = ProgressSheet::run(m_window, tr("Reading the games…"), m_services.folder.diskThread(), keep, show);
}

/// Ends an earlier reading, and closes the sheets of a page that is about to go.
void FileOpener::clearWindow()
{
    if (ProgressSheet* progress = std::exchange(m_progress, nullptr)) {
        progress->finish();
    }
    Sheet::dismissAll(m_window);
}

bool FileOpener::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FileOpen) {
        ProgressSheet::afterWork(m_window,
                                 [this, path = static_cast<QFileOpenEvent*>(event)->file()] { openFile(path); });
        return true;
    }
    if (watched != m_window ||
        (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)) {
        return QObject::eventFilter(watched, event);
    }
    auto* drop = static_cast<QDropEvent*>(event);
    if (drop->mimeData()->hasUrls() || drop->mimeData()->hasText()) {
        // Never a move, after which a file manager would delete the original.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            openData(drop->mimeData());
        }
    }
    return true;
}

} // namespace rookling
