#include "games/game_formats.h"

#include "computer/player.h"
#include "content/text.h"
#include "content/variants.h"
#include "disk/json_fields.h"
#include "games/tally.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "notation/identifiers.h"
#include "rules/legal_moves.h"

#include <QJsonArray>

namespace rookling {
namespace {

/// The fields that fall back to a default rather than spoil the game.
void describeDetails(JsonFields& fields, GameRecord& record)
{
    constexpr int mostUses = 1'000'000;
    for (const Color color : allColors) {
        fields.group(toQString(idOf(color)), [&](JsonFields& side) {
            bool byPost = record.seats[color].isByPost();
            side.text("player", record.seats[color].playerId);
            side.number("friend", record.seats[color].friendLevel, 0, strongestLevel);
            record.seats[color].kind =
                record.seats[color].friendLevel > 0 ? Seat::Kind::ComputerFriend : Seat::Kind::PersonHere;
            side.flag("byPost", byPost);
            record.seats[color].kind = byPost ? Seat::Kind::ByPost : record.seats[color].kind;
            side.text("name", record.seats[color].name);
            side.text("picture", record.seats[color].picture);
            side.squares("headStart", record.headStarts[color]);
            side.number("takeBacksUsed", record.takeBacksUsed[color], 0, mostUses);
            side.number("hintsUsed", record.hintsUsed[color], 0, mostUses);
            side.choice("showFinish", record.proposals.finishing[color], {"unasked", "yes", "no"});
        });
    }
    fields.seed("seed", record.seed);
    if (fields.isReading()) {
        fields.flag("resultCounted", record.secondTry); // Format 1's name for it.
    }
    fields.flag("secondTry", record.secondTry);
    fields.time("started", record.started);
    fields.flag("favourite", record.favourite);
    fields.flag("freshStartOffered", record.proposals.freshStart);
    fields.number("headStartStep", record.proposals.headStartStep, -largestHeadStartStep, largestHeadStartStep);
    fields.flag("headStartSettled", record.proposals.headStartSettled);
    fields.number("posted", record.posted, -1, mostUses);
    fields.flag("takenOver", record.takenOver);
}

void describeRules(JsonFields& fields, RuleSet& rules)
{
    fields.switches("switches", rules.switches);
    if (rules.questSeed) {
        fields.seed("questSeed", *rules.questSeed);
    }
}

void describeTicket(JsonFields& fields, LinkTicket& ticket, Color& otherSide)
{
    fields.choice("otherSide", otherSide, {"white", "black"});
    fields.flag("host", ticket.isHost);
    fields.text("table", ticket.table);
    fields.text("token", ticket.token);
    fields.text("secret", ticket.secret);
    fields.text("address", ticket.address);
    fields.number("port", ticket.port, 0, 0xffff);
    fields.flag("typed", ticket.typed);
    fields.number("round", ticket.round, 0, 1'000'000'000);
    fields.text("agreed", ticket.agreed);
    fields.flag("settled", ticket.settled);
}

void readTicket(const QJsonObject& json, GameRecord& record)
{
    LinkTicket ticket;
    Color otherSide = Color::Black;
    JsonFields::read(json, [&](JsonFields& fields) { describeTicket(fields, ticket, otherSide); });
    if (!ticket.token.isEmpty() && record.isBetweenPeopleHere()) {
        record.link = ticket;
        record.seats[otherSide].kind = Seat::Kind::Linked;
    }
}

QString movesToText(const std::vector<Move>& moves)
{
    QStringList words;
    for (const Move move : moves) {
        words << toQString(toUci(move));
    }
    return words.join(u' ');
}

bool replay(const QJsonValue& text, Game& game)
{
    for (const QString& word : text.toString().split(u' ', Qt::SkipEmptyParts)) {
        const std::optional<MoveRequest> request = parseUci(word.toStdString());
        const std::optional<Move> move =
            request ? findLegalMove(game.position(), game.rules(), *request) : std::nullopt;
        if (!move || !game.playOn(*move)) {
            return false;
        }
    }
    return text.isString();
}

QJsonValue outcomeToJson(const std::optional<Outcome>& outcome)
{
    if (!outcome) {
        return {};
    }
    return QJsonObject{{"ending", toQString(idOf(outcome->ending))},
                       {"winner", outcome->winner ? QJsonValue(toQString(idOf(*outcome->winner))) : QJsonValue()}};
}

std::optional<Outcome> outcomeFromJson(const QJsonValue& json)
{
    if (!json.isObject()) {
        return std::nullopt;
    }
    return Outcome{parseEnding(json["ending"].toString().toStdString()).value_or(Ending::Recorded),
                   parseColor(json["winner"].toString().toStdString())};
}

QJsonArray timesToJson(const ClockTimes& times)
{
    return {qint64{times[Color::White].count()}, qint64{times[Color::Black].count()}};
}

ClockTimes timesFromJson(const QJsonValue& json)
{
    const auto time = [&json](int index) { return std::chrono::milliseconds(std::max(0, json[index].toInt())); };
    return {{time(0), time(1)}};
}

QJsonValue clockToJson(const std::optional<ClockRecord>& clock)
{
    if (!clock) {
        return {};
    }
    QJsonArray atPly;
    for (const ClockTimes& times : clock->atPly) {
        atPly.append(timesToJson(times));
    }
    return QJsonObject{
        {"increment", timesToJson(clock->increment)}, {"remaining", timesToJson(clock->remaining)}, {"atPly", atPly}};
}

std::optional<ClockRecord> clockFromJson(const QJsonValue& json)
{
    if (!json["remaining"].isArray()) {
        return std::nullopt;
    }
    ClockRecord clock{timesFromJson(json["increment"]), timesFromJson(json["remaining"]), {}};
    const QJsonArray atPly = json["atPly"].toArray();
    for (const auto& times : atPly) {
        clock.atPly.push_back(timesFromJson(times));
    }
    return clock;
}

} // namespace

QJsonObject gameToJson(GameRecord record)
{
    RuleSet rules = record.game.rules();
    Color otherSide = record.seats[Color::White].isHere() ? Color::Black : Color::White;
    QJsonObject json = JsonFields::write([&](JsonFields& fields) {
        describeRules(fields, rules);
        describeDetails(fields, record);
    });
    json["rules"] = record.variantId;
    json["start"] = toQString(toFen(record.game.start()));
    json["moves"] = movesToText(record.game.moves());
    json["conclusion"] = outcomeToJson(record.game.conclusion());
    json["undoneMoves"] = movesToText({record.undoneMoves.rbegin(), record.undoneMoves.rend()});
    json["undoneConclusion"] = outcomeToJson(record.undoneConclusion);
    json["clock"] = clockToJson(record.clock);
    if (record.link) {
        json["link"] = JsonFields::write([&](JsonFields& fields) { describeTicket(fields, *record.link, otherSide); });
    }
    if (!record.comments.isEmpty()) {
        QJsonObject comments;
        for (const auto& [fen, comment] : record.comments.asKeyValueRange()) {
            comments[fen] = comment;
        }
        json["comments"] = comments;
    }
    return json;
}

std::optional<GameRecord> gameFromJson(const QJsonObject& json)
{
    GameRecord record;
    record.variantId = json["rules"].toString();
    const Variant* variant = findVariant(record.variantId);
    if (!variant) {
        return std::nullopt;
    }
    RuleSet rules = variant->rules;
    JsonFields::read(json, [&](JsonFields& fields) {
        describeRules(fields, rules);
        describeDetails(fields, record);
    });
    const auto start = readFen(json["start"].toString().toStdString(), rules);
    if (!start || (!record.seats[Color::White].isHere() && !record.seats[Color::Black].isHere())) {
        return std::nullopt;
    }
    record.game = Game(*start, rules);
    if (!replay(json["moves"], record.game)) {
        return std::nullopt;
    }
    if (const std::optional<Outcome> conclusion = outcomeFromJson(json["conclusion"])) {
        record.game.conclude(*conclusion);
    } else if (Game redone = record.game; replay(json["undoneMoves"], redone)) {
        record.undoneMoves.assign(redone.moves().rbegin(), redone.moves().rend() - record.game.plyCount());
        record.undoneConclusion = outcomeFromJson(json["undoneConclusion"]);
    }
    record.clock = clockFromJson(json["clock"]);
    readTicket(json["link"].toObject(), record);
    const QJsonObject comments = json["comments"].toObject();
    for (auto each = comments.begin(); each != comments.end(); ++each) {
        record.comments[each.key()] = each->toString();
    }
    return record;
}

} // namespace rookling
