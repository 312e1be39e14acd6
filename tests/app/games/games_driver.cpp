#include "app/games/games_driver.h"

#include "notation/coordinates.h"
#include "pages/games/saved_games_model.h"
#include "widgets/progress_sheet.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>

namespace rookling::test {

GamesDriver::GamesDriver(LanguageWishes wishes) : Driver(std::move(wishes))
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

void GamesDriver::openMyGames() const
{
    for (const char* step : {"Games", "Home", "My games"}) {
        if (button(step) != nullptr) {
            press(step);
        }
    }
    waitForWork();
}

QListView& GamesDriver::list() const
{
    const QList<QListView*> lists = visible<QListView>();
    if (lists.isEmpty()) {
        endTest("No list is showing, only:\n" + shownText());
    }
    return *lists.first();
}

QStringList GamesDriver::cards() const
{
    waitForWork();
    QStringList names;
    for (int row = 0; !visible<QListView>().isEmpty() && row < list().model()->rowCount(); ++row) {
        names << list().model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
    }
    return names;
}

void GamesDriver::clickCard(int row) const
{
    waitForWork();
    const QModelIndex index = list().model()->index(row, 0);
    list().scrollTo(index);
    QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().visualRect(index).center());
    waitForWork();
}

void GamesDriver::choose(int row, const QString& choice) const
{
    clickCard(row);
    press(choice);
}

qsizetype GamesDriver::savedCount() const
{
    services().folder.flush();
    return services().folder.list("games").size();
}

QString GamesDriver::writeFile(const QString& name, const QByteArray& bytes) const
{
    QFile file(pathOf(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("%s cannot be written.", qPrintable(file.fileName()));
    }
    return file.fileName();
}

QByteArray GamesDriver::readFile(const QString& name) const
{
    QFile file(pathOf(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void GamesDriver::answerDialog(const QString& path) const
{
    const QList<QFileDialog*> dialogs = visible<QFileDialog>();
    QCOMPARE(dialogs.size(), 1);
    dialogs.first()->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialogs.first())->accept();
    window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
    waitForWork();
}

void GamesDriver::paste(const QString& text) const
{
    QApplication::clipboard()->setText(text);
    QTest::keySequence(window().windowHandle(), QKeySequence::Paste);
    waitForWork();
}

void GamesDriver::openFile(const QString& path) const
{
    window().openFile(path);
    waitForWork();
}

void GamesDriver::waitForWork()
{
    QTest::qWait(1);
    QVERIFY(QTest::qWaitFor(
        [] {
            const QWidgetList windows = QApplication::topLevelWidgets();
            return std::none_of(windows.begin(), windows.end(),
                                [](const QWidget* each) { return each->findChild<ProgressSheet*>() != nullptr; });
        },
        60'000));
    // The page that the work leads to may need one turn of the event loop to begin, and one to show its parts.
    QTest::qWait(1);
    QTest::qWait(1);
    // A list reads its games when they are looked at.
    QVERIFY(QTest::qWaitFor([] {
        for (const QWidget* window : QApplication::topLevelWidgets()) {
            for (const auto* model : window->findChildren<SavedGamesModel*>()) {
                int unread = model->isSearching() ? 1 : 0;
                for (int row = 0; row < model->rowCount(); ++row) {
                    unread += model->recordAt(row) ? 0 : 1;
                }
                if (unread > 0) {
                    return false;
                }
            }
        }
        return true;
    }));
    QTest::qWait(1);
}

QString GamesDriver::moves() const
{
    QStringList words;
    for (const Move move : game().moves()) {
        words << toQString(toUci(move));
    }
    return words.join(u' ');
}

} // namespace rookling::test
