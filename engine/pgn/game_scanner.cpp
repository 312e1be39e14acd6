#include "pgn/game_scanner.h"

#include "pgn/move_counter.h"
#include "pgn/text.h"
#include "pgn/titles.h"
#include "pgn/written_position.h"

#include <utility>

namespace rookling::pgn {
namespace {

class GameScanner {
public:
    explicit GameScanner(QStringView text)
        : m_text(text), m_tokens(text, [this](QStringView after) { return semicolonSeparates(after); })
    {
    }
    Q_DISABLE_COPY_MOVE(GameScanner)
    ~GameScanner() = default;

    std::optional<WrittenGame> scan()
    {
        while (!m_done) {
            const Token token = m_tokens.next();
            if (token.lineBreaks > 0 || !m_line.start) {
                m_line = {token.text.data(), m_plies, token.lineBreaks > 1};
            }
            const Token previous = std::exchange(m_previous, token);
            if (m_depth > 0) {
                readInVariation(token, previous);
            } else {
                readInMainLine(token, previous);
            }
        }
        return hasBegun() ? std::optional(std::move(m_game)) : std::nullopt;
    }

    QStringView rest() const { return m_tokens.rest(); }

private:
    using Fault = ReadError::Kind;

    struct Line {
        const QChar* start = nullptr;
        std::size_t pliesBefore = 0;
        bool afterBlankLine = false;
        bool isSolution = false;
    };

    bool hasBegun() const { return !m_game.tags.empty() || m_plies > 0 || m_game.fault; }
    QStringView from(const QChar* place) const { return {place, m_text.end()}; }

    void fail(Fault kind, QStringView text)
    {
        if (!m_game.fault) {
            m_game.fault = TextFault{kind, text};
        }
        m_number = {}; // A "1." before the fault is this game's own, and starts no other.
    }

    /// What is left of such a game may be huge, so it is passed by lines and not by tokens.
    void failAtLimit(Fault kind, QStringView text)
    {
        fail(kind, text);
        endAt(startOfNextGame(rest()));
    }

    void endAt(const QChar* place)
    {
        m_tokens.moveTo(place);
        m_done = true;
    }

    void skipTo(const QChar* place)
    {
        m_tokens.moveTo(place);
        m_line.start = nullptr;
        m_number = {};
    }

    bool semicolonSeparates(QStringView after)
    {
        if (m_depth > 0 || (m_plies == 0 && !m_hasBareFen)) {
            return false;
        }
        const Semicolon meaning = meaningOfSemicolon(after, m_counter.turn());
        const QStringView line = firstLine(after.left(1024));
        if (meaning == Semicolon::MayHideMoves) {
            m_game.leftOut = line.trimmed();
        } else if (meaning == Semicolon::SeparatesMoves && m_game.afterSemicolon.empty()) {
            m_game.afterSemicolon = line;
        }
        return meaning == Semicolon::SeparatesMoves || (m_plies == 0 && endOfSolutionLabel(afterSpaces(line)));
    }

    void keepNote(QStringView text)
    {
        if (!text.empty() && !m_game.fault && m_game.notes.size() < 10 * maxPlies) {
            m_game.notes.push_back({static_cast<int>(m_plies), text});
        }
    }

    void readInMainLine(const Token& token, const Token& previous)
    {
        // A comment above a game's tags is about the file, or the game before.
        if (hasBegun() || (token.kind != Token::Kind::Tag && token.kind != Token::Kind::Fen)) {
            keepNote(token.comments);
        }
        switch (token.kind) {
        case Token::Kind::End: m_done = true; break;
        case Token::Kind::Ignored:
        case Token::Kind::Comment: break;
        case Token::Kind::Tag: readTag(token.tag); break;
        case Token::Kind::Fen: readBareFen(token); break;
        case Token::Kind::Number: readNumber(token, previous); break;
        case Token::Kind::Move: readMove(token); break;
        case Token::Kind::Word: readUnknownWord(token); break;
        case Token::Kind::UnclosedComment: fail(Fault::UnclosedComment, token.text); break;
        case Token::Kind::NullMove:
            // Before the first move or after the last, it only fills an empty cell.
            m_pass = m_plies > 0 ? token.text : m_pass;
            break;
        case Token::Kind::Result: readResult(token); break;
        case Token::Kind::Open:
            m_depth = 1;
            m_variation = token.text;
            break;
        case Token::Kind::Close:
            m_numbersHaveBrackets = m_numbersHaveBrackets || previous.kind == Token::Kind::Number;
            if (previous.kind != Token::Kind::Number && m_plies > 0) {
                fail(Fault::UnopenedVariation, token.text);
            }
            break;
        }
    }

