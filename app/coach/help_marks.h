#pragma once

#include "board/board_marks.h"

namespace rookling {

class GameSession;

/// The marks that the player who is to move has asked for: pieces in danger, and free captures.
BoardMarks helpMarks(const GameSession& session);

} // namespace rookling
