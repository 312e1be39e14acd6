#pragma once

#include "board/board_marks.h"
#include "coach/remark.h"

namespace rookling {

class Family;
class GameSession;

/// The marks that the person at the board has asked for: pieces in danger, risky moves and free captures. A game that
/// pawns win by arriving also shows everyone its finish line.
BoardMarks helpMarks(const GameSession& session);

/// The explanation of a special move that has just been played or become possible, if someone at the board has not
/// had it often enough yet. It is counted as heard.
std::optional<Remark> explainSpecialMove(const GameSession& session, Family& family);

} // namespace rookling
