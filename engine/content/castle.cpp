#include "content/castle.h"

#include "content/catalogue.h"
#include "notation/identifiers.h"

#include <QJsonArray>

namespace rookling {

const Castle& castle()
{
    static const Castle loaded = [] {
        const QJsonObject file = *readJsonObject(":/activities/castle.json");
        Castle read;
        for (const QJsonValue each : file["residents"].toArray()) {
            const QJsonValue at = each["at"];
            read.residents.push_back({each["story"].toString(),
                                      parsePieceType(each["piece"].toString().toStdString()),
                                      each["friend"].toInt(),
                                      each["picture"].toString(),
                                      each["title"].toString(),
                                      each["text"].toString(),
                                      {at[0].toDouble(), at[1].toDouble()},
                                      at[2].toDouble()});
        }
        for (const QJsonValue each : file["presents"].toArray()) {
            read.presents.push_back({each["picture"].toString(), each["title"].toString()});
        }
        for (const QJsonValue each : file["onWood"].toArray()) {
            read.ideas.push_back({each["after"].toString(), each["text"].toString()});
        }
        return read;
    }();
    return loaded;
}

} // namespace rookling
