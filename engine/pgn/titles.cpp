#include "pgn/titles.h"

#include "pgn/text.h"

namespace rookling::pgn {
namespace {

enum class Sequel : std::uint8_t { NoGame, TagSection, Position, FirstMove };

/// What one line holds, leaving out what is in parentheses.
struct LineSurvey {
    Token::Kind first = Token::Kind::End;
    int moves = 0;
    /// Short words with a digit, such as "e9" or "P-K4".
    int nearMoves = 0;
    int prose = 0;
    /// Where the last one stands.
    const QChar* result = nullptr;
    /// No word comes before the first move.
    bool opensWithMove = false;
    /// The turn of the first move, going by the first number.
    std::optional<int> firstTurn;
    /// The highest that a move is numbered with.
    std::optional<int> lastTurn;
    /// Where moves start after a label: at "1." or after a colon.
    const QChar* gameStart = nullptr;
    int wordsAfterStart = 0;
    /// Where a number follows a colon, unless a word comes later.
    const QChar* labelledNumber = nullptr;
    /// What stands at `end`.
    Sequel header = Sequel::NoGame;
    const QChar* end = nullptr;

    void add(const Token& token, const Token& previous);
};

bool isNearMove(QStringView word)
{
    const bool isCode =
        word.size() > 2 && word.front().isUpper() && isDigit(word[1]) && isDigit(word[2]); // "U10", "B12"
    return !isCode && word.size() <= 10 && !isDigit(word.front()) && std::any_of(word.begin(), word.end(), isDigit);
}

void LineSurvey::add(const Token& token, const Token& previous)
{
    first = first == Token::Kind::End ? token.kind : first;
    result = token.kind == Token::Kind::Result ? token.text.data() : result;
    if (token.kind == Token::Kind::Word) {
        ++(isNearMove(token.text) ? nearMoves : prose);
        wordsAfterStart += gameStart ? 1 : 0;
        labelledNumber = nullptr;
    } else if (token.kind == Token::Kind::Number && moves == 0 && previous.text.endsWith(u':')) {
        labelledNumber = token.text.data();
    } else if (token.kind == Token::Kind::Move) {
        const bool numbered = previous.kind == Token::Kind::Number;
        if (numbered) {
            firstTurn = firstTurn.value_or(previous.turn() - moves);
            lastTurn = std::max(lastTurn.value_or(0), previous.turn());
        }
        opensWithMove = opensWithMove || nearMoves + prose == 0;
        if (numbered && previous.number <= 1 && (!gameStart || wordsAfterStart > 0) && moves < 3) {
            gameStart = previous.text.data();
            wordsAfterStart = 0;
        } else if (moves == 0 && previous.text.endsWith(u':')) {
            gameStart = token.text.data();
        }
        ++moves;
    }
}

/// Surveys the first line of `text`.
LineSurvey surveyLine(QStringView text)
{
    // The start of a very long line tells enough, and keeps the cost of reading linear.
    constexpr qsizetype longest = 400;
    QStringView line = firstLine(text.left(longest));
    if (const qsizetype space = line.lastIndexOf(u' '); line.size() == longest && space > 0) {
        line = line.first(space);
    }
    LineSurvey survey;
    Tokenizer tokens(line);
    Token previous;
    for (int depth = 0; !survey.end;) {
        const Token token = tokens.next();
        if (token.kind == Token::Kind::Tag || token.kind == Token::Kind::Fen) {
            survey.header = token.kind == Token::Kind::Tag ? Sequel::TagSection : Sequel::Position;
            survey.end = token.text.data();
        } else if (token.kind == Token::Kind::End || token.kind == Token::Kind::UnclosedComment) {
            survey.end = token.text.data();
        } else if (token.kind == Token::Kind::Open || token.kind == Token::Kind::Close) {
            depth = std::max(0, depth + (token.kind == Token::Kind::Open ? 1 : -1));
        } else if (depth == 0) {
            survey.add(token, previous);
            previous = token;
        }
    }
    return survey;
}

/// Surveys the next line after `line` that is not blank. `text` holds both.
LineSurvey surveyNextLine(QStringView text, const LineSurvey& line)
{
    const QStringView gap = QStringView(line.end, text.end()).left(256);
    return surveyLine({std::find_if(gap.begin(), gap.end(), [](QChar each) { return !each.isSpace(); }), text.end()});
}

/// How a game starts within a few lines of prose after `line`, if one does.
Sequel whatFollows(QStringView text, const LineSurvey& line)
{
    LineSurvey next = line;
    for (int count = 0; count < 8 && next.header == Sequel::NoGame; ++count) {
        next = surveyNextLine(text, next);
        if (next.opensWithMove && next.moves > next.prose) {
            return next.gameStart ? Sequel::FirstMove : Sequel::NoGame;
        }
    }
    return next.header;
}

std::optional<const QChar*> endOfMatch(const QRegularExpression& pattern, QStringView text)
{
    const QRegularExpressionMatch match = matchStart(pattern, text);
    return match.hasMatch() ? std::optional(text.data() + match.capturedLength()) : std::nullopt;
}

bool gameFollows(QStringView text, const LineSurvey& line)
{
    return whatFollows(text, line) != Sequel::NoGame;
}

/// More moves than the name of an opening has, or a whole short game.
bool holdsGame(const LineSurvey& line)
{
    return line.moves > 8 || (line.result != nullptr && line.moves > 1);
}

/// One word alone may be a misspelt move, as "Nff" and "castles" are.
bool mayBeMove(QStringView line)
{
    static const QRegularExpression forms =
        startPattern(R"(\h*(?:(?-i:\p{Lu}?[a-h]?[-x:]?[a-h][a-hlISZO]?)[+#!?]*(?!\S))"
                     R"(|[-0o]{2,}(?!\S)|castl|rochade|roque|enroque|рокир))");
    return matchStart(forms, line).hasMatch();
}

bool holdsYear(QStringView line)
{
    static const QRegularExpression year = startPattern(R"(.{0,40}?(?<!\d)(?:19|20)\d\d(?!\d))");
    return matchStart(year, line).hasMatch();
}

bool standsRightAboveGame(QStringView text, const LineSurvey& line)
{
    const QStringView next = QStringView(line.end, text.end()).mid(1);
    return surveyLine(next).header != Sequel::NoGame;
}

} // namespace

std::optional<const QChar*> startOfSolution(QStringView line, int turn, bool afterBlankLine)
{
    const LineSurvey survey = surveyLine(line);
    const QChar* start = survey.firstTurn == turn ? survey.labelledNumber : nullptr;
    start = survey.gameStart && survey.wordsAfterStart == 0 ? survey.gameStart : start;
    if (!start || whatFollows(line, survey) == Sequel::FirstMove ||
        (afterBlankLine && standsRightAboveGame(line, survey))) {
        return std::nullopt;
    }
    return start;
}

std::optional<const QChar*> endOfSolutionLabel(QStringView text)
{
    static const QRegularExpression label = startPattern(
        "(?:solution|answer|key|lösung|loesung|antwort|réponse|solución|solucion|respuesta|solução|resposta|"
        "soluzione|oplossing|решение|ответ|解答|答え|正解|答案|الحل|الجواب)"
        R"((?:\h*#?\d+(?=\h*:))?(?:\h*[:=]|\h+-|(?!\p{L})))");
    return endOfMatch(label, text);
}

std::optional<const QChar*> endOfProse(QStringView text)
{
    const LineSurvey survey = surveyLine(text);
    return survey.moves + survey.nearMoves == 0 && !mayBeMove(text) ? std::optional(survey.end) : std::nullopt;
}

std::optional<const QChar*> endOfDate(QStringView text)
{
    static const QRegularExpression date = startPattern(R"(\d{1,4}([-./])\d\d?\1\d{2,4}\.?(?!\S))");
    return endOfMatch(date, text);
}

bool namesMove(QStringView line)
{
    return surveyLine(line).moves > 0;
}

Semicolon meaningOfSemicolon(QStringView after, int turn)
{
    after = after.sliced(after.startsWith(u';') ? 1 : 0); // A doubled one is a slip.
    const LineSurvey line = surveyLine(after);
    const bool numbered = line.first == Token::Kind::Number;
    const bool isResult = line.first == Token::Kind::Result && line.moves + line.nearMoves + line.prose == 0;
    const bool isPlay = numbered ? line.moves + line.nearMoves > line.prose : line.opensWithMove && line.prose == 0;
    const bool separates = isResult || (isPlay && line.firstTurn.value_or(turn) >= turn);
    if (!separates && !(numbered && line.firstTurn == turn)) {
        return Semicolon::StartsComment;
    }
    // It was a comment after all if the next lines go on from the semicolon.
    LineSurvey next = surveyNextLine(after, line);
    for (int count = 0; count < 3 && next.first == Token::Kind::End; ++count) {
        next = surveyNextLine(after, next);
    }
    if (next.firstTurn == turn) {
        return Semicolon::StartsComment;
    }
    return separates ? Semicolon::SeparatesMoves : Semicolon::MayHideMoves;
}

std::optional<const QChar*> endOfTitle(QStringView line, bool afterTags)
{
    const LineSurvey survey = surveyLine(line);
    const bool numbered = survey.first == Token::Kind::Number;
    const bool looksPlayed = survey.nearMoves > 0 || survey.result != nullptr;
    bool isTitle = true;
    if (survey.opensWithMove) {
        // "1. e4 for beginners"
        const bool mostlyProse = !numbered && survey.prose > survey.moves + 1;
        isTitle = !afterTags && !looksPlayed && survey.moves <= survey.prose + 1 && !holdsGame(survey) &&
                  (mostlyProse || gameFollows(line, survey));
    } else if (survey.gameStart && (holdsGame(survey) || (survey.wordsAfterStart == 0 && !gameFollows(line, survey)))) {
        return survey.gameStart; // "Anna - Ben: 1. e4 e5"
    } else if (survey.prose == 0) {
        isTitle =
            !numbered && survey.moves == 0 && survey.result == nullptr && (!afterTags || gameFollows(line, survey));
    } else if (numbered && survey.moves >= survey.prose && !survey.gameStart) {
        isTitle = false; // "1. Nff e5"
    } else if (survey.moves > survey.prose + 1 && !survey.gameStart) {
        isTitle = !holdsGame(survey) && gameFollows(line, survey);
    } else if (afterTags && (numbered || looksPlayed)) {
        isTitle = !(numbered && looksPlayed) && whatFollows(line, survey) > Sequel::TagSection;
    }
    return isTitle ? std::optional(survey.end) : std::nullopt;
}

std::optional<SkippedLine> remarkAfterMoves(QStringView line, int turn, bool afterBlankLine)
{
    const LineSurvey survey = surveyLine(line);
    const bool numbered = survey.first == Token::Kind::Number;
    const int moves = survey.moves + survey.nearMoves;
    if (survey.prose == 0 && (moves != 1 || !holdsYear(line))) {
        return std::nullopt;
    }
    if (!numbered && moves == 0 && !survey.result) {
        const bool isRemark = afterBlankLine || survey.prose > 1 || !mayBeMove(line) || gameFollows(line, survey);
        return isRemark ? std::optional(SkippedLine{survey.end}) : std::nullopt;
    }
    const bool setApart = afterBlankLine || (!numbered && survey.prose > survey.moves);
    const bool labelsGame = !numbered && survey.gameStart != nullptr && survey.wordsAfterStart == 0;
    if (labelsGame || (setApart && survey.moves <= survey.prose && gameFollows(line, survey))) {
        return SkippedLine{.end = line.data(), .endsGame = true};
    }
    if (survey.result && moves == 0 && survey.prose <= 2 && !numbered) {
        return SkippedLine{survey.result}; // "Result: 1-0"
    }
    const bool isDate = survey.moves == 0 && holdsYear(line);
    // A line that starts with the number that is due, or names a move to come, is a part of the game.
    const bool goesOn = survey.lastTurn >= turn || (numbered && std::abs(Tokenizer(line).next().turn() - turn) < 4);
    if (isDate || (!goesOn && survey.prose >= moves && (survey.prose > 1 || moves == 0))) {
        return SkippedLine{.end = survey.end, .mayHoldPlay = survey.moves > 0 || survey.result != nullptr};
    }
    return std::nullopt;
}

std::optional<ClosingWords> leadingClosingWords(QStringView text)
{
    static const auto phrase = [](const QString& words) { return startPattern("(?:" + words + ")[ .!]*+(?![a-z])"); };
    static const std::vector<std::pair<QRegularExpression, PgnResult>> phrases{
        {phrase("resigns|resigned"), PgnResult::Unknown},
        {phrase("black *(resigns|resigned)|white *wins"), PgnResult::WhiteWins},
        {phrase("white *(resigns|resigned)|black *wins"), PgnResult::BlackWins},
        {phrase("draw|drawn|draw *agreed|remis"), PgnResult::Draw},
    };
    for (const auto& [pattern, result] : phrases) {
        if (const std::optional<const QChar*> end = endOfMatch(pattern, text)) {
            return ClosingWords{*end, result};
        }
    }
    return std::nullopt;
}

} // namespace rookling::pgn
