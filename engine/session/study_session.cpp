#include "session/study_session.h"

#include "content/text.h"
#include "notation/coordinates.h"
#include "pgn/notes.h"

#include <algorithm>

namespace rookling {

StudySession::StudySession(Game game, Margin margin)
    : m_game(std::move(game)), m_margin(std::move(margin)), m_line(m_game.upTo(0))
{
}

int StudySession::branchPly() const
{
    return static_cast<int>(std::ranges::mismatch(m_line.moves(), m_game.moves()).in1 - m_line.moves().begin());
}

std::optional<Move> StudySession::nextMove() const
{
    if (isOnGame()) {
        return m_line.plyCount() < m_game.plyCount() ? std::optional(m_game.moveAt(m_line.plyCount())) : std::nullopt;
    }
    return findUciMove(m_line.position(), m_line.rules(), note().tries.value(0).toStdString());
}

void StudySession::goToPly(int ply)
{
    m_line = m_game.upTo(ply);
    emit moved();
}

void StudySession::goToLine(const std::vector<Move>& moves)
{
    const auto own = std::ranges::mismatch(moves, m_game.moves()).in1;
    Game line = m_game.upTo(static_cast<int>(own - moves.begin()));
    for (auto move = own; move != moves.end() && line.playOn(*move); ++move) {
        if (const int ply = line.plyCount(); ply <= m_game.plyCount() && line.position() == m_game.positionAt(ply)) {
            line = m_game.upTo(ply);
        }
    }
    m_line = std::move(line);
    emit moved();
}

void StudySession::stepBack()
{
    if (m_line.undo()) {
        emit moved();
    }
}

void StudySession::stepOn()
{
    if (const std::optional<Move> move = nextMove()) {
        play(*move);
    }
}

void StudySession::play(Move move)
{
    if (const QString uci = toQString(toUci(move)); move != nextMove() && !note().tries.contains(uci)) {
        m_margin.addTry(m_line.position(), move);
        emit marginChanged();
    }
    std::vector<Move> moves = m_line.moves();
    moves.push_back(move);
    goToLine(moves);
}

void StudySession::setComment(const QString& comment)
{
    MarginNote changed = note();
    changed.comment = comment.trimmed();
    write(m_line.position(), changed);
}

void StudySession::markAsMistake()
{
    MarginNote changed = note();
    changed.sign = changed.sign == Sign::None ? Sign::Mistake : changed.sign;
    write(m_line.position(), changed);
}

void StudySession::draw(const Drawing& drawing)
{
    MarginNote changed = note();
    const bool isThere = std::ranges::count(changed.drawings, drawing) > 0;
    std::erase_if(changed.drawings,
                  [&](const Drawing& each) { return each.from == drawing.from && each.to == drawing.to; });
    addDrawings(changed.drawings, isThere ? "" : textOf(Drawings{drawing}));
    write(m_line.position(), changed);
}

void StudySession::dropTry()
{
    const QString uci = toQString(toUci(m_line.moves().back()));
    m_line.undo();
    MarginNote changed = note();
    changed.tries.removeAll(uci);
    m_margin.put(m_line.position(), changed);
    Margin reachable;
    reachable.add(m_game, m_margin.notesOn(m_game));
    m_margin = reachable;
    emit marginChanged();
    emit moved();
}

void StudySession::write(const Position& position, const MarginNote& note)
{
    if (note != m_margin.at(position)) {
        m_margin.put(position, note);
        emit marginChanged();
    }
}

} // namespace rookling
