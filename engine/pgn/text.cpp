#include "pgn/text.h"

#include <array>
#include <utility>
#include <vector>

namespace rookling::pgn {
namespace {

struct CharacterRange {
    char16_t first;
    char16_t last;
    QChar plain;
};

/// What Unicode's normalisation leaves out, or reads otherwise than a chess player. The first row that fits counts.
constexpr auto characterRanges = std::to_array<CharacterRange>({
    {u'\t', u'\t', u' '},
    {0x2000, 0x200A, u' '},
    {u'•', u'•', u' '},
    {0x00AD, 0x00AD, invisible},
    {0x200B, 0x200F, invisible},
    {0x202A, 0x202E, invisible},
    {0x2060, 0x2069, invisible},
    {0xFE00, 0xFE0F, invisible}, // what makes a figurine an emoji
    {0x2010, 0x2015, u'-'},
    {u'−', u'−', u'-'},
    {u'ー', u'ー', u'-'}, // what a Japanese keyboard makes of a hyphen
    {u'ｰ', u'ｰ', u'-'},
    {u'。', u'。', u'.'},
    {u'｡', u'｡', u'.'},
    {u'、', u'、', u','},
    {0x060C, 0x060C, u','}, // Arabic
    {0x061B, 0x061B, u';'},
    {0x061C, 0x061C, invisible},
    {0x061F, 0x061F, u'?'},
    {u'「', u'』', curlyQuote},
    {u'【', u'【', u'['},
    {u'】', u'】', u']'},
    {u'«', u'«', curlyQuote},
    {u'»', u'»', curlyQuote},
    {u'‘', u'‟', curlyQuote},
    {u'″', u'″', curlyQuote},
    {u'×', u'×', u'x'},
    {u'✕', u'✕', u'x'},
    {u'⁄', u'⁄', u'/'},
    {u'†', u'‡', u'+'},
    {u'±', u'³', u'!'}, // and what chess fonts show as "slightly better"
    {u'µ', u'µ', u'!'},
    {u'‼', u'‼', u'!'},
    {u'⁇', u'⁉', u'!'},
    {0x2190, 0x22FF, u'!'}, // arrows and mathematical signs
    {0x25A0, 0x25FF, u'!'}, // squares, circles and triangles
    {0x27F0, 0x27FF, u'!'},
    {0x2A00, 0x2AFF, u'!'},
    {0xD800, 0xDFFF, QChar::ReplacementCharacter}, // halves of pairs, so that every slice is valid text
});

/// From 0x7F on. Nobody types these control codes: as on the web, they stand for the signs of Windows-1252.
constexpr QStringView highControls = u"\uFFFD€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

QChar plainCharacter(QChar character)
{
    for (const CharacterRange& range : characterRanges) {
        if (character.unicode() >= range.first && character.unicode() <= range.last) {
            return range.plain;
        }
    }
    if (character.isDigit()) {
        return QLatin1Char(static_cast<char>('0' + character.digitValue()));
    }
    if (character.decompositionTag() <= QChar::Canonical) {
        return character;
    }
    const QString normalized = QString(character).normalized(QString::NormalizationForm_KC);
    return normalized.size() == 1 ? normalized.front() : character;
}

struct Respelling {
    QRegularExpression pattern;
    /// What the pattern captures follows it. Together they are no longer than the match.
    QString replacement = {};
};

/// Makes one word of what would be several.
void respell(QString& plain)
{
    using Pattern = QRegularExpression;
    static const std::vector<Respelling> respellings{
        {Pattern(R"((?<=\b[01Oo]|[ОΟ½]|1/2) +[-:] *+(?=[01OoОΟ½]))"), "-"},     // 1 - 0, O - O
        {Pattern(R"((?<=[\w♔-♟КСЛФр]) +[xх] +(?=[a-zA-Zасе]\d))"), "x"},        // N x f3
        {Pattern(R"((?<=\b\w|\b\w\w|\b\w\w\w|[♔-♟])x ++(?=[a-zA-Z]\d))"), "x"}, // Nx f3
        {Pattern(R"(([♔-♟])\h++(?=[a-zA-Z]\d))")},                              // ♘ f3
        {Pattern(R"((?<=[18=])\(([a-zA-Z♔-♟КСЛФ])\))")},                        // e8(Q)
        // What forums and web pages wrap a game in. The end of a block ends its game, as a star does.
        {Pattern(R"((?i)[\[<]/(?:pgn\w{0,9}|chess|game|code|quote|pre)[\]>])"), " * "},
        {Pattern(R"((?i)[\[<]/?(?:pgn\w{0,9}|chess|game|code|quote|pre|fen|spoiler|br|[biup]))"
                 R"((?:(?: \w{1,20})?=[^\]>\n]{0,300}| ?/)?[\]>]|\[/url\]|\[url[=\]]|```(?:pgn|fen|chess|text))"),
         " "},
    };
    for (const auto& [pattern, replacement] : respellings) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(plain)) {
            const QString word = (replacement + match.captured(1)).leftJustified(match.capturedLength(), invisible);
            plain.replace(match.capturedStart(), word.size(), word);
        }
    }
}

} // namespace

