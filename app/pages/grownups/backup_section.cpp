#include "pages/grownups/backup_section.h"

#include "disk/backup_restore.h"
#include "disk/data_folder.h"
#include "disk/json_fields.h"
#include "widgets/file_dialogs.h"
#include "widgets/progress_sheet.h"

#include <QBoxLayout>
#include <QLocale>

namespace rookling {

BackupSection::BackupSection(Family& family, DataFolder& folder)
    : Section(family), m_folder(folder), m_lookForLastRestore(folder.diskThread())
{
    addCard(
        tr("Back up"),
        tr("One file holds all players, stars, games and settings. Keep it somewhere safe, or take it to another computer."),
        "icons/backup");
    const auto chooseWhereToSave = [this] {
        files::askToSave(this, tr("Save a backup"), fileFilter(),
                         "Rookling " + QDate::currentDate().toString(Qt::ISODate),
                         [this](const QString& path) { backUpTo(path); });
    };
    addAction(addRow(), "icons/backup", tr("Save a backup"), chooseWhereToSave)->setTint(theme::mintTint);

    addCard(
        tr("Restore"),
        tr("A backup takes the place of everything here. Rookling checks it and asks you first, and keeps what it replaces."),
        "icons/restore");
    QBoxLayout* row = addRow();
    addAction(row, "icons/open", tr("Choose a backup"), [this] {
        files::askToOpen(this, tr("Choose a backup"), fileFilter(),
                         [this](const QString& path) { check(path, tr("Restore this backup?")); });
    })->setTint(theme::mintTint);
    const auto offerUndo = [this, row](const std::optional<QString>& earlier) {
        if (earlier) {
            addAction(row, "icons/undo", tr("Undo the last restore"),
                      [this, earlier] { check(*earlier, tr("Go back to how it was before the last restore?")); });
        }
    };
    m_lookForLastRestore.start([path = folder.path()](const StopFlag&) { return backupBeforeLastRestore(path); },
                               offerUndo);
    addCard(tr("Where everything is saved"), QDir::toNativeSeparators(folder.path()), "icons/open");
}

QString BackupSection::fileFilter()
{
    return tr("Rookling backups (*%1)").arg(Backup::fileEnding);
}

void BackupSection::backUpTo(const QString& filePath)
{
    const auto work = [filePath, folderPath = m_folder.path(), unsaved = m_folder.unsaved()](
                          const ReportProgress& report) { return writeBackup(filePath, folderPath, unsaved, report); };
    const auto deliver = [this, shown = QDir::toNativeSeparators(filePath)](const Result<Backup, BackupError>& backup) {
        if (!backup) {
            showMessage(this, tr("No backup was saved"), sentenceFor(backup.error()) + u'\n' + shown);
            return;
        }
        QStringList sentences = contentsOf(*backup) << shown;
        if (!backup->leftOut.isEmpty()) {
            constexpr qsizetype mostNamed = 3;
            sentences << tr("Files that could not be copied: %1").arg(backup->leftOut.size())
                      << QDir::toNativeSeparators(backup->leftOut.mid(0, mostNamed).join(u'\n'));
        }
        showMessage(this, tr("The backup is saved"), sentences.join(u'\n'));
    };
    ProgressSheet::run(this, tr("Saving the backup…"), m_folder.diskThread(), work, deliver);
}

void BackupSection::check(const QString& filePath, const QString& question)
{
    const auto settings = std::make_shared<Settings>();
    const TakeFile takeSettings = [settings](const QString& path, const QJsonObject& contents) {
        if (path == u"settings.json") {
            JsonFields::read(contents, [&settings](JsonFields& fields) { settings->describe(fields); });
        }
        return true;
    };
    const auto deliver = [this, filePath, question, settings](const Result<Backup, BackupError>& backup) {
        if (backup) {
            askToRestore(question, filePath, *backup, settings->gateCode);
        } else {
            refuseToRestore(backup.error(), filePath);
        }
    };
    ProgressSheet::run(
        this, tr("Checking the backup…"), workerThreads(),
        [filePath, takeSettings](const ReportProgress& report) { return readBackup(filePath, report, takeSettings); },
        deliver);
}

void BackupSection::askToRestore(const QString& question, const QString& filePath, const Backup& backup,
                                 const QString& gateCode)
{
    auto* sheet = new Sheet(this, question);
    sheet->setForGrownUps();
    sheet->addText(
        tr("It was made on %1.").arg(QLocale().toString(backup.made.toLocalTime().date(), QLocale::LongFormat)));
    sheet->addText(contentsOf(backup).join(u'\n'));
    sheet->addText(tr("It takes the place of the players, stars, games and settings here. A copy of those is kept."));
    if (gateCode != family().settings().gateCode) {
        sheet->addText(
            gateCode.isEmpty()
                ? tr("It has no code for grown-ups, so yours will be switched off.")
                : tr("It has its own code for grown-ups. You will need that code to come back to this page."));
    }
    sheet->startGrid(2, {11, 7});
    sheet->addChoice("icons/no", tr("Not now"));
    sheet->addGreenChoice("icons/restore", tr("Yes, restore"), [this, filePath, backup] { restore(filePath, backup); });
    sheet->open();
}

void BackupSection::restore(const QString& filePath, const Backup& backup)
{
    const auto work = [filePath, backup,
                       &folder = m_folder](const ReportProgress& report) -> std::optional<BackupError> {
        if (folder.access() == DataFolder::Access::ReadOnly) {
            return BackupError::CannotWrite;
        }
        const auto unpacked = unpackBackup(filePath, backup, folder.path(), folder.unsaved(), report);
        if (!unpacked) {
            return unpacked.error();
        }
        return folder.restore((*unpacked)->path()) ? std::nullopt : std::optional(BackupError::CannotWrite);
    };
    // After a restore the window builds this page anew, and tells of it.
    const auto deliver = [this, filePath](std::optional<BackupError> error) {
        if (error) {
            refuseToRestore(*error, error == BackupError::CannotWrite ? m_folder.path() : filePath);
        }
    };
    ProgressSheet::run(this, tr("Restoring the backup…"), m_folder.diskThread(), work, deliver)
        ->open(); // At once, so that nothing changes while it runs.
}

void BackupSection::refuseToRestore(BackupError error, const QString& path)
{
    showMessage(this, tr("Nothing was changed"), sentenceFor(error) + u'\n' + QDir::toNativeSeparators(path));
}

QStringList BackupSection::contentsOf(const Backup& backup)
{
    QStringList lines{tr("Players: %1").arg(backup.countIn("players")), tr("Games: %1").arg(backup.countIn("games"))};
    if (const int sets = backup.countIn("homework"); sets > 0) {
        lines << tr("Sets of homework: %1").arg(sets);
    }
    return lines;
}

QString BackupSection::sentenceFor(BackupError error)
{
    switch (error) {
    case BackupError::CannotRead: return tr("This file cannot be opened. It may be locked, or its disk may be gone.");
    case BackupError::TooLarge: return tr("A backup cannot be larger than %1 MiB.").arg(Backup::mostBytes >> 20);
    case BackupError::NotABackup: return tr("This file is not a Rookling backup.");
    case BackupError::Newer: return tr("This backup comes from a newer Rookling. Update Rookling to restore it.");
    case BackupError::CutShort: return tr("The end of this backup is missing. Try copying it again.");
    case BackupError::Garbled: return tr("This backup has been damaged or changed since it was made.");
    case BackupError::ForeignPath: return tr("This backup holds a file that does not belong in Rookling's folder.");
    case BackupError::CannotWrite: return tr("Rookling cannot write here. The disk may be full or locked.");
    case BackupError::Stopped: break;
    }
    return tr("It was stopped before the end.");
}

} // namespace rookling