    void readResult(const Token& token)
    {
        m_done = hasBegun();
        m_game.result = m_done && token.result != PgnResult::Unknown ? token.result : m_game.result;
        m_counter = {};
        const QStringView next = afterSpaces(rest());
        if (next.startsWith(u';') && isDigit(firstOf(afterSpaces(next.sliced(1)))) &&
            semicolonSeparates(next.sliced(1))) {
            m_tokens.moveTo(next.data() + 1); // Another game follows on this line.
        }
    }

    void readInVariation(const Token& token, const Token& previous)
    {
        const bool startsGame =
            m_counter.isFirstNumber(token) && token.lineBreaks > 0 && previous.kind != Token::Kind::Open;
        if (token.kind == Token::Kind::End || token.kind == Token::Kind::Tag || startsGame) {
            fail(Fault::UnclosedVariation, m_variation);
            endAt(token.text.data());
        } else if (token.kind == Token::Kind::UnclosedComment) {
            fail(Fault::UnclosedComment, token.text);
            m_depth = 0;
        } else if (token.kind == Token::Kind::Open && ++m_depth > maxNesting) {
            failAtLimit(Fault::TooDeep, token.text);
        } else if (token.kind == Token::Kind::Close) {
            m_depth -= m_numbersHaveBrackets && previous.kind == Token::Kind::Number && previous.dots == 0 ? 0 : 1;
            keepNote(m_depth == 0 ? QStringView(m_variation.begin(), token.text.end()) : QStringView());
            // "(1-0)" is the game's result.
            if (m_depth == 0 && m_plies > 0 && previous.text.data() == m_variation.data() + 1) {
                m_game.result = previous.kind == Token::Kind::Result ? previous.result : m_game.result;
            }
        } else if (token.kind == Token::Kind::Move || token.kind == Token::Kind::NullMove) {
            m_game.hasVariations = m_game.hasVariations || m_plies > 0;
            m_game.leftOut =
                m_plies == 0 && hasBegun() ? firstLine(from(m_variation.data()).left(100)) : m_game.leftOut;
        }
    }

    /// A game without moves or result ends only where a tag comes again that no game has twice. Lichess has written
    /// one FEN twice.
    bool repeatsTag(const TagText& tag) const
    {
        const auto repeats = [&](const TagText& earlier) {
            return earlier.isNamed(tag.name) &&
                   (!tag.isNamed(u"FEN") || m_line.afterBlankLine || earlier.value != tag.value);
        };
        return m_game.tags.size() < maxTags &&
               (tag.isNamed(u"Event") || tag.isNamed(u"White") || tag.isNamed(u"FEN")) &&
               std::any_of(m_game.tags.begin(), m_game.tags.end(), repeats);
    }

    void readTag(const TagText& tag)
    {
        const bool afterBrokenMoves = m_game.fault && !m_faultIsInTags;
        if (m_plies > 0 || m_hasBareFen || afterBrokenMoves || repeatsTag(tag)) {
            endAt(tag.whole.data());
            return;
        }
        if (!tag.value || m_game.tags.size() == maxTags) {
            fail(tag.value ? Fault::TooManyTags : Fault::BrokenTag, tag.whole);
            m_faultIsInTags = true;
        } else {
            m_game.tags.push_back(tag);
        }
        const bool pastLimit = m_game.fault && m_game.tags.size() == maxTags;
        skipTo((pastLimit ? afterTagLines(rest()) : rest()).data());
    }

