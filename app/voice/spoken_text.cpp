#include "voice/spoken_text.h"

#include "pgn/alphabets.h"

#include <QRegularExpression>

#include <algorithm>

namespace rookling {
namespace {

template <typename Words> void replaceEach(QString& text, const QRegularExpression& pattern, const Words& wordsFor)
{
    QString replaced;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& found : pattern.globalMatch(text)) {
        replaced += text.sliced(copied, found.capturedStart() - copied) + wordsFor(found);
        copied = found.capturedEnd();
    }
    text = replaced + text.sliced(copied);
}

} // namespace

QString SpokenText::of(QString written)
{
    static const QRegularExpression unheard(
        R"((?:https?://|www\.)\S*[^\s.,;:!?)]|\S+@\S+\.\w+|(?![♔-♟])\p{So}|[\x{FE0F}\x{2066}-\x{2069}])");
    static const QRegularExpression moves(
        R"((?<![\p{Latin}\d])(?:\d+[.…]+ ?|\.\.\.|…)?(?:(?<castles>[O0]-[O0](?<long>-[O0])?)|)"
        R"((?<piece>[A-Z♔-♟])?(?<from>[a-h]?[1-8]?)(?:(?<takes>[x×])|-)?(?<to>[a-h][1-8])(?:=?(?<new>[A-Z]))?))"
        R"((?<check>[+#])?(?![\p{Latin}\d]))");
    static const QRegularExpression figurine("[♔-♟]");
    written.remove(unheard);
    replaceEach(written, moves, move);
    replaceEach(written, figurine,
                [](const QRegularExpressionMatch& found) { return piece(found.captured().front()); });
    return written;
}

QString SpokenText::move(const QRegularExpressionMatch& written)
{
    const QString from = written.captured(u"from");
    const QString to = written.captured(u"to");
    const bool takes = written.hasCaptured(u"takes");
    const QString mover = piece(written.hasCaptured(u"piece") ? written.captured(u"piece").front() : u'♙');
    QStringList parts;
    if (written.hasCaptured(u"castles")) {
        parts << (written.hasCaptured(u"long") ? tr("castling on the long side") : tr("castling on the short side"));
    } else if (mover.isEmpty()) {
        return written.captured();
    } else if (takes) {
        //: A move, as it is spoken. %1 is a piece, and %2 a square.
        parts << tr("%1 takes on %2").arg(mover, to);
    } else {
        const bool isSquare = !written.hasCaptured(u"piece") && from.isEmpty();
        //: A move, as it is spoken. %1 is a piece or a square, and %2 a square.
        parts << (isSquare ? to : tr("%1 to %2").arg(written.hasCaptured(u"piece") ? mover : from, to));
    }
    if (written.hasCaptured(u"new")) {
        parts << piece(written.captured(u"new").front());
    }
    if (written.hasCaptured(u"check")) {
        parts << (written.captured(u"check") == u"+" ? tr("check") : tr("checkmate"));
    }
    return parts.join(", ");
}

/// The letters of the app's language come before the English ones. Empty if it is neither.
QString SpokenText::piece(QChar letter)
{
    const ByPieceType<QString> names{{tr("pawn"), tr("knight"), tr("bishop"), tr("rook"), tr("queen"), tr("king")}};
    for (const pgn::Alphabet& alphabet : {pgn::alphabetOf(QLocale().language()), pgn::englishAlphabet}) {
        if (const std::optional<PieceType> type = alphabet.pieceNamed(letter.toLower())) {
            return names[*type];
        }
    }
    return {};
}

} // namespace rookling
