#include "voice/common/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rookling::voice {
namespace {

QByteArray lineOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QByteArray Request::toLine() const
{
    return lineOf({{"kind", static_cast<int>(kind)},
                   {"text", utterance.text},
                   {"volume", utterance.volume},
                   {"voice", utterance.voice},
                   {"rate", utterance.rate},
                   {"pitch", utterance.pitch},
                   {"recordings", QJsonArray::fromStringList(utterance.recordings)},
                   {"sound", static_cast<int>(sound)},
                   {"locale", locale.bcp47Name()},
                   {"number", number},
                   {"sentAt", sentAt}});
}

Request Request::fromLine(const QByteArray& line)
{
    const QJsonDocument json = QJsonDocument::fromJson(line);
    return {.kind = static_cast<Kind>(json["kind"].toInt()),
            .utterance = {.text = json["text"].toString(),
                          .volume = std::clamp(json["volume"].toDouble(), 0.0, 1.0),
                          .voice = json["voice"].toString(),
                          .rate = std::clamp(json["rate"].toDouble(), -1.0, 1.0),
                          .pitch = std::clamp(json["pitch"].toDouble(), -1.0, 1.0),
                          .recordings = json["recordings"].toVariant().toStringList()},
            .sound = static_cast<Sound>(json["sound"].toInt()),
            .locale = QLocale(json["locale"].toString()),
            .number = json["number"].toInt(),
            .sentAt = json["sentAt"].toInteger()};
}

QByteArray Reply::toLine() const
{
    QJsonObject json{{"number", number}, {"done", done}};
    if (findings) {
        QJsonArray voices;
        for (const VoiceInfo& voice : findings->voices) {
            voices.append(QJsonObject{{"id", voice.id}, {"name", voice.name}});
        }
        json["status"] = static_cast<int>(findings->status);
        json["voices"] = voices;
    }
    return lineOf(json);
}

Reply Reply::fromLine(const QByteArray& line)
{
    const QJsonDocument json = QJsonDocument::fromJson(line);
    Reply reply{json["number"].toInt(), json["done"].toBool()};
    if (json["status"].isDouble()) {
        Findings findings{static_cast<Status>(json["status"].toInt())};
        const QJsonArray voices = json["voices"].toArray();
        for (const QJsonValue voice : voices) {
            findings.voices.append({voice["id"].toString(), voice["name"].toString()});
        }
        reply.findings = findings;
    }
    return reply;
}

} // namespace rookling::voice
