#pragma once

#include "coach/names.h"
#include "coach/remark.h"
#include "post/letter_meaning.h"

namespace rookling {

/// The words of chess by post: to the child, to her grown-up, and to whoever gets the letter.
class PostRemarks {
    Q_DECLARE_TR_FUNCTIONS(PostRemarks)

public:
    /// For a game that is not over.
    static Remark situation(PostStage stage, const Game& game, const Persona& friendFarAway);
    /// A few words for a tile or a card.
    static QString turn(PostStage stage, const Persona& friendFarAway);
    static QString greeting(const GameRecord& record, const ByColor<Persona>& players);
    /// The part of it that tells what has happened.
    static QString news(const GameRecord& record, const ByColor<Persona>& players);
    /// What an answer does, or why it is not taken.
    static QString describe(const post::Meaning& meaning, const Persona& friendFarAway);

private:
    static QString describe(const PostAnswer& answer, const QString& name);
    static QString describe(const pgn::ReadError& error);
    static QString moved(const QString& name, Move move);
};

} // namespace rookling
