#include "post/letter_meaning.h"

#include "content/text.h"
#include "content/variants.h"
#include "games/game_formats.h"
#include "games/saved_games.h"
#include "notation/fen.h"
#include "pgn/chess_file.h"
#include "pgn/writer.h"

#include <QRegularExpression>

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

/// Reads `moves` as played from the position after `ply` moves of `record`.
Reading readFrom(const GameRecord& record, int ply, const QString& moves)
{
    const QString empty = toQString(
        pgn::toPgn({}, *findVariant(record.variantId), Game(record.game.positionAt(ply), record.game.rules())));
    return readGame(empty.left(empty.indexOf("\n\n") + 2) + moves);
}

/// The one move that `text` is, at that ply. A number before it must be the right one, and no word is
/// skipped: "knight f6" must not move the pawn.
std::optional<Move> soleMove(const GameRecord& record, int ply, const QString& text)
{
    static const QRegularExpression oneWord(R"(^(?:(\d+)\s*[.…][.…\s]*)?\S+( e\.p\.)?$)");
    static const QRegularExpression twoSquares("^([a-hA-H][1-8]) ([a-hA-H][1-8])$");
    const QString joined = QString(text).replace(twoSquares, "\\1-\\2");
    const QRegularExpressionMatch word = oneWord.match(joined);
    if (!word.hasMatch() ||
        (word.hasCaptured(1) && word.captured(1).toInt() != record.game.positionAt(ply).moveNumber())) {
        return std::nullopt;
    }
    const Reading read = readFrom(record, ply, joined);
    return read && read->game.plyCount() == 1 ? std::optional(read->game.moveAt(0)) : std::nullopt;
}

/// Greetings may follow on other lines, as long as they name no square.
QString lineWithTheMove(const QString& text)
{
    static const QRegularExpression square("[a-h][1-8]");
    return (text.section(u'\n', 1).contains(square) ? text : text.section(u'\n', 0, 0)).simplified();
}

std::optional<Meaning> judgeBareMove(const GameRecord& record, const QString& text)
{
    const Game& game = record.game;
    const bool theirTurn = game.position().sideToMove() == penFriendIn(record);
    if (const auto move = theirTurn && !game.isOver() ? soleMove(record, game.plyCount(), text) : std::nullopt) {
        return Meaning{.kind = Kind::Answer, .answer = {move}, .isBare = true};
    }
    if (const int last = game.plyCount() - (theirTurn ? 2 : 1);
        last >= 0 && soleMove(record, last, text) == game.moveAt(last)) {
        return Meaning{Kind::Repeated};
    }
    return std::nullopt;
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
    const QString line = lineWithTheMove(text);
    if (const std::optional<Meaning> bare = judgeBareMove(record, line)) {
        return *bare;
    }
    static const QRegularExpression oneMove(R"(^(\d+\s*[.…]+\s*)?\S{0,4}([a-hA-H]\d|[O0]-[O0])\S{0,4}$)");
    Meaning whole = judgeGame(record, readFrom(record, 0, text), false);
    if (whole.kind == Kind::Answer && record.game.plyCount() == 0) {
        return {Kind::NoMoves}; // A first move among other words, which may name its piece.
    }
    if (whole.kind != Kind::Foreign || !oneMove.match(line).hasMatch()) {
        return whole;
    }
    if (record.game.isOver() || postStageOf(record) == PostStage::OwnTurn) {
        return {record.game.isOver() ? Kind::GameOver : Kind::TooFar};
    }
    // A move that can be read has the wrong number.
    const Reading read = readFrom(record, record.game.plyCount(), line);
    return {.kind = Kind::Unreadable,
            .error = read ? pgn::ReadError{.kind = pgn::ReadError::Kind::MovesMissing} : read.error()};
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
        const std::optional<Meaning> bare = judgeBareMove(record, lineWithTheMove(message.aside));
        return bare && bare->kind == Kind::Answer ? *bare : best;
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
