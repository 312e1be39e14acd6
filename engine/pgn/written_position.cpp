#include "pgn/written_position.h"

#include "pgn/move_spelling.h"
#include "pgn/text.h"

#include <QUrl>

namespace rookling::pgn {
namespace {

constexpr qsizetype longestPosition = 1000;

/// Captures the board with all that is joined to it, up to the address's next parameter.
const QRegularExpression& positionAddress()
{
    static const QRegularExpression pattern = startPattern(R"((?:[^\s"]*?(?:[/=:#?]|%3D))??)"
                                                           R"(((?:[pnbrqk1-8]{1,8}(?:/|%2F)){7}[pnbrqk1-8]{1,8}+)"
                                                           R"((?!(?:/|%2F)[pnbrqk1-8])[-\w%+]*+)(?:[/?&#][^\s"]*+)?)");
    return pattern;
}

} // namespace

WrittenPosition::WrittenPosition(QStringView text)
{
    // A mail program may break a line anywhere, and inside the board no space belongs.
    static const QRegularExpression breakInBoard(R"(\s*\n[> ]*(?=[^\s/]*/|(?i:[pnbrqk1-8]+) [wb]\b))");
    QString fields = withLatinLetters(withoutInvisibles(text.left(longestPosition))).remove("=\n").remove(breakInBoard);
    if (const QRegularExpressionMatch match = matchStart(positionAddress(), fields); match.hasMatch()) {
        fields = QUrl::fromPercentEncoding(match.captured(1).toUtf8()).replace(u'+', u' ') +
                 fields.sliced(match.capturedEnd());
    }
    QStringList parts = unwrapped(fields).replace(u'_', u' ').split(u' ', Qt::SkipEmptyParts);
    if (parts.size() > 1 && QStringList{"w", "b", "white", "black"}.contains(parts[1], Qt::CaseInsensitive)) {
        parts[1] = parts[1].front().toLower();
    }
    m_fields = parts.join(u' ').toStdString();
    m_fieldCount = parts.size();
}

std::string WrittenPosition::fen(Color side, bool mayCastle) const
{
    const std::array usual{side == Color::White ? " w" : " b", mayCastle ? " KQkq" : " -", " -"};
    std::string text = m_fields;
    for (qsizetype field = m_fieldCount; field > 0 && field <= std::ssize(usual); ++field) {
        text += usual.at(static_cast<std::size_t>(field - 1));
    }
    return text;
}

std::optional<int> turnOfPositionIn(const std::vector<TagText>& tags)
{
    const std::optional<TagText> tag = tagNamed(tags, u"FEN");
    if (!tag) {
        return std::nullopt;
    }
    const auto position = parseFen(WrittenPosition(tag->value.value_or(u"")).fen());
    return position ? turnOf(position->moveNumber(), position->sideToMove() == Color::Black) : firstTurn;
}

QStringView leadingPositionAddress(QStringView text)
{
    const QRegularExpressionMatch match = matchStart(positionAddress(), text.left(longestPosition));
    return text.first(match.hasMatch() ? match.capturedLength() : 0);
}

QStringView withFenFields(QStringView board, QStringView text)
{
    static const QString end = R"((?=[\s,;|"“{}()\[*]|\.?$|\.\n))";
    static const QString counts = R"((?:\h+-?\d+)" + end + "){0,2}";
    static const QString rights = "(?:-|[KQA-H]{1,4})" + end;
    // The first form that fits counts.
    static const std::array forms{
        startPattern(R"((?:\h+\S+){3}\h+\d+\h+\d+)" + end), // Whatever is wrong with these is named later.
        startPattern(R"(\s+[wb]\s+)" + rights + R"(\s+(?:-|[a-h][36]))" + end + // wrapped by a mail program
                     R"((?:\s+\d+\s+\d+)" + end + '|' + counts + ')'),
        startPattern(R"(\h+\w\h+\S{1,5}\h+(?:-|\w\d))" + end + counts),
        startPattern(R"(\h+(?:[wb]|white|black))" + end + R"((?:\h+)" + rights + ")?"),
    };
    const QStringView rest = QStringView(board.end(), text.end()).left(longestPosition);
    for (const QRegularExpression& form : forms) {
        if (const QRegularExpressionMatch match = matchStart(form, rest); match.hasMatch()) {
            return text.first(board.size() + match.capturedLength());
        }
    }
    return board;
}

} // namespace rookling::pgn
