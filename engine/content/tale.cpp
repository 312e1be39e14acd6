#include "content/tale.h"

#include "content/catalogue.h"
#include "notation/identifiers.h"
#include "rules/lookup.h"

namespace rookling {
namespace {

const QJsonObject& taleFile()
{
    static const QJsonObject json = *readJsonObject(":/activities/tale.json");
    return json;
}

QString rhymeNamed(const QString& piece)
{
    return taleFile().value("rhymes").toObject().value(piece).toObject().value("text").toString();
}

} // namespace

int TalePart::wordCount() const
{
    qsizetype count = 0;
    for (const auto& scene : scenes) {
        for (const auto& item : scene.toObject().value("beats").toArray()) {
            const QJsonObject beat = item.toObject();
            count += (textOfBeat(beat) + u' ' + beat["prompt"].toString()).split(u' ', Qt::SkipEmptyParts).size();
        }
    }
    return static_cast<int>(count);
}

const std::vector<TalePart>& taleParts()
{
    static const std::vector<TalePart> parts = [] {
        std::vector<TalePart> loaded;
        for (const QJsonValue json : taleFile().value("parts").toArray()) {
            loaded.push_back({json["id"].toString(), json["title"].toString(), json["picture"].toString(),
                              json["scenes"].toArray(), taleFile().value("roles").toObject()});
        }
        return loaded;
    }();
    return parts;
}

const TalePart* findTalePart(const QString& id)
{
    return entryWith(taleParts(), &TalePart::id, id);
}

QString rhymeOf(PieceType type)
{
    return rhymeNamed(toQString(idOf(type)));
}

QString textOfBeat(const QJsonObject& beat)
{
    return beat.contains("rhyme") ? rhymeNamed(beat["rhyme"].toString()) : beat["text"].toString();
}

} // namespace rookling
