#pragma once

#include "app/driver.h"

class QListView;

namespace rookling::test {

/// The app, with the steps that lists of games, files and the clipboard need.
class GamesDriver : public Driver {
public:
    explicit GamesDriver(LanguageWishes wishes = {.ofSystem = {"en"}});

    /// From any page.
    void openMyGames() const;
    QListView& list() const;
    /// What a screen reader calls each card of the list that shows.
    QStringList cards() const;
    void clickCard(int row) const;
    /// Clicks a card, and presses a choice on its sheet.
    void choose(int row, const QString& choice) const;
    qsizetype savedCount() const;

    /// A path beside the data folder.
    QString pathOf(const QString& name) const { return m_files.filePath(name); }
    QString writeFile(const QString& name, const QByteArray& bytes) const;
    QByteArray readFile(const QString& name) const;
    /// Types a path into the file dialog that is open, and accepts it.
    void answerDialog(const QString& path) const;
    /// Pastes with the platform's shortcut, and waits for the reader.
    void paste(const QString& text) const;
    void openFile(const QString& path) const;
    static void waitForWork();
    /// "e2e4 e7e5", in the order of play.
    QString moves() const;

private:
    QTemporaryDir m_files;
};

} // namespace rookling::test
