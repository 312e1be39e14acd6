#pragma once

#include <QDate>
#include <QList>
#include <QPoint>

namespace rookling {

class JsonFields;

/// What a player has made of her castle.
struct OwnCastle {
    /// A sticker or a present, with its middle on the tale's stage.
    struct Thing {
        QString id = {};
        QPoint place = {};

        void describe(JsonFields& fields);
        friend bool operator==(const Thing&, const Thing&) = default;
    };

    /// What she moved last lies on top, and comes last.
    QList<Thing> things;
    /// How many parcels she has opened, and when the last.
    int parcels = 0;
    QDate parcelDay;
    /// She has solved the next parcel's task, but has not been back to see it open.
    bool parcelEarned = false;
    /// How many sittings have ended, by which the coach varies his ideas for a wooden board.
    int sittings = 0;

    bool has(const QString& id) const;
    void put(const QString& id, QPoint place);
    void takeDown(const QString& id);

    void describe(JsonFields& fields);
    friend bool operator==(const OwnCastle&, const OwnCastle&) = default;
};

} // namespace rookling
