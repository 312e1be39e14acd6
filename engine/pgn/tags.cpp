#include "pgn/tags.h"

#include "pgn/text.h"
#include "rules/lookup.h"

#include <array>

namespace rookling::pgn {

std::string_view tagValue(const Tags& tags, std::string_view name)
{
    for (const Tag& tag : tags) {
        if (QByteArrayView(tag.name).compare(name, Qt::CaseInsensitive) == 0) {
            return tag.value;
        }
    }
    return {};
}

std::optional<TagText> tagNamed(const std::vector<TagText>& tags, QStringView name)
{
    return firstThat(tags, [name](const TagText& tag) { return tag.isNamed(name); });
}

std::optional<TagText> leadingTag(QStringView text)
{
    static const QString anyName = R"(\[\h*+\n?(\w[\w+#=:-]*+)\h*+(?:\n[> ]*+(?="))?)";
    // Without quotes, only a well-known name tells a tag from a remark in brackets.
    static const QString knownName =
        R"(\[\h*+(Event|Site|Date|Round|White|Black|Result|SetUp|FEN|Variant)(?![\w+#=:-])\h*+)";
    static const QString escapedValue = R"(((?>\\[\\"]|.)*?))";
    // The first form that fits counts. Those that capture no value are never closed.
    static const std::array forms{
        startPattern(anyName + R"re("([^"\\\]\n]*+)"\])re"), // Nearly all are like this, which is quick to see.
        startPattern(anyName + R"(["“]([^"“\]\n]*+)\](?=\h*\[\w+\h+"[^\]]))"),     // [White "Sam] [Black "Jo"]
        startPattern(anyName + '"' + escapedValue + R"("\h*\])"),                  // [White "Sam "Rocket" B"]
        startPattern(anyName + R"([“']\h*+)" + escapedValue + R"(\h?["“']\h*\])"), // [White « Sam »]
        startPattern(anyName + R"(["“'](.*)["“']\h*(?:\]|(?!.)))"),                // [White "C:\"] or [White "Sam"
        startPattern(anyName + R"(["“'](.{0,255}?)\](?=\h*(?:1\.|(?!.))))"),       // [White "Sam]
        startPattern(anyName + R"(["“](.{0,255}+(?:\n(?![> ]*\[)[^"“\n]{0,255}+){1,3})["“]\h*\])"), // wrapped by e-mail
        startPattern(anyName + R"(["“'](.{0,255}+)(?=\n[> ]*\[|\n\h*\n\s*\S))"),                    // [White "Sam
        startPattern(anyName + R"(["“'].*)"),
        startPattern(knownName + R"(([^\]\n]*?)["“]?\])"), // [White Sam]
        startPattern(knownName + ".*"),
    };
    for (const QRegularExpression& form : forms) {
        if (const QRegularExpressionMatch match = matchStart(form, text); match.hasMatch()) {
            const auto group = [&](int n) { return text.sliced(match.capturedStart(n), match.capturedLength(n)); };
            return TagText{group(1), match.hasCaptured(2) ? std::optional(group(2)) : std::nullopt, group(0)};
        }
    }
    return std::nullopt;
}

QStringView afterTagLines(QStringView text)
{
    for (QStringView next = text.trimmed(); next.startsWith(u'['); next = text.trimmed()) {
        text = {firstLine(next).end(), next.end()};
    }
    return text;
}

} // namespace rookling::pgn
