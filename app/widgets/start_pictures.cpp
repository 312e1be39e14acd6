#include "widgets/start_pictures.h"

#include "session/background_job.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>

namespace rookling {
namespace {

StartPictures*& startInProgress()
{
    static StartPictures* current = nullptr;
    return current;
}

/// Another build may draw differently.
QString programStamp()
{
    const QFileInfo program(QCoreApplication::applicationFilePath());
    return QString("%1 %2 %3").arg(qVersion()).arg(program.size()).arg(program.lastModified().toMSecsSinceEpoch());
}

quint64 fingerprintOf(const QImage& image)
{
    return qHashBits(image.constBits(), image.sizeInBytes());
}

} // namespace

StartPictures::StartPictures(const QString& dataPath)
    : m_path(QDir(dataPath).filePath("start-pictures.cache")), m_reading(std::async(std::launch::async, read, m_path))
{
    startInProgress() = this;
}

StartPictures::~StartPictures()
{
    startInProgress() = nullptr;
}

QImage StartPictures::find(const QString& key)
{
    if (startInProgress() == nullptr || !startInProgress()->entries().contains(key)) {
        return {};
    }
    Entry& entry = startInProgress()->entries()[key];
    entry.age = Entry::Age::Shown;
    return entry.image;
}

void StartPictures::note(const QString& key, const QImage& image)
{
    if (StartPictures* start = startInProgress()) {
        start->entries()[key] = {image};
        start->m_hasNews = true;
    }
}

void StartPictures::finish(bool mayWrite)
{
    startInProgress() = nullptr;
    entries().removeIf([](QHash<QString, Entry>::iterator each) { return each->age == Entry::Age::Older; });
    if (mayWrite && m_hasNews) {
        workerThreads()->start([path = m_path, contents = m_contents] { write(path, contents); });
    }
    m_contents = {};
}

QHash<QString, StartPictures::Entry>& StartPictures::entries()
{
    if (m_reading.valid()) {
        m_contents = m_reading.get();
        if (const QString stamp = programStamp(); m_contents.program != stamp) {
            m_contents = {stamp, {}};
        }
    }
    return m_contents.entries;
}

StartPictures::Contents StartPictures::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QDataStream stream(&file);
    Contents contents;
    stream >> contents.program;
    while (!stream.atEnd()) {
        QString key;
        QSize size;
        qreal ratio = 1;
        bool opaque = false;
        bool wasShown = false;
        quint64 fingerprint = 0;
        stream >> key >> size >> ratio >> opaque >> wasShown >> fingerprint;
        if (size.isEmpty() || qint64{size.width()} * size.height() > file.bytesAvailable() / 4) {
            return {};
        }
        QImage image(size, opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        file.read(reinterpret_cast<char*>(image.bits()), image.sizeInBytes());
        if (fingerprintOf(image) != fingerprint) {
            return {};
        }
        contents.entries[key] = {image, wasShown ? Entry::Age::LastShown : Entry::Age::Older};
    }
    return contents;
}

void StartPictures::write(const QString& path, const Contents& contents)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return;
    }
    QDataStream stream(&file);
    stream << contents.program;
    for (const auto& [key, entry] : contents.entries.asKeyValueRange()) {
        const QImage& image = entry.image;
        stream << key << image.size() << image.devicePixelRatio() << !image.hasAlphaChannel()
               << (entry.age == Entry::Age::Shown) << fingerprintOf(image);
        file.write(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
    }
    file.commit(); // Without it, the next start only takes longer.
}

} // namespace rookling
