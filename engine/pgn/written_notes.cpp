#include "pgn/written_notes.h"

#include "pgn/text.h"
#include "pgn/tokens.h"

namespace rookling::pgn {
namespace {

/// A line of moves before any rule is applied.
struct WrittenLine {
    int ply = 0;
    std::vector<WrittenMove> moves;
    /// Without variations and signs.
    Notes notes;
    std::vector<WrittenLine> variations;
};

/// It ends the move, or follows it as a word of its own. Plain text has lost the difference between ⁉ and ‼.
Sign signOf(const WrittenMove& move, const Text& text)
{
    static const QRegularExpression sign(
        R"(\G(?:[^\s!?]*?[+#\dOQRBN]([!?]{1,2})|\S+\s*(?:([!?]{1,2})(?!\S)|\$([1-6])(?!\d))))");
    const QStringView rest = QStringView(move.text.begin(), text.plain().end()).left(move.text.size() + 4);
    if (!rest.contains(u'!') && !rest.contains(u'?') && !rest.contains(u'$')) {
        return Sign::None;
    }
    const auto found = sign.match(text.written(rest).toString().normalized(QString::NormalizationForm_KC));
    return found.hasCaptured(3) ? static_cast<Sign>(found.captured(3).toInt())
                                : parseSign(QString(found.captured(1) + found.captured(2)).toStdString());
}

class NoteReader {
public:
    NoteReader(const Alphabet* alphabet, const Text& text) : m_alphabet(alphabet), m_text(text) {}

    Notes read(const std::vector<WrittenNote>& written, const std::vector<WrittenMove>& moves, const Game& game)
    {
        WrittenLine line;
        line.moves = moves;
        for (const WrittenNote& note : written) {
            Tokenizer tokens(note.text);
            const Token token = tokens.next();
            addComments(line, note.ply, token.comments);
            if (token.kind == Token::Kind::Open) {
                line.variations.push_back(scanVariation(tokens, note.ply - 1, 1));
            }
        }
        return notesOn(line, game);
    }

private:
    void addComments(WrittenLine& line, int ply, QStringView comments) const
    {
        static const QRegularExpression drawing(R"(\[%\s*c[as]l([^\]]*+)\])",
                                                QRegularExpression::CaseInsensitiveOption);
        // Of ChessBase's training question, only the question is kept, in its first language.
        static const QRegularExpression question(
            R"re(\[%tqu\s*(?:"\w{0,3}"\s*,\s*)?"([^"]*+)"(?:"[^"]*+"|[^\]"]++)*+\])re");
        static const QRegularExpression command(R"(\[%[^\[\]]*+\])");
        static const QRegularExpression blankLine(R"(\n\h*\n)");
        for (const QStringView comment : commentsIn(comments)) {
            QString written = m_text.written(comment).toString();
            if (written.contains(u'[')) {
                for (const QRegularExpressionMatch& each : drawing.globalMatch(written)) {
                    addDrawings(line.notes.drawings[ply], each.captured(1).toStdString());
                }
                written.replace(question, " \\1 ").remove(command);
            }
            const char* gap = " ";
            for (const QString& paragraph : written.contains(u'\n') ? written.split(blankLine) : QStringList{written}) {
                if (const std::string words = paragraph.simplified().toStdString(); !words.empty()) {
                    std::string& all = line.notes.comments[ply];
                    all.append(all.empty() ? "" : gap).append(words);
                    gap = "\n";
                }
            }
        }
    }

    /// Takes the tokens up to the closing parenthesis.
    WrittenLine scanVariation(Tokenizer& tokens, int ply, int depth)
    {
        WrittenLine line;
        line.ply = ply;
        bool cutShort = false;
        Token previous;
        while (m_tokensLeft-- > 0) {
            const Token token = tokens.next();
            const auto played = static_cast<int>(line.moves.size());
            addComments(line, played, cutShort ? QStringView() : token.comments);
            const bool closesNumber = previous.kind == Token::Kind::Number && previous.dots == 0; // "2) Nf3"
            if (token.kind == Token::Kind::End || (token.kind == Token::Kind::Close && !closesNumber)) {
                break;
            }
            if (token.kind == Token::Kind::Move && !cutShort) {
                line.moves.push_back({token.move, token.text});
            } else if (token.kind == Token::Kind::Open && depth < maxNesting) {
                line.variations.push_back(scanVariation(tokens, cutShort ? -1 : played - 1, depth + 1));
            }
            cutShort =
                cutShort || token.kind == Token::Kind::NullMove || (token.kind == Token::Kind::Word && played > 0);
            previous = token;
        }
        return line;
    }

    Notes notesOn(const WrittenLine& line, const Game& game) const
    {
        Notes notes = line.notes;
        std::erase_if(notes.comments, [&game](const auto& each) { return each.first > game.plyCount(); });
        std::erase_if(notes.drawings,
                      [&game](const auto& each) { return each.first > game.plyCount() || each.second.empty(); });
        for (int ply = 1; ply <= game.plyCount(); ++ply) {
            if (const Sign sign = signOf(line.moves[static_cast<std::size_t>(ply - 1)], m_text); sign != Sign::None) {
                notes.signs[ply] = sign;
            }
        }
        for (const WrittenLine& written : line.variations) {
            if (written.ply < 0 || written.ply >= game.plyCount()) {
                continue;
            }
            const Game start(game.positionAt(written.ply), game.rules());
            const Game played = (m_alphabet ? playWrittenMoves(start, written.moves, *m_alphabet)
                                            : playWrittenMoves(start, written.moves))
                                    .game;
            if (played.plyCount() > 0) {
                notes.variations.push_back({written.ply, played.moves(), notesOn(written, played)});
            }
        }
        return notes;
    }

    const Alphabet* m_alphabet;
    const Text& m_text;
    /// Bounds the memory of one game, far above what the largest opening book holds in one.
    int m_tokensLeft = 10 * maxPlies;
};

} // namespace

Notes readNotes(const std::vector<WrittenNote>& written, const std::vector<WrittenMove>& moves, const Game& game,
                const Alphabet* alphabet, const Text& text)
{
    return NoteReader(alphabet, text).read(written, moves, game);
}

} // namespace rookling::pgn
