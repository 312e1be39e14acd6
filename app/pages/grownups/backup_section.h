#pragma once

#include "disk/backup.h"
#include "pages/shared/section.h"
#include "session/background_job.h"

namespace rookling {

class DataFolder;

/// Saves all of the family's files as one, and brings them back from one.
class BackupSection : public Section {
    Q_OBJECT

public:
    BackupSection(Family& family, DataFolder& folder);

private:
    static QString fileFilter();

    void backUpTo(const QString& filePath);
    void check(const QString& filePath, const QString& question);
    void askToRestore(const QString& question, const QString& filePath, const Backup& backup, const QString& gateCode);
    void restore(const QString& filePath, const Backup& backup);

    void refuseToRestore(BackupError error, const QString& path);
    static QStringList contentsOf(const Backup& backup);
    static QString sentenceFor(BackupError error);

    DataFolder& m_folder;
    BackgroundJob m_lookForLastRestore;
};

} // namespace rookling
