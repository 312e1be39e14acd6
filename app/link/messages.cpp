#include "link/messages.h"

#include "content/text.h"
#include "content/variants.h"
#include "disk/json_fields.h"
#include "family/player.h"
#include "notation/coordinates.h"

#include <QJsonDocument>

#include <limits>

namespace rookling::net {
namespace {

/// In the order of Message.
const QStringList& messageTypes()
{
    static const QStringList types{"find",  "table",      "knock", "proposal", "welcome",    "resume", "game",
                                   "move",  "turn-board", "ask",   "answer",   "never-mind", "resign", "claim",
                                   "pause", "seen",       "talk",  "refusal",  "ping",       "bye"};
    return types;
}

struct Describe {
    JsonFields& fields;

    void count(const QString& key, int& value, int highest = std::numeric_limits<int>::max()) const
    {
        fields.number(key, value, 0, highest);
    }
    void offer(Offer::Kind& value) const { fields.choice("offer", value, {"take-back", "draw", "new-game"}); }

    void token(const QString& key, QString& value, bool mayBeEmpty = false) const
    {
        fields.text(key, value);
        const auto isHex = [](QChar each) { return QStringView(u"0123456789abcdef").contains(each); };
        fields.require((mayBeEmpty && value.isEmpty()) || (value.size() == 32 && std::ranges::all_of(value, isHex)));
    }

    void picture(QString& value) const
    {
        fields.text("picture", value);
        fields.require(playerPictures().contains(value));
    }

    void game(SharedGame& value) const
    {
        QJsonObject json = fields.isReading() ? QJsonObject() : value.toJson();
        fields.object("game", json);
        if (fields.isReading()) {
            std::optional<SharedGame> read = SharedGame::fromJson(json);
            fields.require(read.has_value());
            value = std::move(read).value_or(SharedGame());
        }
    }

    void operator()(says::Find& find) const { token("table", find.table, true); }
    void operator()(says::Table& table) const
    {
        token("table", table.table);
        picture(table.picture);
        fields.text("rules", table.variantId);
        fields.require(findVariant(table.variantId) != nullptr);
        count("port", table.port, std::numeric_limits<quint16>::max());
    }
    void operator()(says::Knock& knock) const
    {
        count("first", knock.code[0], codePictures - 1);
        count("second", knock.code[1], codePictures - 1);
        count("third", knock.code[2], codePictures - 1);
        picture(knock.wishes.picture);
        fields.group("terms", [&knock](JsonFields& group) {
            group.switches("switches", knock.wishes.switches);
            knock.wishes.handicap.describe(group);
        });
    }
    void operator()(says::Proposal& proposal) const { game(proposal.game); }
    void operator()(says::Welcome& welcome) const
    {
        token("table", welcome.table);
        token("token", welcome.token);
        game(welcome.game);
    }
    void operator()(says::Resume& resume) const
    {
        token("token", resume.token);
        game(resume.game);
    }
    void operator()(says::WholeGame& whole) const
    {
        game(whole.game);
        fields.flag("paused", whole.paused);
    }
    void operator()(says::Play& play) const
    {
        count("revision", play.revision);
        QString uci = toQString(toUci(play.move));
        fields.text("move", uci);
        const std::optional<MoveRequest> read = parseUci(uci.toStdString());
        fields.require(read.has_value());
        play.move = read.value_or(play.move);
    }
    void operator()(says::TurnBoard& turn) const { count("revision", turn.revision); }
    void operator()(says::Ask& ask) const
    {
        count("revision", ask.revision);
        offer(ask.offer);
    }
    void operator()(says::Answer& answer) const
    {
        count("revision", answer.revision);
        offer(answer.offer);
        fields.flag("yes", answer.yes);
    }
    void operator()(says::Pause& pause) const { fields.flag("paused", pause.paused); }
    void operator()(says::Seen& seen) const { count("revision", seen.revision); }
    void operator()(says::Talk& talk) const
    {
        int number = static_cast<int>(talk.phrase);
        count("phrase", number, phraseCount - 1);
        talk.phrase = static_cast<Phrase>(number);
    }
    void operator()(says::Refusal& refusal) const
    {
        fields.choice("why", refusal.fault,
                      {"malformed", "other-version", "too-large", "flood", "wrong-code", "table-closed", "table-full",
                       "declined", "unknown-seat", "illegal-move", "out-of-turn", "unfair"});
    }
    template <typename Bare>
    requires std::is_empty_v<Bare>
    void operator()(Bare& /*message*/) const {}
};

template <std::size_t Index = 0> Message blankMessage(qsizetype type)
{
    if constexpr (Index + 1 < std::variant_size_v<Message>) {
        if (type != static_cast<qsizetype>(Index)) {
            return blankMessage<Index + 1>(type);
        }
    }
    return Message(std::in_place_index<Index>);
}

} // namespace

QByteArray writeMessage(Message message)
{
    QJsonObject json = JsonFields::write([&message](JsonFields& fields) { std::visit(Describe{fields}, message); });
    json["rookling"] = protocolVersion;
    json["type"] = messageTypes().at(static_cast<qsizetype>(message.index()));
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Result<Message, Fault> readMessage(const QByteArray& bytes)
{
    if (bytes.size() > mostMessageBytes) {
        return Fault::TooLarge;
    }
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const QJsonValue version = json.value("rookling");
    if (version != protocolVersion) {
        return version.isDouble() ? Fault::OtherVersion : Fault::Malformed;
    }
    const qsizetype type = messageTypes().indexOf(json.value("type").toString());
    if (type < 0) {
        return Fault::Malformed;
    }
    Message message = blankMessage(type);
    if (!JsonFields::readStrictly(json, [&message](JsonFields& fields) { std::visit(Describe{fields}, message); })) {
        return Fault::Malformed;
    }
    return message;
}

} // namespace rookling::net
