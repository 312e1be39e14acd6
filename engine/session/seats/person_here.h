#pragma once

#include "rules/refusal.h"
#include "session/help_settings.h"
#include "session/move_check.h"
#include "session/seats/occupant.h"
#include "session/warning_search.h"

namespace rookling {

/// Whoever sits at this board. It turns touches into a move, with the questions that the mover's help asks on the way.
/// Two people at one board share it, as they share the mouse.
class PersonHere : public Occupant {
    Q_OBJECT

public:
    /// `record` is the session's own, and is read afresh at each step.
    explicit PersonHere(const GameRecord& record) : m_record(record) {}

    const HelpSettings& help(Color color) const { return m_help[m_record.armyNow(color, -1)]; }
    /// By the record's firstSeats(), so that help follows its player when the board is turned.
    void setHelp(const ByColor<HelpSettings>& settings);
    const WarningSearch& warnings() const { return m_warnings; }
    /// Runs for a move that comes before the warnings are ready.
    MoveCheck& check() { return m_check; }
    /// The moves that the mover's help holds to be risky, asked about or not. None until the warnings are ready.
    std::vector<Move> riskyMoves() const;

    void takeTurn(const GameRecord& record) override;
    void standBy() override { dropQuestion(); }
    /// The page shows the session's open offer on their card.
    void consider(const Offer& /*offer*/, const GameRecord& /*record*/) override {}

    /// A square was pressed with no move in mind yet.
    void touch(Square square);
    void tryMove(Square from, Square to);
    void choosePromotion(PieceType type);
    void confirmMove();
    void turnBoard() { emit boardTurnChosen(); }
    void answer(bool accepted) { emit answered(accepted); }
    /// The coach has suggested `move`, and so will not ask whether it is wise.
    void trust(Move move) { m_trusted.push_back(move); }

    /// Whether a move waits for its promotion piece or its confirmation.
    bool hasQuestion() const { return m_waitingMove.has_value(); }
    void dropQuestion();
    /// The position has changed: no piece is bound by touch-move, no move is trusted, and she may be asked again.
    void startAfresh();

signals:
    void piecePickedUp(rookling::Square square);
    void pieceStuck(const rookling::Refusal& refusal);
    /// Touch-move binds the player to the piece on `square`.
    void touchMoveHeld(rookling::Square square);
    void promotionNeeded(rookling::Color color);
    void confirmationNeeded(rookling::Move move, const rookling::Risk& risk);

private:
    const Game& game() const { return m_record.game; }
    Color mover() const { return game().position().sideToMove(); }
    bool mayMove(Square from, Square to);
    void searchForWarnings();
    bool isDoubted(Move move) const;
    std::optional<Risk> riskToShow(Move move, const std::optional<Risk>& found) const;
    void askIfRisky(Move move);
    void askAbout(Move move, const std::optional<Risk>& found);

    const GameRecord& m_record;
    ByColor<HelpSettings> m_help;
    WarningSearch m_warnings;
    MoveCheck m_check;
    std::optional<Square> m_touched;
    std::optional<Move> m_waitingMove;
    std::vector<Move> m_trusted;
    /// One question a turn is enough.
    bool m_wasAsked = false;
};

} // namespace rookling
