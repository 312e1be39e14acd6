#include "coach/help.h"

#include "coach/words/play_remarks.h"
#include "family/family.h"
#include "rules/lookup.h"
#include "session/game_session.h"

namespace rookling {
namespace {

constexpr int timesToExplain = 3;

std::optional<Move> moveOfKind(const Game& game, int ply, Move::Kind kind)
{
    const MoveList moves = ply >= 0 ? game.movesAt(ply) : MoveList();
    return firstThat(moves, [kind](Move move) { return move.kind() == kind; });
}

/// Counts `special` for each of `listeners`, and says whether it was still new to any. Guests keep no count, so
/// to them it is new only when no player sits at the board.
bool countAsHeard(SpecialMove special, const QList<Seat>& listeners, Family& family)
{
    bool isNew = false;
    bool anyPlayer = false;
    for (const Seat& seat : listeners) {
        family.changePlayer(seat.playerId, [&](Player& player) {
            anyPlayer = true;
            if (player.timesExplained[special] < timesToExplain) {
                ++player.timesExplained[special];
                isNew = true;
            }
        });
    }
    return isNew || !anyPlayer;
}

} // namespace

std::optional<Remark> explainSpecialMove(const GameSession& session, Family& family)
{
    const Game& game = session.game();
    const ByColor<Seat>& seats = session.record().seats;
    const Move played = game.moves().back();
    if (played.kind() != Move::Kind::Ordinary) {
        const EnumArray<Move::Kind, SpecialMove, 4> specialMoves{
            {SpecialMove(), SpecialMove::Promotion, SpecialMove::EnPassant, SpecialMove::Castling}};
        if (countAsHeard(specialMoves[played.kind()], {seats[Color::White], seats[Color::Black]}, family)) {
            return PlayRemarks::specialMove(specialMoves[played.kind()], played);
        }
    }
    // Pointing out a chance is help with finding moves, so it follows that switch.
    if (!session.isTurnHere() || !session.help(session.sideToMove()).legalMoves) {
        return std::nullopt;
    }
    const QList<Seat> mover{seats[session.sideToMove()]};
    const std::optional<Move> enPassant = moveOfKind(game, game.plyCount(), Move::Kind::EnPassant);
    if (enPassant && countAsHeard(SpecialMove::EnPassantChance, mover, family)) {
        return PlayRemarks::specialMove(SpecialMove::EnPassantChance, *enPassant);
    }
    const std::optional<Move> castling = moveOfKind(game, game.plyCount(), Move::Kind::Castling);
    if (castling && !moveOfKind(game, game.plyCount() - 2, Move::Kind::Castling) &&
        countAsHeard(SpecialMove::CastlingChance, mover, family)) {
        return PlayRemarks::specialMove(SpecialMove::CastlingChance, *castling);
    }
    return std::nullopt;
}

} // namespace rookling
