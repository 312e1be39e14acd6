#include "pages/games/read_messages.h"

#include "coach/words/setup_remarks.h"
#include "content/text.h"
#include "games/game_formats.h"
#include "notation/san.h"

namespace rookling {

QString ReadMessages::describe(const pgn::ReadError& error)
{
    QStringList lines{cause(error)};
    if (error.game > 0) {
        lines.prepend(tr("Game %1, line %2").arg(error.game).arg(error.line));
    }
    if (error.textMayBeWrong) {
        lines << tr("Its letters may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.");
    }
    return lines.join(u'\n');
}

QString ReadMessages::remarksOn(const pgn::ImportedGame& game)
{
    QStringList sentences;
    if (const QString letters = remarkOnLetters(game); !letters.isEmpty()) {
        sentences << letters;
    }
    if (game.namesMayBeWrong) {
        sentences << tr(
            "Names and comments may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.");
    }
    if (game.semicolonsBetweenMoves) {
        sentences << tr("Semicolons were read as standing between moves, and not as the start of a comment.");
    }
    if (game.sideToMoveAssumed) {
        sentences << (game.game.start().sideToMove() == Color::White
                          ? tr("The position does not say whose turn it is, so White moves first.")
                          : tr("The position does not say whose turn it is, so Black moves first."));
    }
    if (!game.leftOut.empty()) {
        sentences << tr("“%1” was left out of the game.").arg(toQString(game.leftOut));
    }
    if (!fitsWhole(game)) {
        sentences << tr("A name or the notes are too long to keep whole, so a part was left out.");
    }
    if (game.resultCorrected) {
        sentences << tr("A result in the file did not fit its game, and was set aside.");
    }
    return sentences.join(u' ');
}

QString ReadMessages::remarkOnLetters(const pgn::ImportedGame& imported)
{
    if (!imported.foreignLetters) {
        return {};
    }
    const auto& [alphabets, written, ply] = *imported.foreignLetters;
    QStringList languages;
    for (const pgn::Alphabet* alphabet : alphabets) {
        if (alphabet->language == QLocale().language()) {
            return {};
        }
        languages << toQString(alphabet->name);
    }
    // Figurines, since English letters would be as foreign to some as the file's.
    const Game& game = imported.game;
    QString meant = toQString(toSan(game.positionAt(ply), game.rules(), game.moveAt(ply)));
    meant.replace(u'K', u'♔').replace(u'Q', u'♕').replace(u'R', u'♖').replace(u'B', u'♗').replace(u'N', u'♘');
    //: %1 is a list of languages, each in its own name. %2 and %3 are moves, such as Rd2 and ♔d2.
    return tr("The piece letters were read as those of another language (%1), so %2 means %3.")
        .arg(languages.join(", "), toQString(written), meant);
}

QString ReadMessages::cause(const pgn::ReadError& error)
{
    using enum pgn::ReadError::Kind;
    const QString text = toQString(error.text);
    switch (error.kind) {
    case FileTooLarge: return tr("This is larger than the limit of %1 MiB.").arg(pgn::maxFileSize / 1024 / 1024);
    case NotChess: return tr("There is no chess game or position in this. Rookling reads PGN and FEN, as plain text.");
    case Cancelled: return tr("Reading was cancelled.");
    case TooDeep: return tr("Variations lie inside each other deeper than the limit of %L1.").arg(pgn::maxNesting);
    case TooManyPlies: return tr("The game has more half-moves than the limit of %L1.").arg(pgn::maxPlies);
    case TooManyTags: return tr("The game has more tags than the limit of %L1.").arg(pgn::maxTags);
    case BrokenTag: return tr("The tag %1 is never closed.").arg(text);
    case UnclosedComment: return tr("The comment “%1” is never closed with }.").arg(text);
    case UnclosedVariation: return tr("A variation opens with ( and is never closed.");
    case UnopenedVariation: return tr("A variation closes with ) but was never opened.");
    case UnsupportedVariant: return tr("Rookling does not play the variant “%1”.").arg(text);
    case UnsupportedRule: return tr("Rookling does not know the rule setting “%1”.").arg(text);
    case BadFen: return cause(error.fen);
    case UnknownWord: return tr("“%1” is not a move. A comment belongs in braces.").arg(text);
    case IllegalMove: return tr("The move %1 cannot be played in this position.").arg(text);
    case AmbiguousMove: return tr("The move %1 is ambiguous: it fits more than one move.").arg(text);
    case PromotionMissing: return tr("The move %1 does not say what the pawn becomes.").arg(text);
    case AmbiguousAlphabet:
        return tr("The move %1 is ambiguous: the piece letters fit more than one language.").arg(text);
    case NullMove: return tr("The move %1 skips a turn, which only a variation may do.").arg(text);
    case MovesMissing: return tr("The move numbers jump ahead, so moves are missing before %1.").arg(text);
    }
    return {};
}

QString ReadMessages::cause(const FenError& error)
{
    using enum FenError::Kind;
    const QString text = toQString(error.text).left(100);
    switch (error.kind) {
    case FieldCount: return tr("A FEN has four to six parts, but “%1” does not.").arg(text);
    case RankCount: return tr("The board of a FEN has eight ranks, but “%1” does not.").arg(text);
    case RankLength: return tr("The rank “%1” of this FEN does not have eight squares.").arg(text);
    case PieceLetter: return tr("The rank “%1” of this FEN holds something that is no piece or number.").arg(text);
    case SideToMove: return tr("The side to move in a FEN is w or b, not “%1”.").arg(text);
    case Castling: return tr("Castling in a FEN is - or letters from KQkq, not “%1”.").arg(text);
    case EnPassant: return tr("En passant in a FEN is - or a square, not “%1”.").arg(text);
    case HalfmoveClock: return tr("“%1” cannot be the half-move count of a FEN.").arg(text);
    case MoveNumber: return tr("“%1” cannot be the move number of a FEN.").arg(text);
    case Impossible: return tr("This position cannot be played.") + u' ' + SetupRemarks::problem(error.problem).text;
    }
    return {};
}

} // namespace rookling
