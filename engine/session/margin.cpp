#include "session/margin.h"

#include "content/text.h"
#include "notation/coordinates.h"
#include "pgn/notes.h"
#include "pgn/read_error.h"

#include <QSet>

namespace rookling {
namespace {

QString keyOf(const Position& position)
{
    return toQString(toFen(position));
}

void merge(MarginNote& note, const MarginNote& other)
{
    if (other.comment.contains(note.comment)) {
        note.comment = other.comment;
    } else if (!note.comment.contains(other.comment)) {
        note.comment += u'\n' + other.comment;
    }
    addDrawings(note.drawings, textOf(other.drawings));
    note.sign = other.sign == Sign::None ? note.sign : other.sign;
    note.tries += other.tries;
    note.tries.removeDuplicates();
}

void addLine(Margin& margin, Position position, const RuleSet& rules, const std::vector<Move>& moves,
             const pgn::Notes& notes, bool isVariation)
{
    for (int ply = 0; ply <= std::ssize(moves); ++ply) {
        // What stands before a variation is about its first move.
        const int earliest = isVariation && ply == 1 ? 0 : ply;
        for (int each = earliest; each <= ply && (ply > 0 || !isVariation); ++each) {
            const MarginNote note{toQString(notes.commentAt(each)), notes.drawingsAt(each), notes.signAt(each)};
            if (note != MarginNote()) {
                merge(margin.byFen[keyOf(position)], note);
            }
        }
        if (ply == std::ssize(moves)) {
            break;
        }
        const Move move = moves[static_cast<std::size_t>(ply)];
        if (isVariation) {
            margin.addTry(position, move);
        }
        for (const pgn::Variation& other : notes.variations) {
            if (other.ply == ply) {
                addLine(margin, position, rules, other.moves, other.notes, true);
            }
        }
        position = normalized(position.after(move), rules);
    }
}

class NoteCollector {
public:
    NoteCollector(const Margin& margin, const Game& game) : m_margin(margin), m_rules(game.rules())
    {
        for (int ply = 0; ply <= game.plyCount(); ++ply) {
            m_seen << keyOf(game.positionAt(ply));
        }
    }

    /// Only the game itself has depth 0. A variation's `moves` are its first ones, and the rest are added.
    pgn::Notes notesOn(Position position, std::vector<Move>& moves, int depth)
    {
        pgn::Notes notes;
        const auto firstOwn = static_cast<int>(depth > 0 ? moves.size() : 0);
        Position before;
        for (int ply = 0;; ++ply) {
            const MarginNote note = ply >= firstOwn ? take(position, depth) : MarginNote();
            write(note, ply, notes);
            for (const QString& uci : note.tries) {
                const std::optional<Move> move = findUciMove(position, m_rules, uci.toStdString());
                const bool isAtEnd = ply == std::ssize(moves);
                if (!move || depth == pgn::maxNesting || (!isAtEnd && move == moves[static_cast<std::size_t>(ply)])) {
                    continue;
                }
                if (!isAtEnd) {
                    branch(notes, position, {ply, {*move}}, depth);
                } else if (depth > 0) {
                    moves.push_back(*move);
                } else if (ply > 0) { // PGN goes on past the end only by saying the last move again.
                    branch(notes, before, {ply - 1, {moves.back(), *move}}, depth);
                }
            }
            if (ply == std::ssize(moves)) {
                return notes;
            }
            before = std::exchange(position, normalized(position.after(moves[static_cast<std::size_t>(ply)]), m_rules));
        }
    }

private:
    MarginNote take(const Position& position, int depth)
    {
        const QString key = keyOf(position);
        const bool isKnown = m_seen.contains(key);
        m_seen << key;
        return depth > 0 && isKnown ? MarginNote() : m_margin.byFen.value(key);
    }

    static void write(const MarginNote& note, int ply, pgn::Notes& notes)
    {
        if (!note.comment.isEmpty()) {
            notes.comments[ply] = note.comment.toStdString();
        }
        if (!note.drawings.empty()) {
            notes.drawings[ply] = note.drawings;
        }
        if (note.sign != Sign::None) {
            notes.signs[ply] = note.sign;
        }
    }

    void branch(pgn::Notes& notes, const Position& start, pgn::Variation variation, int depth)
    {
        variation.notes = notesOn(start, variation.moves, depth + 1);
        notes.variations.push_back(std::move(variation));
    }

    const Margin& m_margin;
    RuleSet m_rules;
    QSet<QString> m_seen;
};

} // namespace

MarginNote Margin::at(const Position& position) const
{
    return byFen.value(keyOf(position));
}

void Margin::put(const Position& position, const MarginNote& note)
{
    if (note == MarginNote()) {
        byFen.remove(keyOf(position));
    } else {
        byFen[keyOf(position)] = note;
    }
}

void Margin::addTry(const Position& position, Move move)
{
    merge(byFen[keyOf(position)], {.tries = {toQString(toUci(move))}});
}

void Margin::add(const Game& game, const pgn::Notes& notes)
{
    if (notes != pgn::Notes()) {
        addLine(*this, game.start(), game.rules(), game.moves(), notes, false);
    }
}

void Margin::add(const Margin& other)
{
    for (const auto& [fen, note] : other.byFen.asKeyValueRange()) {
        merge(byFen[fen], note);
    }
}

pgn::Notes Margin::notesOn(const Game& game) const
{
    std::vector<Move> moves = game.moves();
    return byFen.isEmpty() ? pgn::Notes() : NoteCollector(*this, game).notesOn(game.start(), moves, 0);
}

} // namespace rookling
