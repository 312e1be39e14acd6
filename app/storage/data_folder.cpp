#include "storage/data_folder.h"

#include "storage/safe_write.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace rookling {

DataFolder::DataFolder(const QString& path) : m_directory(QDir(path).absolutePath())
{
    m_writer.setMaxThreadCount(1); // Keeps writes in order.
}

DataFolder::~DataFolder()
{
    retryFailed();
    m_writer.waitForDone();
}

QStringList DataFolder::list(const QString& subfolder) const
{
    QStringList names = QDir(m_directory.filePath(subfolder)).entryList({"*.json"}, QDir::Files, QDir::Name);
    for (QString& name : names) {
        name.chop(5);
    }
    return names;
}

bool DataFolder::read(const QString& path, const Reader& reader)
{
    QByteArray bytes = m_unsaved.value(path);
    if (bytes.isEmpty()) {
        QFile file(m_directory.filePath(path));
        if (!file.exists()) {
            return false;
        }
        bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    const QJsonObject contents = QJsonDocument::fromJson(bytes).object();
    const int version = contents["version"].toInt();
    if (version > formatVersion) {
        m_untouchable << path;
        emit newerFileFound(path);
        return false;
    }
    if (version < 1 || !reader(contents)) {
        setAside(path);
        return false;
    }
    return true;
}

void DataFolder::setAside(const QString& path)
{
    QString aside = path + ".damaged";
    for (int number = 2; m_directory.exists(aside); ++number) {
        aside = QString("%1.damaged-%2").arg(path).arg(number);
    }
    if (!m_directory.rename(path, aside)) {
        m_untouchable << path;
    }
    emit fileSetAside(path);
}

void DataFolder::write(const QString& path, QJsonObject contents)
{
    if (m_untouchable.contains(path)) {
        return;
    }
    contents["version"] = formatVersion;
    m_unsaved[path] = QJsonDocument(contents).toJson();
    m_failed.removeAll(path);
    startWriting(path, m_unsaved[path]);
    retryFailed(); // Each new save is also the moment to try again.
}

void DataFolder::retryFailed()
{
    for (const QString& path : std::exchange(m_failed, {})) {
        startWriting(path, m_unsaved.value(path));
    }
}

void DataFolder::remove(const QString& path)
{
    m_unsaved.remove(path);
    m_failed.removeAll(path);
    m_writer.waitForDone();
    m_directory.remove(path);
}

void DataFolder::flush()
{
    m_writer.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void DataFolder::startWriting(const QString& path, const QByteArray& bytes)
{
    m_writer.start([this, path, bytes, fullPath = m_directory.filePath(path)] {
        const bool succeeded = writeSafely(fullPath, bytes);
        QMetaObject::invokeMethod(
            this, [this, path, bytes, succeeded] { noteWritten(path, bytes, succeeded); }, Qt::QueuedConnection);
    });
}

void DataFolder::noteWritten(const QString& path, const QByteArray& bytes, bool succeeded)
{
    if (m_unsaved.value(path) != bytes) {
        return; // A newer write of this file is on its way.
    }
    m_failed.removeAll(path);
    if (succeeded) {
        m_unsaved.remove(path);
    } else {
        m_failed << path;
    }
    if (!succeeded && !m_failing) {
        m_failing = true;
        emit savingFailed();
    } else if (m_failing && m_unsaved.isEmpty()) {
        m_failing = false;
        emit savingResumed();
    }
}

} // namespace rookling
