#include "voice/recordings.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace rookling {
namespace {

/// Empty if there is none. The words may have been recorded with another ending.
QString fileOf(const QString& folder, const QString& role, const QString& words)
{
    static const QRegularExpression ending("([,:]|[.!?]+)$");
    const QString bare = QString(words).remove(ending);
    for (const QString& text : {words, bare, QString(bare + u'.')}) {
        // As in tools/voice/lines.py.
        const QByteArray key =
            QCryptographicHash::hash(QString(role + u'\t' + text).toUtf8(), QCryptographicHash::Sha1);
        if (QString path = folder + u'/' + key.toHex().left(12) + ".opus"; QFileInfo::exists(path)) {
            return path;
        }
    }
    return {};
}

/// A sentence with a list, a large number or two names is recorded in parts. The longest that fits is taken first.
QStringList filesOfSentence(const QString& folder, const QString& role, const QString& sentence)
{
    constexpr int mostParts = 8;
    constexpr qsizetype longestLine = 250;
    QStringList files;
    for (QString rest = sentence; files.size() < mostParts && rest.size() <= longestLine;) {
        qsizetype length = rest.size();
        QString file;
        while (length > 0 && (file = fileOf(folder, role, rest.left(length))).isEmpty()) {
            length = rest.lastIndexOf(u' ', length - 1);
        }
        if (file.isEmpty()) {
            break;
        }
        files << file;
        rest = rest.sliced(length).trimmed();
        if (rest.isEmpty()) {
            return files;
        }
    }
    return {};
}

QStringList filesOf(const QString& folder, const QString& role, const QString& words)
{
    QStringList files;
    for (const QString& sentence : sentencesOf(words)) {
        const QStringList more = filesOfSentence(folder, role, sentence);
        if (more.isEmpty()) {
            return {};
        }
        files += more;
    }
    return files;
}

} // namespace

QStringList sentencesOf(const QString& words)
{
    QStringList sentences;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Sentence, words);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position()) {
        sentences << words.sliced(start, finder.position() - start).trimmed();
    }
    sentences.removeAll(QString());
    return sentences;
}

QString recordingsFolder(const QString& language)
{
    for (const QString& name : {language, language.section(u'_', 0, 0)}) {
        if (QString folder = QCoreApplication::applicationDirPath() + "/" ROOKLING_SHARE_FOLDER "/voice/" + name;
            QFileInfo::exists(folder)) {
            return folder;
        }
    }
    return {};
}

/// A child may be called "Knight", so a name is replaced only where the words have no recording as they stand.
QStringList recordingsOf(const QString& words, const QString& role, const Nicknames& nicknames)
{
    const QString folder = recordingsFolder();
    if (folder.isEmpty()) {
        return {};
    }
    if (QStringList files = filesOf(folder, role, words); !files.isEmpty()) {
        return files;
    }
    // In this order "Ann Lee" comes before "Ann".
    QString renamed = words;
    const QStringList names = nicknames.keys();
    std::for_each(names.rbegin(), names.rend(), [&](const QString& name) {
        renamed.replace(QRegularExpression("(?<!\\p{L})" + QRegularExpression::escape(name) + "(?!\\p{L})"),
                        nicknames[name]);
    });
    return renamed == words ? QStringList() : filesOf(folder, role, renamed);
}

} // namespace rookling
