#include "pages/games/file_dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace rookling {
namespace {

QFileDialog* makeFileDialog(QWidget* owner, const QString& title, const QStringList& filters,
                            const FileDialogs::Chosen& chosen)
{
    // With no folder given, Qt goes back to the one that was used last.
    auto* dialog = new QFileDialog(owner, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::fileSelected, owner, chosen, Qt::QueuedConnection);
    return dialog;
}

void openForSaving(QFileDialog* dialog, QString name, const QString& ending)
{
    // The name may hold a player's, and so anything at all.
    static const QRegularExpression notInFileNames(R"([\x00-\x1f<>:"/\\|?*.])");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(name.replace(notInFileNames, " ").simplified().left(60) + u'.' + ending);
    dialog->open();
}

} // namespace

void FileDialogs::openGames(QWidget* owner, const Chosen& chosen)
{
    QFileDialog* dialog = makeFileDialog(owner, tr("Open a chess file"),
                                         {tr("Chess files (*.pgn *.fen *.epd *.txt)"), tr("All files (*)")}, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void FileDialogs::saveGames(QWidget* owner, const QString& name, const Chosen& chosen)
{
    openForSaving(makeFileDialog(owner, tr("Export as PGN"), {tr("Chess games (*.pgn)")}, chosen), name, "pgn");
}

void FileDialogs::savePicture(QWidget* owner, const QString& name, const Chosen& chosen)
{
    openForSaving(makeFileDialog(owner, tr("Save a picture"), {tr("Pictures (*.png)")}, chosen), name, "png");
}

} // namespace rookling
