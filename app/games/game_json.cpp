#include "games/game_formats.h"

#include "content/friends.h"
#include "content/text.h"
#include "content/variants.h"
#include "disk/json_fields.h"
#include "family/pair_terms.h"
#include "games/new_game.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "notation/identifiers.h"
#include "session/history.h"

#include <QJsonArray>

namespace rookling {
namespace {

void describeSeat(JsonFields& fields, Seat& seat)
{
    fields.text("player", seat.playerId);
    fields.number("friend", seat.friendLevel, 0, strongestLevel());
    if (fields.isReading()) { // Formats 1 and 2 stored no kind.
        bool byPost = false;
        fields.flag("byPost", byPost);
        seat.kind = seat.friendLevel > 0 ? Seat::Kind::ComputerFriend : Seat::Kind::PersonHere;
        seat.kind = byPost ? Seat::Kind::ByPost : seat.kind;
    }
    fields.choice("kind", seat.kind, {"here", "friend", "post", "link"});
    fields.text("name", seat.name);
    fields.text("picture", seat.picture);
}

/// Where formats 1 and 2 show it. Format 1 also set its flag when a game ended.
Origin originOfOldGame(const QJsonObject& json, const GameRecord& record)
{
    Origin origin{.start = startOf(record), .isPurposeOpen = true};
    if (json["takenOver"].toBool()) {
        origin.start = Origin::Start::TakenOver;
    } else if (json["secondTry"].toBool() || (json["resultCounted"].toBool() && !record.game.isOver())) {
        origin.start = Origin::Start::SecondTry;
    }
    return origin;
}

/// The fields that fall back to a default rather than spoil the game.
void describeDetails(JsonFields& fields, GameRecord& record)
{
    constexpr int mostUses = 1'000'000;
    for (const Color color : allColors) {
        fields.group(toQString(idOf(color)), [&](JsonFields& side) {
            describeSeat(side, record.seats[color]);
            side.squares("headStart", record.terms.headStarts[color]);
            side.number("takeBacksUsed", record.takeBacksUsed[color], 0, mostUses);
            side.number("hintsUsed", record.hintsUsed[color], 0, mostUses);
            side.choice("showFinish", record.proposals.finishing[color], {"unasked", "yes", "no"});
        });
    }
    fields.seed("seed", record.seed);
    fields.group("origin", [&origin = record.origin](JsonFields& group) {
        group.choice("purpose", origin.purpose, {"free", "journey", "homework", "score-sheet"});
        group.text("id", origin.id);
        group.choice("start", origin.start, {"usual", "set-up", "second-try", "taken-over"});
        group.flag("purposeOpen", origin.isPurposeOpen);
    });
    fields.time("started", record.started);
    fields.flag("favourite", record.favourite);
    fields.flag("freshStartOffered", record.proposals.freshStart);
    fields.number("posted", record.posted, -1, mostUses);
    fields.text("postKey", record.postKey);
    fields.number("friendNotch", record.friendNotch, -furthestNotch, furthestNotch);
}

void describeRules(JsonFields& fields, RuleSet& rules)
{
    fields.switches("switches", rules.switches);
    if (rules.questSeed) {
        fields.seed("questSeed", *rules.questSeed);
    }
}

void describeTicket(JsonFields& fields, LinkTicket& ticket)
{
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
    JsonFields::read(json, [&ticket](JsonFields& fields) { describeTicket(fields, ticket); });
    // Format 2 named the linked side here.
    if (const std::optional<Color> side = parseColor(json["otherSide"].toString().toStdString());
        side && record.isBetweenPeopleHere()) {
        record.seats[*side].kind = Seat::Kind::Linked;
    }
    if (record.otherSeat().kind == Seat::Kind::Linked) {
        record.link = ticket;
        record = ticket.token.isEmpty() ? record.atThisBoard() : record;
    }
}

bool replay(const QJsonValue& text, Game& game)
{
    return text.isString() && playUci(game, text.toString().toStdString());
}

/// Among the undone moves, UCI's null move stands for a turn of the board.
constexpr QLatin1StringView boardTurnText("0000");

QString undoneToText(const std::vector<Move>& undone)
{
    QStringList words;
    for (const Move move : undone) {
        words.prepend(move == boardTurn ? QString(boardTurnText) : toQString(toUci(move)));
    }
    return words.join(u' ');
}

/// Nothing if any of them could not be redone.
std::optional<std::vector<Move>> undoneFromText(const QString& text, GameRecord ahead)
{
    std::vector<Move> undone;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (word == boardTurnText && ahead.canTurnBoard()) {
            history::play(ahead, boardTurn);
            undone.push_back(boardTurn);
        } else if (replay(word, ahead.game)) {
            undone.push_back(ahead.game.moves().back());
        } else {
            return std::nullopt;
        }
    }
    return std::vector(undone.rbegin(), undone.rend());
}

void describeEvening(JsonFields& fields, Terms& terms, PieceCards& cards)
{
    describeTokensAndCards(fields, terms);
    fields.seed("cardSeed", cards.seed);
    cards.handSizes = terms.cards;
}

bool readBoardTurns(const QJsonArray& json, GameRecord& record)
{
    std::vector<int> turns;
    for (const auto& ply : json) {
        turns.push_back(ply.toInt(-1));
    }
    return history::restoreBoardTurns(record, turns);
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

QJsonValue clockToJson(const GameRecord& record)
{
    const std::optional<ClockRecord>& clock = record.clock;
    if (!clock) {
        return {};
    }
    QJsonArray atPly;
    for (const ClockTimes& times : clock->atPly) {
        atPly.append(timesToJson(times));
    }
    const ClockTimes increment{
        {record.terms.clock[Color::White].increment, record.terms.clock[Color::Black].increment}};
    return QJsonObject{
        {"increment", timesToJson(increment)}, {"remaining", timesToJson(clock->remaining)}, {"atPly", atPly}};
}

void readClock(const QJsonValue& json, GameRecord& record)
{
    if (!json["remaining"].isArray()) {
        return;
    }
    ClockRecord& clock = record.clock.emplace(ClockRecord{timesFromJson(json["remaining"]), {}});
    const QJsonArray atPly = json["atPly"].toArray();
    for (const auto& times : atPly) {
        clock.atPly.push_back(timesFromJson(times));
    }
    for (const Color color : allColors) {
        record.terms.clock[color] = {timesFromJson(json["atPly"][0])[color], timesFromJson(json["increment"])[color]};
    }
}

/// Each part has an object of its own, whose keys are FENs.
void writeMargin(const Margin& margin, QJsonObject& json)
{
    QMap<QString, QJsonObject> parts;
    for (const auto& [fen, note] : margin.byFen.asKeyValueRange()) {
        for (const auto& [part, text] : {std::pair{"comments", note.comment},
                                         {"drawings", toQString(textOf(note.drawings))},
                                         {"signs", toQString(textOf(note.sign))},
                                         {"tries", note.tries.join(u' ')}}) {
            if (!text.isEmpty()) {
                parts[part][fen] = text;
            }
        }
    }
    for (const auto& [part, texts] : parts.asKeyValueRange()) {
        json[part] = texts;
    }
}

Margin marginIn(const QJsonObject& json)
{
    Margin margin;
    const auto read = [&](QStringView part, void (*take)(MarginNote&, const QString&)) {
        const QJsonObject texts = json[part].toObject();
        for (auto each = texts.begin(); each != texts.end(); ++each) {
            take(margin.byFen[each.key()], each->toString());
        }
    };
    read(u"comments", [](MarginNote& note, const QString& text) { note.comment = text; });
    read(u"drawings", [](MarginNote& note, const QString& text) { addDrawings(note.drawings, text.toStdString()); });
    read(u"signs", [](MarginNote& note, const QString& text) { note.sign = parseSign(text.toStdString()); });
    read(u"tries", [](MarginNote& note, const QString& text) { note.tries = text.split(u' ', Qt::SkipEmptyParts); });
    return margin;
}

} // namespace

QJsonObject gameToJson(GameRecord record)
{
    RuleSet rules = record.game.rules();
    QJsonObject json = JsonFields::write([&](JsonFields& fields) {
        describeRules(fields, rules);
        describeDetails(fields, record);
    });
    json["rules"] = record.variantId;
    json["start"] = toQString(toFen(record.game.start()));
    json["moves"] = toQString(toUci(record.game.moves()));
    json["conclusion"] = outcomeToJson(record.game.conclusion());
    json["undoneMoves"] = undoneToText(record.undoneMoves);
    json["undoneConclusion"] = outcomeToJson(record.undoneConclusion);
    json["clock"] = clockToJson(record);
    if (rules.cards.areUsed() || record.terms.tokens != ByColor<int>()) {
        QJsonObject evening =
            JsonFields::write([&](JsonFields& fields) { describeEvening(fields, record.terms, rules.cards); });
        QJsonArray turns;
        for (const int ply : record.boardTurns) {
            turns.append(ply);
        }
        evening["boardTurns"] = turns;
        json["evening"] = evening;
    }
    if (record.link) {
        json["link"] = JsonFields::write([&](JsonFields& fields) { describeTicket(fields, *record.link); });
    }
    writeMargin(record.margin, json);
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
        fields.group("evening", [&](JsonFields& group) { describeEvening(group, record.terms, rules.cards); });
    });
    const auto start = readFen(json["start"].toString().toStdString(), rules);
    if (!start || !record.seats[record.sideHere()].isHere() ||
        (record.otherSeat().isComputer() && record.otherSeat().friendLevel == 0)) {
        return std::nullopt;
    }
    record.game = Game(*start, rules);
    if (!replay(json["moves"], record.game) || !readBoardTurns(json["evening"]["boardTurns"].toArray(), record)) {
        return std::nullopt;
    }
    if (const std::optional<Outcome> conclusion = outcomeFromJson(json["conclusion"])) {
        record.game.conclude(*conclusion);
    } else if (const auto undone = undoneFromText(json["undoneMoves"].toString(), record)) {
        record.undoneMoves = *undone;
        record.undoneConclusion = outcomeFromJson(json["undoneConclusion"]);
    }
    readClock(json["clock"], record);
    if (!json.contains("origin")) {
        record.origin = originOfOldGame(json, record);
    }
    readTicket(json["link"].toObject(), record);
    record.margin = marginIn(json);
    return record;
}

GameHeading headingFromJson(const QJsonObject& json)
{
    GameRecord record;
    JsonFields::read(json, [&record](JsonFields& fields) { describeDetails(fields, record); });
    readTicket(json["link"].toObject(), record);
    return {record.seats, record.favourite};
}

} // namespace rookling
