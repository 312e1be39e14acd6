#include "content/chapter.h"

#include "notation/coordinates.h"
#include "notation/fen.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"

#include <QJsonArray>

namespace rookling {
namespace {

/// Either side may move twice running, so that one piece can show its moves.
std::optional<Demonstration::Frame> frameAfter(const Position& position, const RuleSet& rules, const QString& uci)
{
    for (const Position& turn : {position, position.afterPass()}) {
        if (const std::optional<Move> move =
                findProblem(turn, rules) ? std::nullopt : findUciMove(turn, rules, uci.toStdString())) {
            return Demonstration::Frame{turn.after(*move), move};
        }
    }
    return std::nullopt;
}

std::optional<Demonstration> readDemonstration(const QJsonObject& json)
{
    // A board with both kings follows Standard Chess.
    const std::string fen = json["fen"].toString().toStdString();
    const RuleSet rules = readFen(fen) ? RuleSet() : rulesFor(Goal::CollectStars);
    const auto start = readFen(fen, rules);
    const std::optional<SquareSet> marked = parseSquares(json["squares"].toString());
    if (!start || !marked || json["text"].toString().isEmpty()) {
        return std::nullopt;
    }
    Demonstration demonstration{json["text"].toString(), rules, *marked, {{*start}}};
    for (const QString& uci : json["moves"].toString().split(u' ', Qt::SkipEmptyParts)) {
        const auto frame = frameAfter(demonstration.frames.back().position, rules, uci);
        if (!frame) {
            return std::nullopt;
        }
        demonstration.frames.push_back(*frame);
    }
    return demonstration;
}

QJsonObject withDefaults(QJsonObject defaults, const QJsonObject& json)
{
    for (const QString& key : json.keys()) {
        defaults[key] = json[key];
    }
    return defaults;
}

} // namespace

const Exercise* Chapter::find(const QString& exerciseId) const
{
    return entryWith(exercises, &Exercise::id, exerciseId);
}

QStringList Chapter::exerciseIds(Switches switches) const
{
    QStringList ids;
    for (const Exercise& exercise : exercises) {
        if ((exercise.needs != Needs::Castling || switches.castling) &&
            (exercise.needs != Needs::EnPassant || switches.enPassant)) {
            ids << exercise.id;
        }
    }
    return ids;
}

Result<Chapter, QString> chapterFromJson(Chapter::Kind kind, const QJsonObject& heading, const QJsonObject& content)
{
    Chapter chapter{kind, heading["id"].toString(), heading["title"].toString(), heading["picture"].toString(),
                    heading["topic"].toString()};
    const QJsonArray exercises = content["exercises"].toArray();
    if (QStringList{chapter.id, chapter.title, chapter.picture, chapter.topic}.contains(QString()) ||
        exercises.isEmpty()) {
        return QString("The chapter \"%1\" needs an id, a title, a picture, a topic and exercises.").arg(chapter.id);
    }
    if (kind == Chapter::Kind::Lesson) {
        chapter.demonstration = readDemonstration(content["demonstration"].toObject());
        if (!chapter.demonstration) {
            return QString("The stop \"%1\" needs a demonstration that can be played.").arg(chapter.id);
        }
    }
    chapter.isAdvanced = heading["advanced"].toBool();
    chapter.retiredIds = content["retired"].toVariant().toStringList();
    QJsonObject defaults = content["defaults"].toObject();
    defaults.insert("needs", heading["needs"]);
    for (const auto& item : exercises) {
        const auto exercise = exerciseFromJson(withDefaults(defaults, item.toObject()));
        if (!exercise) {
            return exercise.error();
        }
        chapter.exercises.push_back(*exercise);
    }
    return chapter;
}

} // namespace rookling
