#pragma once

#include "computer/search.h"
#include "rules/result.h"

#include <QStringList>

namespace rookling::cli {

/// Reads what follows "position". The error is an English sentence that names the fault.
Result<Game, QString> parseUciPosition(const QStringList& words, const Variant& variant);

/// What a "go" asks for.
struct UciGo {
    SearchLimits limits;
    /// Empty if there is no move.
    std::vector<Candidate> candidates;
    /// The answer must wait for "stop" or, when pondering, for "ponderhit".
    bool infinite = false;
    bool ponder = false;
};

/// Reads what follows "go". Unknown words are ignored, as the protocol asks.
UciGo parseUciGo(const QStringList& words, const Game& game);

} // namespace rookling::cli
