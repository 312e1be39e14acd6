#include "pgn/imported_game.h"

#include "pgn/game_scanner.h"
#include "pgn/game_tags.h"
#include "pgn/text.h"
#include "pgn/written_position.h"

#include <map>

namespace rookling::pgn {
namespace {

/// The value as it stands in the plain text, so that a fault in it has a line.
QStringView plainValue(const WrittenGame& written, QStringView name)
{
    const std::optional<TagText> tag = tagNamed(written.tags, name);
    return tag ? afterSpaces(tag->value.value_or(u"")) : QStringView();
}

std::string unescaped(QStringView value)
{
    static const QRegularExpression escape(R"(\\([\\"]))");
    return unwrapped(value.contains(u'\\') ? value.toString().replace(escape, "\\1") : value.toString()).toStdString();
}

/// What a short FEN leaves out is told by the moves. Else White moves, if that can be, and nobody castles.
Result<Position, FenError> startOf(const WrittenPosition& position, const std::vector<WrittenMove>& moves,
                                   const RuleSet& rules)
{
    const bool castles = std::ranges::any_of(
        moves, [](const WrittenMove& move) { return move.spelling.castling != MoveSpelling::Castling::None; });
    const Color side = !moves.empty() && moves.front().byBlack ? Color::Black : Color::White;
    const Result<Position, FenError> start = readFen(position.fen(side, castles), rules);
    const Result<Position, FenError> other = readFen(position.fen(opposite(side), castles), rules);
    return start || !other ? start : other;
}

/// Fills in all but the moves and the result.
Result<ImportedGame, TextFault> importHeader(const WrittenGame& written, const Text& text,
                                             const std::vector<Variant>& variants)
{
    const QStringView variantName = plainValue(written, u"Variant");
    const Variant* variant = variantNamed(variantName, variants);
    if (!variant) {
        return TextFault{ReadError::Kind::UnsupportedVariant, variantName};
    }
    const QStringView fen = plainValue(written, u"FEN");
    const std::optional<WrittenPosition> position = fen.empty() ? std::nullopt : std::optional(WrittenPosition(fen));
    if (const auto board = position ? parseFen(position->fen()) : variant->start;
        board && board->pieces(PieceType::King).empty() && variant->id == ordinaryChessId) {
        const Variant* const kingless = kinglessVariant(*board, variants);
        variant = kingless ? kingless : variant;
    }
    Tags tags;
    RuleSet rules = variant->rules;
    for (const TagText& tag : written.tags) {
        const QStringView value = tag.value.value_or(u"");
        tags.push_back({tag.name.toString().toStdString(), unescaped(text.written(value))});
        if (!applyRuleTag(tag, rules)) {
            return TextFault{ReadError::Kind::UnsupportedRule, value};
        }
    }
    const auto start = position ? startOf(*position, written.moves, rules) : variant->start;
    if (!start) {
        return TextFault{ReadError::Kind::BadFen, fen, start.error()};
    }
    ImportedGame imported{std::move(tags), variant->id, Game(*start, rules), written.hasVariations};
    imported.title = titleIn(imported.tags);
    imported.sideToMoveAssumed = position && !position->namesSideToMove();
    imported.leftOut = text.excerpt(written.leftOut);
    return imported;
}

/// A score sheet may have blocks side by side, so that its first row holds moves 1 and 21. This sorts the moves if
/// their numbers allow one order only.
void sortScoreSheetBlocks(std::vector<WrittenMove>& moves)
{
    int highest = 0;
    bool ascending = true;
    for (const WrittenMove& move : moves) {
        highest = std::max(highest, move.number);
        ascending = ascending && (move.number == 0 || move.number == highest);
    }
    if (ascending) {
        return;
    }
    std::map<int, std::vector<WrittenMove>> rows;
    int number = 0;
    for (const WrittenMove& move : moves) {
        number = move.number != 0 ? move.number : number;
        rows[number].push_back(move);
    }
    std::vector<WrittenMove> sorted;
    int expected = rows.begin()->first;
    for (const auto& [rowNumber, row] : rows) {
        if (rowNumber != expected++ || row.size() > 2 || (row.size() < 2 && !sorted.empty() && rowNumber != highest)) {
            return;
        }
        sorted.insert(sorted.end(), row.begin(), row.end());
    }
    moves = std::move(sorted);
}

