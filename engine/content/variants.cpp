#include "content/variants.h"

#include "content/exercise.h"
#include "notation/fen.h"
#include "rules/lookup.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace rookling {
namespace {

/// Sets `value` to the choice whose id is `json`. The ids are in the order of the enum.
template <typename Enum> bool readChoice(const QJsonValue& json, const QStringList& ids, Enum& value)
{
    const qsizetype index = ids.indexOf(json.toString());
    if (index >= 0) {
        value = static_cast<Enum>(index);
    }
    return index >= 0;
}

bool readFlag(const QJsonValue& json, bool& value)
{
    value = json.toBool();
    return json.isBool();
}

/// The seed is a stand-in: whoever starts a game gives it a fresh one.
bool readQuestCards(const QJsonValue& json, RuleSet& rules)
{
    rules.questSeed = json.toBool() ? std::optional<std::uint32_t>(0) : std::nullopt;
    return json.isBool();
}

bool readErrand(const QString& key, const QJsonValue& json, Errands& errands)
{
    if (key == u"whiteFinish" || key == u"blackFinish") {
        SquareSet& finish = errands.finish[key == u"whiteFinish" ? Color::White : Color::Black];
        finish = parseSquares(json.toString()).value_or(SquareSet());
        return finish.any();
    }
    if (key == u"spared") {
        errands.spared = {{json.toInt(), json.toInt()}};
    } else if (key == u"movesToSurvive") {
        errands.movesToSurvive = json.toInt();
    } else {
        return key == u"blackOnlyRuns" && readFlag(json, errands.blackOnlyRuns);
    }
    return json.toInt() > 0;
}

bool readRule(const QString& key, const QJsonValue& json, RuleSet& rules)
{
    return (key == u"kings" && readChoice(json, {"check", "capture-wins", "ordinary", "none"}, rules.kings)) ||
           (key == u"farRank" && readChoice(json, {"promotes", "wins"}, rules.farRank)) ||
           (key == u"stuck" && readChoice(json, {"draws", "loses"}, rules.stuck)) ||
           (key == u"capturingAllWins" && readFlag(json, rules.capturingAllWins)) ||
           (key == u"drawsByCounting" && readFlag(json, rules.drawsByCounting)) ||
           (key == u"questCards" && readQuestCards(json, rules)) || readErrand(key, json, rules.errands);
}

/// Reads one entry of games.json. The error is for whoever wrote the entry, and names its id.
Result<Variant, QString> variantFromJson(const QJsonObject& entry)
{
    const QString id = entry["id"].toString();
    const QString name = entry["name"].toString();
    if (id.isEmpty() || name.isEmpty()) {
        return QString("The game \"%1\" needs an id and a name.").arg(id + name);
    }
    RuleSet rules;
    const QJsonObject differences = entry["rules"].toObject();
    for (const QString& key : differences.keys()) {
        if (!readRule(key, differences[key], rules)) {
            return QString("The game \"%1\" has an unknown rule or value: %2.").arg(id, key);
        }
    }
    const auto start = readFen(entry["fen"].toString().toStdString(), rules);
    if (!start) {
        return QString("The game \"%1\" has a FEN that cannot be played.").arg(id);
    }
    for (const Color color : allColors) {
        if (start->pieces(color).size() <= rules.errands.spared[color]) {
            rules.errands.spared[color] = 0;
        }
    }
    return Variant{id.toStdString(), name.toStdString(), rules, *start};
}

enum class Wanted : std::uint8_t { All, WithTile };

std::vector<Variant> loadVariants(Wanted wanted)
{
    std::vector<Variant> loaded;
    QFile file(":/activities/games.json");
    const QJsonArray entries =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
    for (const auto& entry : entries) {
        const QJsonObject fields = entry.toObject();
        if (wanted == Wanted::WithTile && (fields["retired"].toBool() || fields["unlisted"].toBool())) {
            continue;
        }
        if (const auto variant = variantFromJson(fields)) {
            loaded.push_back(*variant);
        } else {
            qWarning("%s", qUtf8Printable(variant.error()));
        }
    }
    return loaded;
}

} // namespace

const std::vector<Variant>& variants()
{
    static const std::vector<Variant> all = loadVariants(Wanted::All);
    return all;
}

const std::vector<Variant>& offeredVariants()
{
    static const std::vector<Variant> offered = loadVariants(Wanted::WithTile);
    return offered;
}

QStringList variantIds()
{
    QStringList ids;
    for (const Variant& variant : variants()) {
        ids << QString::fromStdString(variant.id);
    }
    return ids;
}

const Variant* findVariant(const QString& id)
{
    return entryWith(variants(), &Variant::id, id.toStdString());
}

} // namespace rookling
