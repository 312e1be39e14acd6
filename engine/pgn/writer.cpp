#include "pgn/writer.h"

#include "notation/san.h"
#include "pgn/game_tags.h"
#include "pgn/text.h"

#include <set>
#include <utility>

namespace rookling::pgn {
namespace {

/// Without what PGN forbids in a name.
QString tagName(const Tag& tag)
{
    QString name = QString::fromStdString(tag.name);
    name.removeIf([](QChar each) { return !isLetter(each) && !isDigit(each) && each != u'_'; });
    return name;
}

/// One line of PGN, whatever the value holds.
std::string tagLine(const Tag& tag)
{
    QString value = withoutControls(QString::fromStdString(tag.value));
    value.replace(u'\n', u' ').replace(u'\t', u' ').replace(u'\\', "\\\\").replace(u'"', "\\\"");
    return QString("[%1 \"%2\"]\n").arg(tagName(tag), value).toStdString();
}

/// The Seven Tag Roster in its own order, then the others by name.
std::string tagSection(const Tags& given, const Variant& variant, const Game& game)
{
    std::string text;
    std::set<QString> written;
    for (const char* const name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
        const std::string value(tagValue(given, name));
        const char* const unknown = std::string_view(name) == "Date" ? "????.??.??" : "?";
        text += tagLine({name, value.empty() ? unknown : value});
        written.insert(keyOf(QString(name)));
    }
    text += tagLine({"Result", std::string(resultText(resultOf(game.outcome())))});

    std::set<std::string> others;
    for (const Tag& tag : tagsDescribing(variant, game)) {
        others.insert(tagLine(tag));
    }
    for (const Tag& tag : given) {
        const QString key = keyOf(tagName(tag));
        if (!key.isEmpty() && !isDerivedTag(key) && written.insert(key).second) {
            others.insert(tagLine(tag));
        }
    }
    for (const std::string& line : others) {
        text += line;
    }
    return text;
}

/// Writes moves and their notes in lines of at most 79 bytes, unless one word is longer.
class MoveWriter {
public:
    explicit MoveWriter(const RuleSet& rules) : m_rules(rules) {}

    void addLine(Position position, const std::vector<Move>& moves, const Notes& notes)
    {
        addComment(notes, 0);
        bool interrupted = true;
        int ply = 0;
        for (const Move move : moves) {
            const bool white = position.sideToMove() == Color::White;
            const std::string number = std::to_string(position.moveNumber()) + (white ? ". " : "... ");
            add((white || interrupted ? number : "") + toSan(position, m_rules, move) +
                std::string(textOf(notes.signAt(ply + 1))));
            const std::size_t sizeBefore = m_text.size();
            addComment(notes, ply + 1);
            for (const Variation& variation : notes.variations) {
                if (variation.ply == ply) {
                    m_opening += '(';
                    addLine(position, variation.moves, variation.notes);
                    add(")", "");
                }
            }
            interrupted = m_text.size() > sizeBefore;
            position = position.after(move);
            ++ply;
        }
    }

    void add(std::string_view word, std::string_view space = " ")
    {
        constexpr std::size_t longestLine = 79;
        const std::string whole = std::exchange(m_opening, {}).append(word);
        // A line that starts with % is skipped by every reader.
        if (m_text.size() > m_lineStart && !whole.starts_with('%') &&
            m_text.size() - m_lineStart + space.size() + whole.size() > longestLine) {
            m_text += '\n';
            m_lineStart = m_text.size();
        }
        m_text.append(m_text.size() > m_lineStart ? space : "").append(whole);
    }

    const std::string& text() const { return m_text; }

private:
    void addComment(const Notes& notes, int ply)
    {
        std::string comment = notes.commentAt(ply);
        for (const bool circles : {true, false}) {
            Drawings drawings = notes.drawingsAt(ply);
            std::erase_if(drawings, [circles](const Drawing& each) { return each.isCircle() != circles; });
            comment += drawings.empty() ? "" : (circles ? " [%csl " : " [%cal ") + textOf(drawings) + ']';
        }
        // PGN has no way to write a brace inside a comment.
        const QString words =
            withoutControls(QString::fromStdString(comment)).replace(u'{', u'(').replace(u'}', u')').trimmed();
        if (words.isEmpty()) {
            return;
        }
        for (const QString& paragraph : QString(u'{' + words + u'}').split(u'\n', Qt::SkipEmptyParts)) {
            if (!paragraph.startsWith(u'{')) {
                m_text += "\n\n";
                m_lineStart = m_text.size();
            }
            for (const QString& word : paragraph.simplified().split(u' ')) {
                add(word.toStdString());
            }
        }
    }

    RuleSet m_rules;
    std::string m_text;
    std::size_t m_lineStart = 0;
    /// Parentheses that wait for their first word.
    std::string m_opening;
};

} // namespace

std::string toPgn(const Tags& tags, const Variant& variant, const Game& game, const Notes& notes)
{
    MoveWriter moves(game.rules());
    moves.addLine(game.start(), game.moves(), notes);
    moves.add(resultText(resultOf(game.outcome())));
    return tagSection(tags, variant, game) + '\n' + moves.text() + "\n\n";
}

} // namespace rookling::pgn
