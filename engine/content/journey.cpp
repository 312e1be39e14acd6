#include "content/journey.h"

#include "content/catalogue.h"
#include "content/text.h"
#include "content/variants.h"
#include "rules/lookup.h"

#include <QJsonArray>

#include <algorithm>

namespace rookling {
namespace {

/// The key that a step has tells its kind.
std::optional<JourneyStep> readJourneyStep(const QJsonObject& json)
{
    using enum JourneyStep::Kind;
    JourneyStep step{.exerciseCount = json["count"].toInt(),
                     .isPractice = json["practice"].toBool(),
                     .isTold = json["told"].toBool(),
                     .doneWith = json["with"].toString().split(u' ', Qt::SkipEmptyParts)};
    if (json.contains("story")) {
        step.subject = json["story"].toString();
        return step;
    }
    if (json.contains("game")) {
        step.kind = Game;
        step.subject = json["game"].toString();
        step.friendLevel = json["friend"].toInt();
        return step.friendLevel > 0 && findVariant(step.subject) ? std::optional(step) : std::nullopt;
    }
    if (json.contains("lesson")) {
        step.kind = Lesson;
        step.subject = json["lesson"].toString();
        step.exerciseIds = json["exercises"].toString().split(u' ', Qt::SkipEmptyParts);
        step.exerciseCount = static_cast<int>(step.exerciseIds.size());
    } else if (json.contains("puzzles")) {
        step.kind = Puzzles;
        step.subject = json["puzzles"].toString();
    } else {
        step.kind = Review;
        step.subject = "review";
        step.exerciseCount = json["review"].toInt();
    }
    return step.exerciseCount > 0 ? std::optional(step) : std::nullopt;
}

Result<JourneyStop, QString> readJourneyStop(const QJsonObject& json, const QHash<QString, QJsonObject>& headings)
{
    JourneyStop stop{
        .id = json["id"].toString(), .teaser = json["teaser"].toString(), .recap = json["recap"].toString()};
    QJsonObject heading;
    QString gameName;
    for (const auto& item : json["steps"].toArray()) {
        std::optional<JourneyStep> step = readJourneyStep(item.toObject());
        if (!step) {
            return QString("Step %1 of the stop \"%2\" needs a story, a known game with a friend, or exercises.")
                .arg(stop.steps.size() + 1)
                .arg(stop.id);
        }
        if (step->kind == JourneyStep::Kind::Game) {
            gameName = toQString(findVariant(step->subject)->name);
        } else if (step->kind == JourneyStep::Kind::Lesson || step->kind == JourneyStep::Kind::Puzzles) {
            if (!headings.contains(step->subject)) {
                return QString(R"(The stop "%1" names the unknown chapter "%2".)").arg(stop.id, step->subject);
            }
            heading = heading.isEmpty() ? headings[step->subject] : heading;
        }
        step->id = stop.id + u'/' + item.toObject()["as"].toString(step->subject);
        stop.steps.push_back(*step);
    }
    stop.title = json["title"].toString(heading.value("title").toString(gameName));
    stop.picture = json["picture"].toString(heading.value("picture").toString());
    if (const QString needs = heading.value("needs").toString(); !needs.isEmpty()) {
        stop.needs = needs == "castling" ? Needs::Castling : Needs::EnPassant;
    }
    if (QStringList{stop.id, stop.title, stop.picture}.contains(QString()) || stop.steps.empty()) {
        return QString("The stop \"%1\" needs an id, a title, a picture and steps.").arg(stop.id);
    }
    return stop;
}

Journey loadJourney()
{
    QHash<QString, QJsonObject> headings;
    for (const char* index : {":/activities/lessons.json", ":/activities/puzzles.json"}) {
        for (const auto& item : readJsonObject(index)->value("chapters").toArray()) {
            headings[item.toObject().value("id").toString()] = item.toObject();
        }
    }
    const auto json = readJsonObject(":/activities/journey.json");
    const auto loaded = json ? journeyFromJson(*json, headings) : json.error();
    if (!loaded) {
        qFatal("%s", qUtf8Printable(loaded.error()));
    }
    return *loaded;
}

} // namespace

QList<const JourneyStop*> Journey::stops() const
{
    QList<const JourneyStop*> all;
    for (const Land& land : lands) {
        for (const JourneyStop& stop : land.stops) {
            all << &stop;
        }
    }
    return all;
}

const JourneyStop* Journey::findStop(const QString& id) const
{
    return firstThat(stops(), [&id](const JourneyStop* stop) { return stop->id == id; }).value_or(nullptr);
}

const JourneyStep* Journey::findStep(const QString& id) const
{
    const JourneyStop* stop = findStop(id.section(u'/', 0, 0));
    return stop ? entryWith(stop->steps, &JourneyStep::id, id) : nullptr;
}

const JourneyStop& Journey::stopOf(const JourneyStep& step) const
{
    return *findStop(step.id.section(u'/', 0, 0));
}

const Land& Journey::landOf(const JourneyStop& stop) const
{
    const auto holdsIt = [&stop](const Land& land) {
        return entryWith(land.stops, &JourneyStop::id, stop.id) != nullptr;
    };
    return *std::ranges::find_if(lands, holdsIt);
}

const Journey& journey()
{
    static const Journey loaded = loadJourney();
    return loaded;
}

Result<Journey, QString> journeyFromJson(const QJsonObject& json, const QHash<QString, QJsonObject>& headings)
{
    Journey read{.starts = json["starts"].toVariant().toStringList(), .rejoin = json["rejoin"].toString()};
    for (const QJsonValue land : json["lands"].toArray()) {
        read.lands.push_back({.id = land["id"].toString(),
                              .title = land["title"].toString(),
                              .boardColours = land["board"].toString().split(u' '),
                              .isGentle = land["gentle"].toBool()});
        for (const auto& each : land["stops"].toArray()) {
            const auto stop = readJourneyStop(each.toObject(), headings);
            if (!stop) {
                return stop.error();
            }
            read.lands.back().stops.push_back(*stop);
        }
    }
    for (const QString& start : read.starts + QStringList{read.rejoin}) {
        if (!read.findStop(start)) {
            return QString("There is no stop \"%1\" to start at.").arg(start);
        }
    }
    return read;
}

} // namespace rookling
