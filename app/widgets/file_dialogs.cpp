#include "widgets/file_dialogs.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileDialog>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace rookling::files {
namespace {

QFileDialog* makeDialog(QWidget* owner, const QString& title, const QStringList& filters, const Chosen& chosen)
{
    // The first dialog opens in Documents. With no folder given, Qt goes back to the one that was used last.
    static bool isFirst = true;
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString start = documents.exists() ? documents.path() : QDir::homePath();
    auto* dialog = new QFileDialog(owner, title, std::exchange(isFirst, false) ? start : QString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    // Queued, so that the dialog has closed before a sheet disables what lies under it.
    QObject::connect(dialog, &QFileDialog::fileSelected, owner, chosen, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void askToOpen(QWidget* owner, const QString& title, const QString& filter, const Chosen& chosen)
{
    QFileDialog* dialog =
        makeDialog(owner, title, {filter, QCoreApplication::translate("FileDialogs", "All files (*)")}, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askToSave(QWidget* owner, const QString& title, const QString& filter, const QString& name, const Chosen& chosen)
{
    // The name may hold a player's, and so anything at all.
    static const QRegularExpression notInFileNames(R"([\x00-\x1f<>:"/\\|?*.])");
    const QString ending = filter.section("*.", -1).section(u')', 0, 0);
    QFileDialog* dialog = makeDialog(owner, title, {filter}, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(QString(name).replace(notInFileNames, " ").simplified().left(60) + u'.' + ending);
    dialog->open();
}

std::optional<QByteArray> readStart(const QString& path, qint64 mostBytes)
{
    // A pipe or a device could keep the reader waiting for ever.
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    QByteArray bytes = file.read(std::min(file.size(), mostBytes));
    return file.error() == QFile::NoError ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace rookling::files
