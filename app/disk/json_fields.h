#pragma once

#include "rules/rule_set.h"

#include <QDateTime>
#include <QJsonObject>
#include <QStringList>

#include <QJsonArray>
#include <functional>

namespace rookling {

/// Moves values between a struct and a JSON object, so that one list of fields serves for reading and writing.
/// In reading, a value that is missing or makes no sense leaves that field alone, at its default.
class JsonFields {
public:
    using Describe = std::function<void(JsonFields&)>;

    static void read(const QJsonObject& json, const Describe& describe);
    static QJsonObject write(const Describe& describe);
    /// For a message from another computer, which gets no defaults. False if any value is missing or makes no sense.
    static bool readStrictly(const QJsonObject& json, const Describe& describe);

    /// Spoils a strict reading unless `holds`.
    void require(bool holds) { m_isSound = m_isSound && holds; }
    void object(const QString& key, QJsonObject& value);

    void flag(const QString& key, bool& value);
    void number(const QString& key, int& value, int lowest, int highest);
    void seed(const QString& key, std::uint32_t& value);
    void text(const QString& key, QString& value);
    void texts(const QString& key, QStringList& value);
    void time(const QString& key, QDateTime& value);
    void squares(const QString& key, SquareSet& value);
    void switches(const QString& key, Switches& value);
    void group(const QString& key, const Describe& describe);

    /// Keys that only older versions wrote are described only then.
    bool isReading() const { return m_reading; }
    void day(const QString& key, QDate& value);

    /// A list of structs, each of which describes itself.
    template <typename Item> void list(const QString& key, QList<Item>& items)
    {
        QJsonArray array = m_json.value(key).toArray();
        if (m_reading) {
            items.resize(array.size());
        }
        for (qsizetype index = 0; index < items.size(); ++index) {
            const auto describe = [&](JsonFields& fields) { items[index].describe(fields); };
            if (m_reading) {
                read(array[index].toObject(), describe);
            } else {
                array.append(write(describe));
            }
        }
        m_json[key] = array;
    }

    /// `ids` are in the order of the enum.
    template <typename Enum> void choice(const QString& key, Enum& value, const QStringList& ids)
    {
        QString id = ids.value(static_cast<qsizetype>(value));
        text(key, id);
        require(ids.contains(id));
        if (ids.contains(id)) {
            value = static_cast<Enum>(ids.indexOf(id));
        }
    }

private:
    JsonFields(QJsonObject json, bool reading) : m_json(std::move(json)), m_reading(reading) {}

    QJsonObject m_json;
    bool m_reading;
    bool m_isSound = true;
};

} // namespace rookling
