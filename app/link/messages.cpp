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
    static const QStringList types{"find", "table", "knock",   "proposal",   "welcome", "resume", "game",
                                   "move", "ask",   "answer",  "never-mind", "resign",  "claim",  "pause",
                                   "seen", "talk",  "refusal", "ping",       "bye"};
    return types;
}

/// One list of fields for reading and writing, like JsonFields. Unlike a file, a message gets no defaults: one value
/// that is missing or out of range spoils it.
class Fields {
public:
    Fields(QJsonObject& json, bool reading) : m_json(json), m_reading(reading) {}

    bool isSound() const { return m_sound; }

    void number(const QString& key, int& value, int highest = std::numeric_limits<int>::max())
    {
        value = exchange(key, value).toInt(-1);
        require(value >= 0 && value <= highest);
    }

    void flag(const QString& key, bool& value)
    {
        const QJsonValue json = exchange(key, value);
        value = json.toBool();
        require(json.isBool());
    }

    void text(const QString& key, QString& value)
    {
        const QJsonValue json = exchange(key, value);
        value = json.toString();
        require(json.isString());
    }

    void token(const QString& key, QString& value, bool mayBeEmpty = false)
    {
        text(key, value);
        const auto isHex = [](QChar each) { return QStringView(u"0123456789abcdef").contains(each); };
        require((mayBeEmpty && value.isEmpty()) || (value.size() == 32 && std::ranges::all_of(value, isHex)));
    }

    void picture(QString& value)
    {
        text("picture", value);
        require(playerPictures().contains(value));
    }

    template <typename Enum> void choice(const QString& key, Enum& value, const QStringList& ids)
    {
        const qsizetype index = ids.indexOf(exchange(key, ids.value(static_cast<qsizetype>(value))).toString());
        value = static_cast<Enum>(std::max<qsizetype>(index, 0));
        require(index >= 0);
    }

    void offer(Offer::Kind& value) { choice("offer", value, {"take-back", "draw", "new-game"}); }

    void game(SharedGame& value)
    {
        if (!m_reading) {
            m_json["game"] = value.toJson();
        } else if (std::optional<SharedGame> read = SharedGame::fromJson(m_json.value("game").toObject())) {
            value = std::move(*read);
        } else {
            require(false);
        }
    }

    void move(MoveRequest& value)
    {
        QString uci = toQString(squareName(value.from) + squareName(value.to));
        if (value.promotion) {
            uci += QStringView(u"pnbrqk").at(static_cast<qsizetype>(*value.promotion));
        }
        text("move", uci);
        const std::optional<MoveRequest> read = parseUci(uci.toStdString());
        value = read.value_or(value);
        require(read.has_value());
    }

    void terms(Terms& value)
    {
        picture(value.picture);
        flag("clocks", value.clocks);
        const auto describe = [&value](JsonFields& fields) {
            fields.switches("switches", value.switches);
            value.handicap.describe(fields);
        };
        const QJsonValue json = exchange("terms", JsonFields::write(describe));
        JsonFields::read(json.toObject(), describe);
        require(json.isObject());
    }

    void require(bool holds) { m_sound = m_sound && holds; }

private:
    QJsonValue exchange(const QString& key, const QJsonValue& value)
    {
        if (!m_reading) {
            m_json[key] = value;
        }
        return m_json.value(key);
    }

    QJsonObject& m_json;
    bool m_reading;
    bool m_sound = true;
};

struct Describe {
    Fields& fields;

    void operator()(says::Find& find) const { fields.token("table", find.table, true); }
    void operator()(says::Table& table) const
    {
        fields.token("table", table.table);
        fields.picture(table.picture);
        fields.text("rules", table.variantId);
        fields.require(findVariant(table.variantId) != nullptr);
        fields.number("port", table.port, std::numeric_limits<quint16>::max());
    }
    void operator()(says::Knock& knock) const
    {
        fields.number("first", knock.code[0], codePictures - 1);
        fields.number("second", knock.code[1], codePictures - 1);
        fields.number("third", knock.code[2], codePictures - 1);
        fields.terms(knock.terms);
    }
    void operator()(says::Proposal& proposal) const { fields.game(proposal.game); }
    void operator()(says::Welcome& welcome) const
    {
        fields.token("table", welcome.table);
        fields.token("token", welcome.token);
        fields.game(welcome.game);
    }
    void operator()(says::Resume& resume) const
    {
        fields.token("token", resume.token);
        fields.game(resume.game);
    }
    void operator()(says::WholeGame& whole) const
    {
        fields.game(whole.game);
        fields.flag("paused", whole.paused);
    }
    void operator()(says::Play& play) const
    {
        fields.number("revision", play.revision);
        fields.move(play.move);
    }
    void operator()(says::Ask& ask) const
    {
        fields.number("revision", ask.revision);
        fields.offer(ask.offer);
    }
    void operator()(says::Answer& answer) const
    {
        fields.number("revision", answer.revision);
        fields.offer(answer.offer);
        fields.flag("yes", answer.yes);
    }
    void operator()(says::Pause& pause) const { fields.flag("paused", pause.paused); }
    void operator()(says::Seen& seen) const { fields.number("revision", seen.revision); }
    void operator()(says::Talk& talk) const
    {
        int number = static_cast<int>(talk.phrase);
        fields.number("phrase", number, phraseCount - 1);
        talk.phrase = static_cast<Phrase>(std::clamp(number, 0, phraseCount - 1));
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
    QJsonObject json{{"rookling", protocolVersion},
                     {"type", messageTypes().at(static_cast<qsizetype>(message.index()))}};
    Fields fields(json, false);
    std::visit(Describe{fields}, message);
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Result<Message, Fault> readMessage(const QByteArray& bytes)
{
    if (bytes.size() > mostMessageBytes) {
        return Fault::TooLarge;
    }
    QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const QJsonValue version = json.value("rookling");
    if (version != protocolVersion) {
        return version.isDouble() ? Fault::OtherVersion : Fault::Malformed;
    }
    const qsizetype type = messageTypes().indexOf(json.value("type").toString());
    if (type < 0) {
        return Fault::Malformed;
    }
    Message message = blankMessage(type);
    Fields fields(json, true);
    std::visit(Describe{fields}, message);
    if (!fields.isSound()) {
        return Fault::Malformed;
    }
    return message;
}

} // namespace rookling::net