    void readBareFen(const Token& token)
    {
        readTag({u"FEN", token.text, token.text});
        m_hasBareFen = true;
        // EPD follows a position with operations, each closed by a semicolon. They become tags, and no move is played.
        static const QRegularExpression operation(R"re((?:^|;) *(bm|am|id|c0) +(?|"([^"]*)"|([^;]*)))re");
        const QStringView line = afterSpaces(firstLine(rest().left(1024)));
        const bool isEpd = isLetter(firstOf(line)) && line.contains(u';');
        if (!m_done && isEpd) {
            for (const QRegularExpressionMatch& each : operation.globalMatch(line.toString())) {
                const auto part = [&](int group) {
                    return line.sliced(each.capturedStart(group), each.capturedLength(group));
                };
                m_game.tags.push_back({part(1), part(2), part(0)});
            }
            skipTo(firstLine(rest()).end());
        } else if (!m_done && line.startsWith(u"moves ")) {
            skipTo(line.sliced(5).data());
        }
    }

    void readNumber(const Token& token, const Token& previous)
    {
        if (token.number == 0 && token.dots == 0 && m_plies > 0) {
            readUnknownWord(token); // It may be half of "0 0".
            return;
        }
        // Postal players write 1. e4 as "1. 5254", which must not pass for a game without moves. A year has a 0 or a 9.
        if (previous.dots > 0 && token.dots == 0 && token.lineBreaks == 0 && token.number >= 1111 &&
            !m_game.tags.empty() && !token.text.contains(u'0') && !token.text.contains(u'9')) {
            fail(Fault::UnknownWord, token.text);
        }
        m_number = token;
    }

    /// One move into a game, "1." may also number Black's reply.
    bool firstNumberStartsGame() const
    {
        if (m_plies != 1 || m_game.fault) {
            return m_plies > 0 || (m_game.fault && !m_faultIsInTags);
        }
        const bool isSetApart = m_line.afterBlankLine || !m_remark.empty();
        return m_line.pliesBefore == 1 && (isSetApart || (m_game.tags.empty() && Tokenizer(rest()).next().number != 2));
    }

    void readMove(const Token& token)
    {
        const Token number = std::exchange(m_number, {});
        if (m_counter.isFirstNumber(number) && firstNumberStartsGame()) {
            endAt(number.text.data());
            return;
        }
        const int counted = m_counter.count(number);
        if (!m_pass.empty()) {
            fail(Fault::NullMove, m_pass);
        }
        // Only a move number can show that the skipped words were no move.
        if (const QStringView remark = std::exchange(m_remark, {}); !remark.empty() && counted == 0) {
            fail(Fault::UnknownWord, remark);
        }
        if (++m_plies > maxPlies) {
            failAtLimit(Fault::TooManyPlies, token.text);
        }
        if (!m_game.fault) {
            m_game.moves.push_back({token.move, token.text, counted, number.dots > 1});
            m_game.leftOut = {};
            m_game.result = PgnResult::Unknown;
            m_game.resigns = false;
        }
    }

    void readUnknownWord(const Token& token)
    {
        // Russian books write a pawn's capture as "ed". Anywhere but among moves, that would be a word.
        const bool amongMoves = m_plies > m_line.pliesBefore || (m_plies > 0 && m_number.number > 0);
        if (const auto capture = amongMoves ? parseBareCapture(token.text) : std::nullopt) {
            readMove({.kind = Token::Kind::Move, .text = token.text, .move = *capture});
        } else if (!m_game.fault && !skipClosingWords(token) && !skipAroundSolution(token) && !skipTitle(token) &&
                   !skipRemark(token) && !skipDate(token)) {
            fail(Fault::UnknownWord, token.text);
        }
    }

    /// Skips the label before a position's solution, or the words after it.
    bool skipAroundSolution(const Token& word)
    {
        const QStringView text = from(word.text.data());
        std::optional<const QChar*> end;
        if (m_plies > 0) {
            end = m_line.isSolution ? endOfProse(text) : std::nullopt;
        } else if (const std::optional<int> turn =
                       m_number.kind == Token::Kind::Number ? std::nullopt : turnOfPositionIn(m_game.tags)) {
            end = endOfSolutionLabel(text);
            end = end ? end : startOfSolution(text, *turn, m_line.afterBlankLine);
        }
        if (end) {
            m_tokens.moveTo(*end);
            m_line.isSolution = true;
        }
        return end.has_value();
    }

    bool skipDate(const Token& word)
    {
        const std::optional<const QChar*> end = endOfDate(from(word.text.data()));
        if (end) {
            m_remark = word.text;
            m_tokens.moveTo(*end);
        }
        return end.has_value();
    }

    bool skipTitle(const Token& word)
    {
        if (m_line.pliesBefore > 0) {
            return false;
        }
        const QChar* const start =
            m_plies == 0 && m_number.kind != Token::Kind::Number ? word.text.data() : m_line.start;
        const std::optional<const QChar*> end = endOfTitle(from(start), !m_game.tags.empty());
        if (!end || *end <= word.text.data()) {
            return false;
        }
        while (!m_game.notes.empty() && m_game.notes.back().ply > 0) {
            m_game.notes.pop_back();
        }
        m_game = {.tags = std::move(m_game.tags), .notes = std::move(m_game.notes)};
        if (!m_game.tags.empty() && namesMove(from(start))) {
            m_game.leftOut = {start, *end}; // It may be a solution, unless moves follow.
        }
        m_plies = 0;
        m_counter = {};
        m_pass = {};
        skipTo(*end);
        return true;
    }

    bool skipClosingWords(const Token& word)
    {
        const auto closing = m_plies > 0 ? leadingClosingWords(from(word.text.data())) : std::nullopt;
        if (closing) {
            m_game.result = closing->result;
            m_game.resigns = closing->result == PgnResult::Unknown;
            m_remark = word.text;
            m_tokens.moveTo(closing->end);
        }
        return closing.has_value();
    }

    bool skipRemark(const Token& word)
    {
        const bool moveIsDue = m_number.number > 0 && m_number.text.data() < m_line.start && !m_line.afterBlankLine;
        if (m_plies == 0 || m_line.pliesBefore != m_plies || moveIsDue) {
            return false;
        }
        const std::optional<SkippedLine> remark =
            remarkAfterMoves(from(m_line.start), m_counter.turn(), m_line.afterBlankLine);
        if (remark && remark->endsGame) {
            endAt(remark->end);
        } else if (remark && remark->end > word.text.data()) {
            m_remark = word.text;
            m_game.leftOut = remark->mayHoldPlay ? QStringView(m_line.start, remark->end) : m_game.leftOut;
            skipTo(remark->end);
        } else {
            return false;
        }
        return true;
    }

    QStringView m_text;
    Tokenizer m_tokens;
    WrittenGame m_game;
    Line m_line;
    Token m_previous;
    /// The number that waits for its move.
    Token m_number;
    /// The outermost open parenthesis.
    QStringView m_variation;
    // A null move, and skipped words, since the last move.
    QStringView m_pass;
    QStringView m_remark;
    /// Counts on after a fault.
    std::size_t m_plies = 0;
    MoveCounter m_counter;
    int m_depth = 0;
    bool m_numbersHaveBrackets = false;
    bool m_hasBareFen = false;
    bool m_faultIsInTags = false;
    bool m_done = false;
};

} // namespace

std::optional<WrittenGame> scanGame(QStringView& text)
{
    GameScanner scanner(text);
    std::optional<WrittenGame> game = scanner.scan();
    text = scanner.rest();
    return game;
}

} // namespace rookling::pgn
