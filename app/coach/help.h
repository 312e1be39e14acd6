#pragma once

#include "board/board_marks.h"
#include "coach/remark.h"

namespace rookling {

class Family;
class GameSession;

/// The marks that the player who is to move has asked for: pieces in danger, and free captures.
BoardMarks helpMarks(const GameSession& session);

/// The explanation of a special move that has just been played or become possible, if someone at the board has not
/// had it often enough yet. It is counted as heard.
std::optional<Remark> explainSpecialMove(const GameSession& session, Family& family);

} // namespace rookling
