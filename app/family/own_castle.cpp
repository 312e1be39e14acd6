#include "family/own_castle.h"

#include "content/tale_scene.h"
#include "disk/json_fields.h"

namespace rookling {

void OwnCastle::Thing::describe(JsonFields& fields)
{
    fields.text("id", id);
    fields.number("x", place.rx(), 0, stageSize.toSize().width());
    fields.number("y", place.ry(), 0, stageSize.toSize().height());
}

bool OwnCastle::has(const QString& id) const
{
    return std::ranges::count(things, id, &Thing::id) > 0;
}

void OwnCastle::put(const QString& id, QPoint place)
{
    takeDown(id);
    things << Thing{id, place};
}

void OwnCastle::takeDown(const QString& id)
{
    things.removeIf([&id](const Thing& thing) { return thing.id == id; });
}

void OwnCastle::describe(JsonFields& fields)
{
    constexpr int mostEver = 1'000'000;
    fields.list("things", things);
    fields.number("parcels", parcels, 0, mostEver);
    fields.day("parcelDay", parcelDay);
    fields.flag("parcelEarned", parcelEarned);
    fields.number("sittings", sittings, 0, mostEver);
}

} // namespace rookling
