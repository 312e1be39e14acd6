#include "disk/json_fields.h"

#include "content/text.h"
#include "notation/coordinates.h"

#include <QJsonArray>

namespace rookling {

void JsonFields::read(const QJsonObject& json, const Describe& describe)
{
    readStrictly(json, describe);
}

bool JsonFields::readStrictly(const QJsonObject& json, const Describe& describe)
{
    JsonFields fields(json, true);
    describe(fields);
    return fields.m_isSound;
}

void JsonFields::object(const QString& key, QJsonObject& value)
{
    if (m_reading) {
        require(m_json.value(key).isObject());
        value = m_json.value(key).toObject(value);
    } else {
        m_json[key] = value;
    }
}

QJsonObject JsonFields::write(const Describe& describe)
{
    JsonFields fields({}, false);
    describe(fields);
    return fields.m_json;
}

void JsonFields::flag(const QString& key, bool& value)
{
    if (m_reading) {
        require(m_json.value(key).isBool());
        value = m_json.value(key).toBool(value);
    } else {
        m_json[key] = value;
    }
}

void JsonFields::number(const QString& key, int& value, int lowest, int highest)
{
    if (!m_reading) {
        m_json[key] = value;
    } else if (const qint64 stored = m_json.value(key).toInteger(qint64{lowest} - 1);
               stored >= lowest && stored <= highest) {
        value = static_cast<int>(stored);
    } else {
        require(false);
    }
}

void JsonFields::seed(const QString& key, std::uint32_t& value)
{
    if (m_reading) {
        value = static_cast<std::uint32_t>(m_json.value(key).toInteger(value));
    } else {
        m_json[key] = qint64{value};
    }
}

void JsonFields::text(const QString& key, QString& value)
{
    if (m_reading) {
        require(m_json.value(key).isString());
        value = m_json.value(key).toString(value);
    } else {
        m_json[key] = value;
    }
}

void JsonFields::texts(const QString& key, QStringList& value)
{
    if (!m_reading) {
        m_json[key] = QJsonArray::fromStringList(value);
    } else if (m_json.value(key).isArray()) {
        value = m_json.value(key).toVariant().toStringList();
    } else {
        require(false);
    }
}

void JsonFields::time(const QString& key, QDateTime& value)
{
    QString iso = value.toUTC().toString(Qt::ISODateWithMs);
    text(key, iso);
    if (m_reading) {
        value = QDateTime::fromString(iso, Qt::ISODateWithMs);
    }
}

void JsonFields::day(const QString& key, QDate& value)
{
    QString iso = value.toString(Qt::ISODate);
    text(key, iso);
    value = QDate::fromString(iso, Qt::ISODate);
}

void JsonFields::squares(const QString& key, SquareSet& value)
{
    QStringList names;
    for (const Square square : std::exchange(value, {})) {
        names << toQString(squareName(square));
    }
    texts(key, names);
    for (const QString& name : std::as_const(names)) {
        if (const std::optional<Square> square = parseSquare(name.toStdString())) {
            value |= *square;
        }
    }
}

void JsonFields::switches(const QString& key, Switches& value)
{
    group(key, [&value](JsonFields& fields) {
        fields.flag("enPassant", value.enPassant);
        fields.flag("castling", value.castling);
        fields.flag("storybookCastling", value.storybookCastling);
    });
}

void JsonFields::group(const QString& key, const Describe& describe)
{
    if (m_reading) {
        require(readStrictly(m_json.value(key).toObject(), describe));
    } else {
        m_json[key] = write(describe);
    }
}

} // namespace rookling
