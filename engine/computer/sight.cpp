#include "computer/sight.h"

#include "computer/geometry.h"

namespace rookling {
namespace {

/// A random number from 0 to 999, the same whenever one move comes up with one seed.
int randomNumberFor(std::uint64_t seed, Move move)
{
    std::uint64_t mixed = seed + 64 * static_cast<std::uint64_t>(move.from()) + static_cast<std::uint64_t>(move.to());
    for (int round = 0; round < 3; ++round) {
        mixed = (mixed ^ (mixed >> 31)) * 0x9e3779b97f4a7c15ULL;
    }
    return static_cast<int>((mixed >> 32) % 1000);
}

} // namespace

Sight::Sight(const Game& game, const BlindSpots& blindSpots, std::uint64_t seed)
    : m_blindSpots(blindSpots), m_seed(seed), m_friend(game.position().sideToMove()),
      m_justMoved(game.moves().empty() ? SquareSet() : SquareSet(game.moves().back().to())),
      m_unmovedPieces(game.position().pieces(opposite(m_friend)) - m_justMoved),
      m_kingDecides(game.rules().kingDecides()),
      m_noticesEverything(
          blindSpots.ownCapture + blindSpots.threat + blindSpots.ownKingCapture + blindSpots.kingThreat == 0)
{
    const Position& position = game.position();
    for (const Square queen : blindSpots.mindsQueen ? position.pieces(m_friend, PieceType::Queen) : SquareSet()) {
        m_queensPrey |= attacksFrom(position, queen) & position.pieces(opposite(m_friend));
    }
}

bool Sight::noticesMate(const Position& position, Move move) const
{
    return isNoticed(position, move, m_blindSpots.ownKingCapture);
}

bool Sight::noticesCapture(const Position& position, Move move) const
{
    const bool own = position.pieces(m_friend).contains(move.from());
    if (m_kingDecides && position.pieces(PieceType::King).contains(move.to())) {
        return isNoticed(position, move, own ? m_blindSpots.ownKingCapture : m_blindSpots.kingThreat);
    }
    if ((m_queensPrey & position.pieces(m_friend, PieceType::Queen)).contains(move.to())) {
        return true;
    }
    return isNoticed(position, move, own ? m_blindSpots.ownCapture : m_blindSpots.threat);
}

int Sight::difficulty(const Position& position, Move move) const
{
    const Color mover = position.pieces(Color::White).contains(move.from()) ? Color::White : Color::Black;
    int percent = 100;
    if (stepsBetween(move.from(), move.to()) >= 3) {
        const bool diagonal = fileOf(move.from()) != fileOf(move.to()) && rankOf(move.from()) != rankOf(move.to());
        percent = diagonal ? 250 : 150;
    }
    if (relativeRank(mover, move.to()) < relativeRank(mover, move.from())) {
        percent *= 2;
    }
    if ((m_justMoved & SquareSet{move.from(), move.to()}).any()) {
        percent /= 2;
    } else if (m_unmovedPieces.contains(move.from())) {
        percent += percent / 4;
    }
    return percent;
}

bool Sight::isNoticed(const Position& position, Move move, int missChance) const
{
    // Difficulty multiplies the odds, not the chance, so that nothing becomes certain to be missed.
    const int missed = missChance * difficulty(position, move) * m_blindSpots.carelessness / 100;
    const int seen = (100 - missChance) * 100;
    return randomNumberFor(m_seed, move) >= 1000 * missed / (missed + seen);
}

} // namespace rookling
