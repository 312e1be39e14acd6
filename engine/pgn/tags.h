#pragma once

#include <QStringView>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rookling::pgn {

/// A PGN tag pair, in UTF-8 and without escapes.
struct Tag {
    std::string name;
    std::string value;

    friend bool operator==(const Tag&, const Tag&) = default;
};

using Tags = std::vector<Tag>;

/// The value of the first tag of that name, in any case. Empty if there is none.
std::string_view tagValue(const Tags& tags, std::string_view name);

/// A tag as it stands in plain text.
struct TagText {
    QStringView name;
    /// Still escaped. Missing if the tag is never closed.
    std::optional<QStringView> value;
    /// From the opening bracket to the tag's end.
    QStringView whole;

    bool isNamed(QStringView other) const { return name.compare(other, Qt::CaseInsensitive) == 0; }
};

std::optional<TagText> tagNamed(const std::vector<TagText>& tags, QStringView name);
/// The tag that `text` starts with, if it starts with one. Quotes may be curly, unescaped or missing, and
/// it may run over several lines.
std::optional<TagText> leadingTag(QStringView text);
/// Passes a flood of tags by lines, which is much quicker than reading them.
QStringView afterTagLines(QStringView text);

} // namespace rookling::pgn
