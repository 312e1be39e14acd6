#pragma once

#include "computer/search.h"

namespace rookling {

/// Makes the side to move like each candidate by how near it brings the next crown, which matters more than any
/// piece. Does nothing in a game without cards.
void pursueQuest(std::vector<Candidate>& candidates, const Game& game);

} // namespace rookling
