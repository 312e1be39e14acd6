#pragma once

#include "rules/rule_set.h"

#include <QString>

namespace rookling::matches {

/// Two friends of these levels stand in for people. They begin as it is, change colours each game and take each of
/// the coach's proposals. One line on the weaker one's score over games 6 to 25, in `runs` such series.
QString measurePair(const Variant& variant, int weaker, int stronger, int runs, std::uint64_t seed);

} // namespace rookling::matches
