#include "content/friends.h"

#include "content/catalogue.h"
#include "content/openings.h"
#include "rules/random.h"

#include <QJsonArray>
#include <QJsonValue>

#include <algorithm>

namespace rookling {

namespace {

Strength strengthFrom(const QJsonValue& json, int level)
{
    const QJsonValue overlooks = json["overlooks"];
    return {{static_cast<std::uint64_t>(json["nodes"].toInt()), json["depth"].toInt(SearchLimits().depth)},
            json["chance"].toInt(),
            {overlooks["capture"].toInt(), overlooks["threat"].toInt(), overlooks["kingCapture"].toInt(),
             overlooks["kingThreat"].toInt(), BlindSpots().carelessness, json["mindsQueen"].toBool()},
            overlooks["card"].toInt(),
            json["grabs"].toInt(),
            json["finishes"].toBool(),
            json["hurries"].toBool(),
            json["playsAsTaught"].toBool(),
            level,
            json["triesFourMoveMate"].toBool(),
            json["knowsOpenings"].toBool() ? &openingBook() : nullptr};
}

} // namespace

const std::vector<Friend>& friends()
{
    static const std::vector<Friend> ladder = [] {
        constexpr EnumArray<Occasion, const char*, allOccasions.size()> occasionIds{
            {"greeting", "lost-piece", "took-piece", "good-move", "cornered", "beaten", "thanks", "checked",
             "slipped"}};
        std::vector<Friend> loaded;
        for (const QJsonValue json : readJsonObject(":/activities/friends.json")->value("friends").toArray()) {
            Friend next{json["level"].toInt(),    json["name"].toString(),
                        json["text"].toString(),  json["picture"].toString(),
                        json["pitch"].toDouble(), strengthFrom(json["strength"], json["level"].toInt())};
            for (const Occasion occasion : allOccasions) {
                next.lines[occasion] = json["lines"][QLatin1StringView(occasionIds[occasion])]["text"].toString();
            }
            for (const char* id : {"poked-1", "poked-2", "poked-3"}) {
                next.answers << json["lines"][QLatin1StringView(id)]["text"].toString();
            }
            loaded.push_back(next);
        }
        return loaded;
    }();
    return ladder;
}

Strength strengthAt(int level, int notch, std::uint64_t seed)
{
    // A few weak turns spoil a game more than a few strong ones mend it, so even steps take uneven shares.
    constexpr std::array<int, 2 * furthestNotch + 1> percentAsNeighbour{44, 18, 0, 15, 33};
    Strength own = strengthOf(level);
    if (Random(seed).percent(percentAsNeighbour.at(notch + furthestNotch))) {
        const Strength& other = strengthOf(std::clamp(level + (notch < 0 ? -1 : 1), weakestLevel, strongestLevel()));
        const bool mindsQueen = own.blindSpots.mindsQueen;
        own.limits = other.limits;
        own.maxRandomBonus = other.maxRandomBonus;
        own.grabsPercent = other.grabsPercent;
        own.blindSpots = other.blindSpots;
        own.blindSpots.mindsQueen = mindsQueen;
    }
    return own;
}

const Friend& friendOfLevel(int level)
{
    return *std::ranges::find(friends(), level, &Friend::level);
}

} // namespace rookling
