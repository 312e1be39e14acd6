#pragma once

#include "themes.h"

#include <QDir>
#include <QJsonObject>

namespace rookling::miner {

/// The file of one set of puzzles. Errors are printed.
class SetFile {
public:
    static std::optional<SetFile> read(const QDir& folder, const Theme& theme);

    const Theme& theme() const { return *m_theme; }
    const std::vector<Task>& tasks() const { return m_tasks; }
    /// Since it was read.
    const std::vector<Puzzle>& added() const { return m_added; }
    std::size_t room() const { return m_theme->wanted - std::min(m_theme->wanted, m_tasks.size()); }

    void add(const Puzzle& puzzle);
    /// Retires the puzzles that are not fair.
    void review();
    /// Measures each puzzle, and writes the easiest first.
    bool write() const;

private:
    const Theme* m_theme = nullptr;
    QString m_path;
    QJsonObject m_defaults;
    QStringList m_retiredIds;
    /// Each task, and its line in the file.
    std::vector<Task> m_tasks;
    std::vector<QJsonObject> m_rows;
    std::vector<Puzzle> m_added;
};

} // namespace rookling::miner
