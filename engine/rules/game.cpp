#include "rules/game.h"

#include "rules/legal_moves.h"
#include "rules/setup.h"

namespace rookling {
namespace {

bool mayPlayOn(const Game& game)
{
    return !game.conclusion() && !(game.rules().questSeed && game.isOver());
}

} // namespace

Game::Game(const Position& start, const RuleSet& rules) : m_rules(rules), m_positions{normalized(start, rules)}
{
    if (rules.questSeed) {
        m_quests.emplace_back(*rules.questSeed, position());
    }
    if (rules.cards.areUsed()) {
        m_hands.emplace_back(position(), rules);
    }
}

Game Game::upTo(int ply) const
{
    Game earlier = *this;
    while (earlier.m_conclusion || earlier.plyCount() > std::max(ply, 0)) {
        earlier.undo();
    }
    return earlier;
}

const QuestState* Game::questsAt(int ply) const
{
    return m_quests.empty() ? nullptr : &m_quests.at(static_cast<std::size_t>(ply));
}

const Hands* Game::handsAt(int ply) const
{
    return m_hands.empty() ? nullptr : &m_hands.at(static_cast<std::size_t>(ply));
}

SquareSet Game::freePiecesAt(int ply) const
{
    const Position& then = positionAt(ply);
    return m_hands.empty() ? then.pieces(then.sideToMove()) : handsAt(ply)->freePieces(then, m_rules);
}

MoveList Game::movesAt(int ply) const
{
    const SquareSet free = freePiecesAt(ply);
    MoveList moves;
    for (const Move move : rookling::legalMoves(positionAt(ply), m_rules)) {
        if (free.contains(move.from())) {
            moves.add(move);
        }
    }
    return moves;
}

MoveList Game::legalMoves() const
{
    return isOver() ? MoveList() : movesAt(plyCount());
}

MoveList Game::movesToPlayOn() const
{
    return mayPlayOn(*this) ? movesAt(plyCount()) : MoveList();
}

std::optional<Move> Game::findMove(const MoveRequest& request) const
{
    return isOver() || !freePieces().contains(request.from) ? std::nullopt
                                                            : findLegalMove(position(), m_rules, request);
}

std::optional<Outcome> Game::outcome() const
{
    if (m_conclusion) {
        return m_conclusion;
    }
    if (const std::optional<Outcome> byCrowns = quests() ? quests()->outcome(position(), m_rules) : std::nullopt) {
        return byCrowns;
    }
    if (const std::optional<Outcome> onBoard = outcomeOf(position(), m_rules)) {
        return onBoard;
    }
    if (m_rules.drawsByCounting && repetitions() >= 5) {
        return Outcome{Ending::FivefoldRepetition};
    }
    return std::nullopt;
}

std::vector<Ending> Game::claims() const
{
    std::vector<Ending> found;
    if (m_rules.drawsByCounting && !isOver()) {
        if (position().halfmoveClock() >= 100) {
            found.push_back(Ending::FiftyMoves);
        }
        if (repetitions() >= 3) {
            found.push_back(Ending::ThreefoldRepetition);
        }
    }
    return found;
}

int Game::repetitions() const
{
    // Nothing before the last capture or pawn move can come again.
    const int earliest = std::max(0, plyCount() - position().halfmoveClock());
    int count = 0;
    for (int ply = plyCount(); ply >= earliest; ply -= 2) {
        count += positionAt(ply).repeats(position()) ? 1 : 0;
    }
    return count;
}

bool Game::play(Move move)
{
    return !isOver() && playOn(move);
}

bool Game::playOn(Move move)
{
    if (!mayPlayOn(*this) || !freePieces().contains(move.from()) ||
        !legalMovesOnto(position(), m_rules, move.to()).contains(move)) {
        return false;
    }
    if (quests()) {
        m_quests.push_back(quests()->after(position(), move));
    }
    m_positions.push_back(normalized(position().after(move), m_rules));
    if (!m_hands.empty()) {
        m_hands.push_back(m_hands.back().after(positionAt(plyCount()), move, position(), m_rules));
    }
    m_moves.push_back(move);
    return true;
}

bool Game::undo()
{
    if (m_conclusion) {
        m_conclusion.reset();
        return true;
    }
    if (m_moves.empty()) {
        return false;
    }
    if (!m_quests.empty()) {
        m_quests.pop_back();
    }
    if (!m_hands.empty()) {
        m_hands.pop_back();
    }
    m_moves.pop_back();
    m_positions.pop_back();
    return true;
}

} // namespace rookling
