#pragma once

#include "rules/position.h"

#include <string>

namespace rookling {

/// What a family may change about any game.
struct Switches {
    bool enPassant = true;
    bool castling = true;
    /// No square between king and rook may be attacked, so b1 and b8 count too.
    bool storybookCastling = false;

    friend bool operator==(const Switches&, const Switches&) = default;
};

/// A side that holds cards moves only a piece that one of them shows.
struct PieceCards {
    static constexpr int largestHand = 5;

    /// 0 for a side that needs none.
    ByColor<int> handSizes = {};
    std::uint32_t seed = 0;

    bool areUsed() const { return handSizes != ByColor<int>(); }
    friend bool operator==(const PieceCards&, const PieceCards&) = default;
};

enum class KingRule : std::uint8_t {
    Check,       ///< A king may never be left attacked.
    CaptureWins, ///< A king may be taken, and that ends the game.
    Ordinary,    ///< A king is a piece like any other.
    NoKings,
};

enum class FarRankRule : std::uint8_t { Promotes, Wins };
enum class StuckRule : std::uint8_t { Draws, Loses };

/// What the first little games add.
struct Errands {
    /// With `capturingAllWins`: how many of a side's pieces need not be captured, unless it began with no more.
    ByColor<int> spared = {};
    /// A side wins by bringing any piece there.
    ByColor<SquareSet> finish = {};
    /// White wins by still being there after so many moves of each side; 0 for no such win.
    int movesToSurvive = 0;
    /// Black never captures. It has only queens, rooks, bishops and knights.
    bool blackOnlyRuns = false;

    bool hasFinish() const { return (finish[Color::White] | finish[Color::Black]).any(); }
    friend bool operator==(const Errands&, const Errands&) = default;
};

/// The rules of one game as plain data. The defaults are Standard Chess.
struct RuleSet {
    KingRule kings = KingRule::Check;
    FarRankRule farRank = FarRankRule::Promotes;
    /// What happens to a side that has no move and is not checkmated.
    StuckRule stuck = StuckRule::Draws;
    bool capturingAllWins = false;
    /// Whether repetition and the fifty and seventy-five move counts apply.
    bool drawsByCounting = true;
    Switches switches = {};
    /// Set if the game is played with Quest Cards: it shuffles the deck.
    std::optional<std::uint32_t> questSeed = std::nullopt;
    /// Only a Game knows the hands, so the moves of a bare position take no notice of this.
    PieceCards cards = {};
    Errands errands = {};

    bool hasCheck() const { return kings == KingRule::Check; }
    /// Whether the game is lost with the king, by checkmate or by capture.
    bool kingDecides() const { return hasCheck() || kings == KingRule::CaptureWins; }
    friend bool operator==(const RuleSet&, const RuleSet&) = default;
};

/// A game that can be chosen: its rules and where it starts.
struct Variant {
    std::string id;
    /// The English name, as PGN's Variant tag carries it.
    std::string name;
    RuleSet rules;
    Position start;
};

} // namespace rookling
