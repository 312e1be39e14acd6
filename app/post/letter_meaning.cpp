#include "post/letter_meaning.h"

#include "content/text.h"
#include "content/variants.h"
#include "games/game_formats.h"
#include "games/saved_games.h"
#include "notation/fen.h"
#include "pgn/chess_file.h"
#include "pgn/writer.h"
#include "post/named_moves.h"

#include <algorithm>

namespace rookling::post {
namespace {

using Kind = Meaning::Kind;
using Reading = Result<pgn::ImportedGame, pgn::ReadError>;

Reading readGame(const QString& text)
{
    const auto file = pgn::ChessFile::readText({text}, variants());
    if (!file) {
        return file.error();
    }
    // Several games are a file to look through, even if the first would fit.
    return file->size() == 1 ? file->game(0) : Reading(pgn::ReadError{.kind = pgn::ReadError::Kind::NotChess});
}

/// Reads `moves` as played from the start of `record`.
Reading readMoves(const GameRecord& record, const QString& moves)
{
    const QString empty = toQString(pgn::toPgn({}, *findVariant(record.variantId), record.game.upTo(0)));
    return readGame(empty.left(empty.indexOf("\n\n") + 2) + moves);
}

Meaning judgeWords(const GameRecord& record, const QString& text)
{
    const Game& game = record.game;
    const bool theirTurn = game.position().sideToMove() == penFriendIn(record);
    const NamedMoves::Found found = NamedMoves::in(text, game);
    if (theirTurn && found.moves.size() == 1) {
        return {.kind = Kind::Answer, .answer = {found.moves.front()}, .isBare = true};
    }
    if (const int last = game.plyCount() - (theirTurn ? 2 : 1);
        last >= 0 && NamedMoves::in(text, game.upTo(last)).moves == std::vector{game.moveAt(last)}) {
        return {Kind::Repeated};
    }
    if (!found.namesAny) {
        return {Kind::NoMoves};
    }
    if (game.isOver() || !theirTurn) {
        return {game.isOver() ? Kind::GameOver : Kind::TooFar};
    }
    return {found.moves.empty() ? Kind::NoLegalMove : Kind::Several};
}

/// Only what the sender may decide alone is taken as it stands: giving up, and a draw that the rules grant.
Meaning withEnding(PostAnswer answer, const Game& after, const Outcome& claimed, Color sender)
{
    const Outcome resignation = outcomeOnResignation(after.position(), after.rules(), sender);
    if (claimed.winner == sender) {
        return {Kind::FalseWin};
    }
    if (claimed.winner || claimed == resignation) {
        answer.conclusion = resignation;
    } else if (std::ranges::count(after.claims(), claimed.ending) > 0) {
        answer.conclusion = claimed;
    } else {
        answer.asksForDraw = true;
    }
    return {Kind::Answer, answer};
}

/// `theirs` has all the moves of `record`.
Meaning judgeExtension(const GameRecord& record, const Game& theirs)
{
    Game after = record.game;
    const Color sender = penFriendIn(record);
    const bool theirTurn = after.position().sideToMove() == sender;
    const int added = theirs.plyCount() - after.plyCount();
    if (added == 0 && (!theirs.conclusion() || after.isOver())) {
        return {theirTurn && !after.isOver() ? Kind::Own : Kind::Repeated};
    }
    if (after.isOver()) {
        return {Kind::GameOver};
    }
    if (added > (theirTurn ? 1 : 0)) {
        return {Kind::TooFar};
    }
    PostAnswer answer;
    if (added == 1) {
        answer.move = theirs.moves().back();
        if (!after.play(*answer.move)) { // Their program may not know that a rule is switched off.
            return {.kind = Kind::Unreadable, .error = {.kind = pgn::ReadError::Kind::IllegalMove}};
        }
    }
    return theirs.conclusion() && !after.isOver() ? withEnding(answer, after, *theirs.conclusion(), sender)
                                                  : Meaning{Kind::Answer, answer};
}

/// Without the key, only the moves show which game it is, so whatever does not fit is another game.
Meaning judgeGame(const GameRecord& record, const Reading& read, bool hasKey)
{
    if (!read) {
        return {.kind = hasKey ? Kind::Unreadable : Kind::Foreign, .error = read.error()};
    }
    const Game& own = record.game;
    const Game& theirs = read->game;
    const auto board = [](const Game& game) { return toQString(toFen(game.start())).section(u' ', 0, 1); };
    if (!hasKey && theirs.plyCount() == 0) {
        return {Kind::NoMoves};
    }
    if (board(own) != board(theirs) || (hasKey && own.rules() != theirs.rules())) {
        return {Kind::Foreign};
    }
    const auto [ownRest, theirRest] = std::ranges::mismatch(own.moves(), theirs.moves());
    if (ownRest == own.moves().end()) {
        Meaning meaning = judgeExtension(record, theirs);
        return !hasKey && (meaning.kind == Kind::TooFar || meaning.kind == Kind::GameOver) ? Meaning{Kind::Foreign}
                                                                                           : meaning;
    }
    if (theirRest == theirs.moves().end()) {
        return {Kind::Old};
    }
    return {.kind = hasKey ? Kind::Differs : Kind::Foreign,
            .moveNumber = own.positionAt(static_cast<int>(ownRest - own.moves().begin())).moveNumber()};
}

Meaning judgeMovesAlone(const GameRecord& record, const QString& text)
{
    // The reader skips titles, so a first move may be only a part of what the words say.
    const Reading read = readMoves(record, text);
    return read && (read->game.plyCount() > 1 || read->game.conclusion()) ? judgeGame(record, read, false)
                                                                          : judgeWords(record, text);
}

} // namespace

Meaning judge(const GameRecord& record, const Message& message)
{
    if (message.letters.isEmpty()) {
        return judgeMovesAlone(record, message.aside);
    }
    // A reply may quote earlier letters, and the one that tells most counts.
    Meaning best{Kind::Foreign};
    for (const Letter& letter : message.letters) {
        const bool hasKey = !letter.key.isEmpty();
        if (hasKey ? letter.key != record.postKey : message.letters.size() > 1) {
            continue;
        }
        const Meaning meaning = judgeGame(record, readGame(letter.pgn), hasKey);
        best = meaning.kind < best.kind ? meaning : best;
    }
    if (best.kind == Kind::Own) {
        const Meaning words = judgeWords(record, message.aside);
        return words.kind == Kind::Answer || words.kind == Kind::Several ? words : best;
    }
    return best;
}

std::optional<GameRecord> gameToJoin(const Letter& letter, const Seat& own)
{
    const Reading read = readGame(letter.pgn);
    if (!read || read->game.isOver()) {
        return std::nullopt;
    }
    GameRecord record = recordFromPgn(*read);
    const Color side = record.game.position().sideToMove();
    const Seat sender = record.seats[opposite(side)];
    givePostKey(record, letter.key);
    record.seats[side] = own;
    record.seats[opposite(side)] = {.kind = Seat::Kind::ByPost, .name = sender.name, .picture = sender.picture};
    record.posted = record.length();
    return record;
}

} // namespace rookling::post