/// The move at which the numbers jump ahead, which means that moves were left out. One slip in a number does
/// no harm. From a set-up position, counting may start anywhere.
std::optional<TextFault> findNumberingGap(const std::vector<WrittenMove>& moves, const Game& game, bool fromSetUp)
{
    std::optional<int> allowedLead = fromSetUp ? std::nullopt : std::optional(0);
    std::optional<TextFault> gap;
    bool countsPlies = true;
    int jumps = 0;
    for (int ply = 0; ply < game.plyCount(); ++ply) {
        const WrittenMove& move = moves[static_cast<std::size_t>(ply)];
        countsPlies = countsPlies && move.number == ply + 1;
        if (move.number == 0) {
            continue;
        }
        const int lead = move.number - game.positionAt(ply).moveNumber();
        allowedLead = allowedLead.value_or(lead);
        if (lead > *allowedLead) {
            ++jumps;
            gap = gap.value_or(TextFault{ReadError::Kind::MovesMissing, move.text});
        } else if (jumps == 1) {
            gap.reset();
        }
    }
    return countsPlies ? std::nullopt : gap;
}

std::optional<ForeignLetters> foreignLettersIn(const std::vector<WrittenMove>& moves, int plyCount,
                                               const std::vector<const Alphabet*>& alphabets, const Text& text)
{
    const auto differs = [&](QChar letter) {
        return alphabets.front()->pieceNamed(letter) != englishAlphabet.pieceNamed(letter);
    };
    if (alphabets.front() == &englishAlphabet || plyCount == 0) {
        return std::nullopt;
    }
    // A small letter may be a file as well, so any other shows it better.
    const auto end = moves.begin() + plyCount;
    auto move = std::find_if(moves.begin(), end, [&](const WrittenMove& each) {
        return (each.namesPiece() && differs(each.spelling.letter)) || differs(each.spelling.promotion);
    });
    if (move == end) {
        move = std::find_if(moves.begin(), end, [&](const WrittenMove& each) { return differs(each.spelling.letter); });
    }
    if (move == end) {
        return std::nullopt;
    }
    return ForeignLetters{alphabets, text.written(move->text).toString().toStdString(),
                          static_cast<int>(move - moves.begin())};
}

/// In "take them all" a teacher lets one side move again and again: "1. Rxf3 2. Rxf6", or with "--" for the other.
/// A Game cannot hold that, and the position is what matters.
void leaveOutSoloLine(WrittenGame& written, ImportedGame& imported, const Text& text)
{
    if (imported.variantId != takeThemAllId || written.moves.empty()) {
        return;
    }
    const Reading reading = playWrittenMoves(imported.game, written.moves);
    const bool movesTwice =
        reading.fault && reading.game.plyCount() == 1 && written.moves[1].number != 0 && !written.moves[1].byBlack;
    if (written.fault ? written.fault->kind == ReadError::Kind::NullMove : movesTwice) {
        const QStringView last = written.fault ? written.fault->text : written.moves.back().text;
        imported.leftOut = text.excerpt({written.moves.front().text.begin(), last.end()});
        written = {.notes = std::move(written.notes)};
    }
}

