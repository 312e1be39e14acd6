#include "post/letter_text.h"

#include "games/game_formats.h"
#include "games/saved_games.h"

#include <QRegularExpression>

namespace rookling::post {
namespace {

constexpr QLatin1StringView keyTag("RooklingPost");

const QRegularExpression& tagPattern()
{
    static const QRegularExpression tag(R"(\[\s*(\w+)\s*["“”„«»＂]((?:\\.|[^\\]){0,300}?)["“”«»＂]\s*\])",
                                        QRegularExpression::DotMatchesEverythingOption);
    return tag;
}

/// Where the moves end: after a result, or before the first word that is only talk.
qsizetype endOfMoves(const QString& text)
{
    static const QRegularExpression token(R"(\{[^}]*+\}?|[^\s{]+)");
    static const QRegularExpression result(R"(^(\*|1\p{Pd}0|0\p{Pd}1|1/2\p{Pd}1/2)$)");
    static const QRegularExpression talk(R"(^(?!\{|\(?[Oo]\p{Pd}[Oo]|e\.p\.)(\[|(?=\D*+$).*?[\p{L}\p{So}]))");
    for (const QRegularExpressionMatch& word : token.globalMatch(text)) {
        if (result.match(word.captured()).hasMatch()) {
            return word.capturedEnd();
        }
        if (talk.match(word.captured()).hasMatch()) {
            return word.capturedStart();
        }
    }
    return text.size();
}

/// Takes the tags and the moves off the start of `rest`.
Letter takeLetter(QString& rest)
{
    static const QRegularExpression soundKey("^[0-9a-f]{8}$");
    Letter letter;
    QStringList names;
    for (auto tag = tagPattern().match(rest);
         tag.hasMatch() && rest.left(tag.capturedStart()).trimmed().isEmpty() && !names.contains(tag.captured(1));
         tag = tagPattern().match(rest)) {
        const QString value = tag.captured(2).simplified();
        names << tag.captured(1);
        if (names.constLast() == keyTag && soundKey.match(value).hasMatch()) {
            letter.key = value;
        }
        letter.pgn += QString("[%1 \"%2\"]\n").arg(names.constLast(), value);
        rest = rest.sliced(tag.capturedEnd());
    }
    const qsizetype end = endOfMoves(rest);
    letter.pgn += u'\n' + rest.left(end).simplified();
    rest = rest.sliced(end);
    return letter;
}

} // namespace

QString writeLetter(const GameRecord& record, const ByColor<QString>& names, const QString& greeting)
{
    GameRecord shared = record;
    shared.id.clear();  // The key stands for it.
    shared.margin = {}; // Her plans are her own.
    static const QRegularExpression unknownTag(R"(\[(Event|Site|Round) "\?"\]\n)");
    QString text = QString::fromUtf8(recordToPgn(shared, names)).trimmed().remove(unknownTag);
    text.insert(text.indexOf("\n\n"), QString("\n[%1 \"%2\"]").arg(keyTag, record.postKey));
    // Brackets in a name must not pass for a tag or a comment.
    return greeting.simplified().remove(QRegularExpression(R"([][{}()])")) + "\n\n" + text;
}

Message unwrap(const QString& text)
{
    static const QRegularExpression quoting(R"((?<!\S)>+)");
    static const QRegularExpression invisible(R"(\p{Cf})");
    static const QRegularExpression otherSpace(R"(\p{Zs})");
    QString rest = text.left(longestMessage).remove(invisible).replace(otherSpace, " ").remove(quoting);
    Message message;
    for (auto tag = tagPattern().match(rest); tag.hasMatch(); tag = tagPattern().match(rest)) {
        message.aside += rest.left(tag.capturedStart()) + u'\n';
        rest = rest.sliced(tag.capturedStart());
        message.letters << takeLetter(rest);
    }
    message.aside = QString(message.aside + rest).trimmed();
    return message;
}

} // namespace rookling::post
