#include "post/named_moves.h"

#include "notation/coordinates.h"
#include "pgn/move_meaning.h"
#include "pgn/text.h"

#include <algorithm>

namespace rookling::post {
namespace {

/// The first six are the pieces, and all come in the order of NamedMoves::patterns().
enum class Word : std::uint8_t { Takes = 6, Castles, Short, Long, Not, Unrelated, Written };

struct Token {
    Word word = Word::Written;
    QString text;

    std::optional<PieceType> piece() const
    {
        return word < Word::Takes ? std::optional(static_cast<PieceType>(word)) : std::nullopt;
    }
    std::optional<Square> square() const { return parseSquare(pgn::withLatinLetters(text).toLower().toStdString()); }
    /// None if it is only a square.
    std::optional<pgn::MoveSpelling> spelling() const { return square() ? std::nullopt : pgn::parseMoveSpelling(text); }
};

/// What a sentence says of one move.
struct Mention {
    std::optional<PieceType> piece = std::nullopt;
    std::optional<PieceType> pieceAfter = std::nullopt;
    std::optional<Square> from = std::nullopt;
    std::optional<Square> to = std::nullopt;
    std::optional<pgn::MoveSpelling> spelling = std::nullopt;
    bool takes = false;
};

std::vector<Move> movesSpelt(const pgn::MoveSpelling& spelling, const Game& game)
{
    std::vector<pgn::Alphabet> alphabets{pgn::alphabetOf(QLocale().language()), pgn::englishAlphabet};
    // A letter that neither has may be that of any language.
    if (std::ranges::none_of(alphabets,
                             [&](const pgn::Alphabet& each) { return each.pieceNamed(spelling.letter).has_value(); }) ||
        spelling.cyrillic) {
        alphabets.assign(pgn::otherAlphabets.begin(), pgn::otherAlphabets.end());
        alphabets.push_back(pgn::englishAlphabet);
    }
    std::vector<Move> moves;
    for (const pgn::Alphabet& alphabet : spelling.cyrillic ? std::vector{pgn::russianAlphabet} : alphabets) {
        if (const auto move = pgn::moveMeant(spelling, game, alphabet)) {
            moves.push_back(*move);
        } else if (move.error() != pgn::ReadError::Kind::IllegalMove) {
            std::ranges::copy_if(game.legalMoves(), std::back_inserter(moves),
                                 [&](Move each) { return spelling.to.contains(each.to()); });
        }
    }
    return moves;
}

std::vector<Move> movesFitting(const Mention& mention, const Game& game)
{
    if (mention.spelling) {
        return movesSpelt(*mention.spelling, game);
    }
    std::vector<Move> moves;
    for (const Move move : game.legalMoves()) {
        const PieceType type = game.position().typeAt(move.from());
        const bool captures = game.position().capturedBy(move).has_value();
        // A piece that is named afterwards is what a pawn becomes, or what is taken, or else the one that moves.
        const bool isNamedAfter = !move.promotion() && !mention.takes && !mention.from;
        const std::optional<PieceType> named = mention.piece || !isNamedAfter ? mention.piece : mention.pieceAfter;
        const bool pieceFits =
            named ? type == named : mention.from || mention.takes || (type == PieceType::Pawn && !captures);
        if (move.to() == mention.to && mention.from.value_or(move.from()) == move.from() && pieceFits &&
            (captures || !mention.takes) &&
            (!move.promotion() || move.promotion() == mention.pieceAfter.value_or(*move.promotion()))) {
            moves.push_back(move);
        }
    }
    return moves;
}

/// Two squares are one move if the first has a piece of the side to move, or if they are the last move.
bool isOrigin(Square square, const Game& game)
{
    const Position& position = game.position();
    return position.pieces(position.sideToMove()).contains(square) ||
           (game.plyCount() > 0 && game.moves().back().from() == square && !position.pieceAt(square));
}

/// On both sides, unless the sentence names one.
std::vector<Mention> castlingsIn(const QList<Token>& sentence)
{
    using enum pgn::MoveSpelling::Castling;
    std::vector<Mention> mentions;
    for (const auto& [side, otherSide] : {std::pair(Kingside, Word::Long), std::pair(Queenside, Word::Short)}) {
        if (std::ranges::count(sentence, otherSide, &Token::word) == 0) {
            mentions.push_back({.spelling = pgn::MoveSpelling{.castling = side}});
        }
    }
    return mentions;
}

std::vector<Mention> mentionsIn(const QList<Token>& sentence, const Game& game)
{
    std::vector<Mention> mentions;
    Mention next;
    bool isDenied = false;
    for (auto token = sentence.begin(); token != sentence.end(); ++token) {
        const auto later = std::ranges::find(token + 1, sentence.end(), Word::Written, &Token::word);
        if (const std::optional<PieceType> piece = token->piece()) {
            next.piece = next.piece || next.takes ? next.piece : piece;
            if (!mentions.empty() && later == sentence.end() && !mentions.back().pieceAfter) {
                mentions.back().pieceAfter = piece;
            }
        } else if (token->word == Word::Castles && !isDenied) {
            std::ranges::copy(castlingsIn(sentence), std::back_inserter(mentions));
        } else if (token->word != Word::Written) {
            next.takes = next.takes || token->word == Word::Takes;
            isDenied = isDenied || token->word == Word::Not;
        } else if (const std::optional<Square> square = token->square();
                   square && !next.from && later != sentence.end() && later->square() && isOrigin(*square, game)) {
            next.from = square;
        } else {
            next.to = square;
            next.spelling = token->spelling();
            if (!std::exchange(isDenied, false) && (next.to || next.spelling)) {
                mentions.push_back(next);
            }
            next = {};
        }
    }
    return mentions;
}

} // namespace

QStringList NamedMoves::patterns()
{
    //: This and the next ten texts are never shown. Each lists, with | between them, how words begin by which a
    //: grandparent would say this in a message about a chess move, as in "pawn takes on e5". Give stems, and common
    //: other names.
    const std::array words{QT_TR_NOOP("pawn"), QT_TR_NOOP("knight|horse"), QT_TR_NOOP("bishop"), QT_TR_NOOP("rook"),
                           QT_TR_NOOP("queen"), QT_TR_NOOP("king"), QT_TR_NOOP("take|taking|took|captur"),
                           QT_TR_NOOP("castle|castling"), QT_TR_NOOP("short|kingside|king side|king's side"),
                           QT_TR_NOOP("long|queenside|queen side|queen's side"), QT_TR_NOOP("not |instead of"),
                           //: Never shown. Common words that begin as one of those does, but say nothing of a move.
                           QT_TR_NOOP("take care|take your time|so long|long time|shortly|rookie")};
    QStringList patterns;
    for (const char* english : words) {
        QStringList stems = QString(tr(english) + u'|' + english).split(u'|', Qt::SkipEmptyParts);
        std::ranges::transform(stems, stems.begin(), qOverload<const QString&>(&QRegularExpression::escape));
        patterns << stems.join(u'|');
    }
    return patterns;
}

NamedMoves::Found NamedMoves::in(const QString& text, const Game& game)
{
    // A messenger's time and name, and addresses.
    static const QRegularExpression noise(
        R"(^\W*+\d[\d /.,-]*:\d\d[^\n]{0,60}?: |https?:\S+|\S{1,64}+@\S+|\bRookling\b)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression sentenceEnd(R"((?<!\d)\.(?!\w)|(?<=[a-hA-H]\d)\.|[!?。！？؟])");
    const QStringList words = patterns();
    // The later words come first, since "kingside" begins as "king" does.
    QString pattern =
        R"((?<![\p{Latin}\p{Cyrillic}])(?:(?<written>(?<!\d)(?:[0oO]-[0oO](?:-[0oO])?|[\p{Latin}\p{Cyrillic}♔-♟]{0,3}?)"
        R"(\d?[-x:]?[a-hасе][1-8](?:=?[\p{Latin}\p{Cyrillic}♔-♟])?)(?![\p{Latin}\d])))";
    for (auto word = static_cast<int>(words.size()) - 1; word >= 0; --word) {
        pattern += QString("|(?<w%1>%2)").arg(word).arg(words[word]);
    }
    const QRegularExpression tokens(pattern + ')', QRegularExpression::CaseInsensitiveOption);

    std::vector<Mention> mentions;
    const pgn::Text plain(QString(text).replace(u'→', u' ').replace(u'’', u'\''));
    for (const QString& sentence : pgn::withoutInvisibles(plain.plain()).remove(noise).split(sentenceEnd)) {
        QList<Token> found;
        for (const QRegularExpressionMatch& match : tokens.globalMatch(sentence)) {
            // The groups stand in the pattern from the last word to the first.
            found.append(
                {static_cast<Word>(static_cast<int>(Word::Written) + 1 - match.lastCapturedIndex()), match.captured()});
        }
        std::ranges::copy(mentionsIn(found, game), std::back_inserter(mentions));
    }
    Found found{.namesAny = !mentions.empty()};
    const Game before = game.upTo(game.plyCount() - 1);
    for (const Mention& mention : mentions) {
        if (mentions.size() > 1 && game.plyCount() > 0 &&
            movesFitting(mention, before) == std::vector{game.moves().back()} &&
            game.moves().back().kind() != Move::Kind::Castling) {
            continue;
        }
        std::ranges::copy_if(movesFitting(mention, game), std::back_inserter(found.moves),
                             [&found](Move move) { return std::ranges::count(found.moves, move) == 0; });
    }
    return found;
}

} // namespace rookling::post
