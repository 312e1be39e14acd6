#pragma once

namespace rookling {

class JsonFields;

/// What a player did on each of her latest days, for the grown-ups' view of the week.
class RecentDays {
public:
    void describe(JsonFields& /*fields*/) {}
    friend bool operator==(const RecentDays&, const RecentDays&) = default;
};

} // namespace rookling
