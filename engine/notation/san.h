#pragma once

#include "rules/rule_set.h"

#include <string>

namespace rookling {

/// A legal move in Standard Algebraic Notation. Rule sets without check write neither "+" nor "#".
std::string toSan(const Position& position, const RuleSet& rules, Move move);

} // namespace rookling