Text::Text(QString decoded) : m_written(withoutControls(std::move(decoded))), m_plain(m_written)
{
    // Most files need no change, and then both texts share their memory.
    for (qsizetype index = 0; index < m_written.size(); ++index) {
        const QChar character = m_written.at(index);
        const QChar plain = character.unicode() >= 0x80 || character == u'\t' ? plainCharacter(character) : character;
        if (plain != character) {
            m_plain[index] = plain;
        }
    }
    respell(m_plain);
}

QStringView Text::written(QStringView part) const
{
    return part.empty() ? part : QStringView(m_written).sliced(part.data() - m_plain.data(), part.size());
}

std::string Text::excerpt(QStringView part) const
{
    return firstLine(written(part).left(100)).toString().toStdString();
}

QString withoutControls(QString text)
{
    QChar previous;
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if (std::exchange(previous, character) == u'\r' && code == u'\n') {
            character = QChar::Null;
        } else if ((code >= u'\n' && code <= u'\r') || code == 0x1A || code == 0x85 || code == 0x2028 ||
                   code == 0x2029) {
            character = u'\n'; // Ctrl-Z ends a DOS file, and another may follow.
        } else if (code >= 0x7F && code < 0xA0) {
            character = highControls[code - 0x7F];
        }
    }
    text.removeIf([](QChar each) { return (each < u' ' && each != u'\n' && each != u'\t') || each == u'\uFEFF'; });
    return text;
}

QString keyOf(QStringView text)
{
    QString key = text.toString().toLower();
    key.removeIf([](QChar each) { return each.unicode() < 0x80 && !each.isLetterOrNumber(); });
    return key;
}

QString withoutInvisibles(QStringView text)
{
    return text.toString().remove(invisible);
}

QString withLatinLetters(QString text)
{
    // Cyrillic and then Greek, which Unicode's normalisation keeps apart from the Latin letters that they look like.
    constexpr QStringView lookAlikes = u"АВЕКНОРСТХаекорсхһԁьΑΒΕΗΚΝΟΡΤΧοχ";
    constexpr QStringView latin = u"ABEKHOPCTXaekopcxhdbABEHKNOPTXox";
    static_assert(lookAlikes.size() == latin.size());
    for (QChar& character : text) {
        const qsizetype index = character.unicode() < 0x80 ? -1 : lookAlikes.indexOf(character);
        character = index < 0 ? character : latin[index];
    }
    return text;
}

QString unwrapped(QString text)
{
    static const QRegularExpression lineBreak(R"( ?\n[> ]*)");
    return text.contains(u'\n') ? text.remove("=\n").replace(lineBreak, " ").trimmed() : text;
}

QRegularExpression startPattern(const QString& pattern)
{
    return QRegularExpression("^(?:" + pattern + ')', QRegularExpression::CaseInsensitiveOption);
}

QRegularExpressionMatch matchStart(const QRegularExpression& pattern, QStringView text)
{
    return pattern.match(QString::fromRawData(text.data(), text.size()), 0, QRegularExpression::NormalMatch,
                         QRegularExpression::DontCheckSubjectStringMatchOption);
}

} // namespace rookling::pgn