/// If the move after a semicolon cannot be played, that was PGN's comment after all.
void leaveOutSemicolonComment(WrittenGame& written, ImportedGame& imported, const Text& text)
{
    const QStringView line = written.afterSemicolon;
    if (line.empty()) {
        return;
    }
    std::vector<WrittenMove>& moves = written.moves;
    const auto isOnLine = [line](const WrittenMove& move) {
        return move.text.data() >= line.begin() && move.text.data() < line.end();
    };
    const auto first = std::find_if(moves.begin(), moves.end(), isOnLine);
    if (first != moves.end() && first->number == 0 && !line.contains(u';') &&
        playWrittenMoves(imported.game, moves).game.plyCount() == first - moves.begin()) {
        std::erase_if(moves, isOnLine);
        imported.leftOut = text.excerpt(line.trimmed());
    } else {
        imported.semicolonsBetweenMoves = true;
    }
}

/// People play on past these draws, and may then resign or run out of time.
bool canBeOverlooked(Ending ending)
{
    return ending == Ending::InsufficientMaterial || ending == Ending::SeventyFiveMoves ||
           ending == Ending::FivefoldRepetition;
}

/// The board counts most, then the Result tag, then the result after the moves.
void settleResult(const WrittenGame& written, ImportedGame& imported)
{
    Game& game = imported.game;
    const PgnResult tagged = Tokenizer(plainValue(written, u"Result")).next().result;
    std::optional<Outcome> recorded =
        recordedOutcome(tagged == PgnResult::Unknown ? written.result : tagged, imported.tags);
    if (!recorded && written.resigns) {
        recorded = outcomeOnResignation(game.position(), game.rules(), game.position().sideToMove());
    }
    const std::optional<Outcome> onBoard = game.outcome();
    if (recorded && (!onBoard || (canBeOverlooked(onBoard->ending) && recorded->winner))) {
        game.conclude(*recorded);
    }
    const PgnResult settled = resultOf(game.conclusion() ? game.conclusion() : onBoard);
    imported.resultCorrected = (tagged != PgnResult::Unknown && tagged != settled) ||
                               (written.result != PgnResult::Unknown && written.result != settled);
}

} // namespace

Result<ImportedGame, TextFault> importGame(WrittenGame written, const Text& text, const std::vector<Variant>& variants)
{
    // A fault in the tags comes first: an unsupported variant is why its moves look strange.
    Result<ImportedGame, TextFault> imported = importHeader(written, text, variants);
    if (!imported) {
        return imported;
    }
    leaveOutSoloLine(written, *imported, text);
    leaveOutSemicolonComment(written, *imported, text);
    if (written.fault && written.fault->kind != ReadError::Kind::UnknownWord) {
        return *written.fault;
    }
    // "0-0" is also how a game ends that both players forfeit.
    if (tagValue(imported->tags, "Result") == "0-0" && !written.moves.empty() && written.moves.back().text == u"0-0") {
        written.moves.pop_back();
    }
    sortScoreSheetBlocks(written.moves);
    Reading reading = playWrittenMoves(imported->game, written.moves);
    const std::optional<TextFault> gap =
        findNumberingGap(written.moves, reading.game, !plainValue(written, u"FEN").empty());
    imported->game = std::move(reading.game);
    imported->foreignLetters = foreignLettersIn(written.moves, imported->game.plyCount(), reading.alphabets, text);
    const bool showsLanguage =
        imported->foreignLetters || std::ranges::any_of(written.moves, [](const WrittenMove& move) {
            return move.namesPiece() && isLetter(move.spelling.letter);
        });
    imported->notes = readNotes(written.notes, written.moves, imported->game,
                                showsLanguage ? reading.alphabets.front() : nullptr, text);
    if (reading.fault || written.fault) {
        TextFault fault = reading.fault ? TextFault{*reading.fault, written.moves[imported->game.moves().size()].text}
                                        : *written.fault;
        if (!gap) {
            fault.soFar = std::make_shared<GameSoFar>(GameSoFar{std::move(*imported), reading.refusal});
        }
        return fault;
    }
    if (gap) {
        return *gap;
    }
    settleResult(written, *imported);
    return imported;
}

} // namespace rookling::pgn
