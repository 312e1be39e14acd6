#include "content/stickers.h"

#include "content/catalogue.h"
#include "content/variants.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "rules/lookup.h"

#include <QJsonArray>

namespace rookling {
namespace {

/// In the order of Deed.
const QStringList& deedIds()
{
    static const QStringList ids{
        "capture",           "check",        "castling",  "promotion",      "en-passant",  "fork",    "pin", "skewer",
        "discovered-attack", "king-capture", "checkmate", "back-rank-mate", "knight-mate", "comeback"};
    return ids;
}

std::optional<StickerGoal> stickerGoalFrom(const QJsonObject& json)
{
    // In the order of StickerGoal::Kind.
    static const QStringList kinds{"deed", "friend",        "land",         "lesson", "win",     "games",
                                   "draw", "with-a-person", "after-a-loss", "stars",  "puzzles", "after-a-mistake"};
    const qsizetype kind = kinds.indexOf(json["kind"].toString());
    if (kind < 0) {
        return std::nullopt;
    }
    const StickerGoal goal{static_cast<StickerGoal::Kind>(kind), json["of"].toString().split(u' ', Qt::SkipEmptyParts),
                           json["count"].toInt(1)};
    const bool lacksIds = goal.kind <= StickerGoal::Kind::Win && goal.ids.isEmpty();
    if (goal.count < 1 || lacksIds || (goal.kind == StickerGoal::Kind::Deed && !deedIds().contains(goal.ids.first()))) {
        return std::nullopt;
    }
    return goal;
}

std::optional<StickerExample> stickerExampleFrom(const QJsonObject& json)
{
    const Variant* variant = findVariant(json["rules"].toString(standardChessId));
    if (!variant) {
        return std::nullopt;
    }
    const auto position = readFen(json["fen"].toString().toStdString(), variant->rules);
    const std::optional<Move> move =
        position ? findUciMove(*position, variant->rules, json["move"].toString().toStdString()) : std::nullopt;
    if (!move) {
        return std::nullopt;
    }
    StickerExample example{*position, variant->rules, *move};
    for (const QString& word : json["aims"].toString().split(u' ', Qt::SkipEmptyParts)) {
        const std::optional<MoveRequest> aim = parseUci(word.toStdString());
        if (!aim) {
            return std::nullopt;
        }
        example.aims.push_back({aim->from, aim->to});
    }
    return example;
}

} // namespace

QString idOf(Deed deed)
{
    return deedIds().at(static_cast<qsizetype>(deed));
}

Result<Sticker, QString> stickerFromJson(const QJsonObject& entry)
{
    const QString id = entry["id"].toString();
    const std::optional<StickerGoal> goal = stickerGoalFrom(entry["goal"].toObject());
    if (!goal) {
        return QString("Sticker \"%1\" has no goal that can be reached.").arg(id);
    }
    Sticker sticker{id, entry["title"].toString(), entry["text"].toString(), *goal};
    sticker.clue = entry["clue"].toString();
    sticker.board = entry["board"].toString();
    sticker.hat = entry["hat"].toString();
    for (const QJsonValue layer : entry["layers"].toArray()) {
        const QPointF centre(layer[1].toDouble(50), layer[2].toDouble(50));
        sticker.layers.push_back({layer[0].toString(), centre, layer[3].toDouble(100), layer[4].toDouble(0)});
    }
    if (entry.contains("example")) {
        sticker.example = stickerExampleFrom(entry["example"].toObject());
        if (!sticker.example) {
            return QString("The example of sticker \"%1\" is not a position with a legal move.").arg(id);
        }
    }
    return sticker;
}

const std::vector<StickerPage>& stickerPages()
{
    static const std::vector<StickerPage> pages = [] {
        std::vector<StickerPage> loaded;
        for (const QJsonValue json : readJsonObject(":/activities/stickers.json")->value("pages").toArray()) {
            loaded.push_back({json["title"].toString(), json["picture"].toString()});
            for (const auto& entry : json["stickers"].toArray()) {
                if (auto sticker = stickerFromJson(entry.toObject())) {
                    loaded.back().stickers.push_back(std::move(*sticker));
                } else {
                    qWarning("%s", qUtf8Printable(sticker.error()));
                }
            }
        }
        return loaded;
    }();
    return pages;
}

const std::vector<const Sticker*>& allStickers()
{
    static const std::vector<const Sticker*> stickers = [] {
        std::vector<const Sticker*> all;
        for (const StickerPage& page : stickerPages()) {
            for (const Sticker& sticker : page.stickers) {
                all.push_back(&sticker);
            }
        }
        return all;
    }();
    return stickers;
}

const Sticker* findSticker(const QString& id)
{
    return firstThat(allStickers(), [&id](const Sticker* each) { return each->id == id; }).value_or(nullptr);
}

} // namespace rookling
