#include "link/shared_game.h"

#include "content/text.h"
#include "family/player.h"
#include "games/game_formats.h"
#include "notation/identifiers.h"
#include "session/history.h"

#include <QJsonDocument>
#include <QMessageAuthenticationCode>

#include <array>

namespace rookling::net {
namespace {

QJsonObject only(const QJsonObject& json, std::initializer_list<const char*> keys)
{
    QJsonObject kept;
    for (const char* key : keys) {
        if (json.contains(QLatin1StringView(key))) {
            kept.insert(QLatin1StringView(key), json.value(QLatin1StringView(key)));
        }
    }
    return kept;
}

/// Named one by one, so that nothing which a saved game gains later can leave the computer, or be set from outside.
QJsonObject whatTravels(const QJsonObject& saved)
{
    QJsonObject json =
        only(saved, {"rules", "switches", "questSeed", "seed", "start", "moves", "conclusion", "clock", "evening"});
    for (const QString side : {"white", "black"}) {
        json[side] = only(saved[side].toObject(), {"picture", "headStart", "takeBacksUsed"});
    }
    return json;
}

} // namespace

bool SharedGame::isSameGameAs(const GameRecord& other, int otherRound) const
{
    return round == otherRound && record.line() == other.line() && record.game.conclusion() == other.game.conclusion();
}

QJsonObject SharedGame::toJson() const
{
    QJsonObject json = whatTravels(gameToJson(record));
    json["revision"] = revision;
    json["round"] = round;
    json["host"] = toQString(idOf(host));
    json["seal"] = seal;
    return json;
}

std::optional<SharedGame> SharedGame::fromJson(const QJsonObject& json)
{
    constexpr int highestCount = 1'000'000'000;
    const int revision = json["revision"].toInt(-1);
    const int round = json["round"].toInt(-1);
    const std::optional<Color> host = parseColor(json["host"].toString().toStdString());
    if (revision < 0 || revision > highestCount || round < 0 || round > revision || !host ||
        json["moves"].toString().count(u' ') >= mostPlies || json["seal"].toString().size() > 64) {
        return std::nullopt;
    }
    std::optional<GameRecord> record = gameFromJson(whatTravels(json));
    if (!record || !playerPictures().contains(record->seats[Color::White].picture) ||
        !playerPictures().contains(record->seats[Color::Black].picture)) {
        return std::nullopt;
    }
    return SharedGame{revision, round, *host, std::move(*record), json["seal"].toString()};
}

QString SharedGame::toText() const
{
    return QString::fromUtf8(QJsonDocument(toJson()).toJson(QJsonDocument::Compact));
}

std::optional<SharedGame> SharedGame::fromText(const QString& text)
{
    return fromJson(QJsonDocument::fromJson(text.toUtf8()).object());
}

QString SharedGame::sealWith(const QString& secret) const
{
    QJsonObject json = toJson();
    json.remove("seal");
    return QString::fromLatin1(QMessageAuthenticationCode::hash(QJsonDocument(json).toJson(QJsonDocument::Compact),
                                                                secret.toUtf8(), QCryptographicHash::Sha256)
                                   .toHex());
}

GameRecord SharedGame::appliedTo(const GameRecord& own, Color here) const
{
    GameRecord next = own;
    if (own.id.isEmpty() || own.link->round != round) {
        next = {.id = newGameId(), .started = QDateTime::currentDateTimeUtc()};
        next.seats[here] = own.seats[own.sideHere()];
        next.seats[opposite(here)] = own.id.isEmpty() ? Seat::ofLinked(record.seats[opposite(here)].picture)
                                                      : own.seats[opposite(own.sideHere())];
        next.link = own.link;
    }
    if (next.sideHere() != here) {
        history::swapArmies(next);
    }
    next.variantId = record.variantId;
    next.game = record.game;
    next.boardTurns = record.boardTurns;
    next.terms = record.terms;
    next.origin.start = record.origin.start;
    next.clock = record.clock;
    next.takeBacksUsed = record.takeBacksUsed;
    next.seed = record.seed;
    next.link->round = round;
    next.link->agreed = toText();
    return next;
}

QString newToken()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex());
}

} // namespace rookling::net
