#include "pgn/chess_file.h"

#include "pgn/game_scanner.h"

namespace rookling::pgn {
namespace {

int lineEndsBetween(const QChar* start, const QChar* end)
{
    return static_cast<int>(std::count(start, end, u'\n'));
}

/// Pictures, archives and a word processor's own formats may hold words that look like moves.
bool isOtherKindOfFile(QStringView text)
{
    // Zeros prove nothing: they fill out the last block of a damaged file.
    const QStringView start = text.left(4096);
    const auto controls = std::count_if(start.begin(), start.end(), [](QChar each) {
        return each < u' ' && !each.isNull() && !each.isSpace() && each != u'\x1A';
    });
    return controls > 2 + start.size() / 32 || text.startsWith(u"{\\rtf") || text.startsWith(u"%PDF") ||
           text.startsWith(u"PK\x03\x04");
}

bool isAscii(std::string_view text)
{
    return std::all_of(text.begin(), text.end(), [](char each) { return static_cast<unsigned char>(each) < 0x80; });
}

bool hasOnlyAscii(const ImportedGame& game)
{
    return std::ranges::all_of(game.tags, isAscii, &Tag::value) &&
           std::ranges::all_of(game.notes.comments, [](const auto& each) { return isAscii(each.second); });
}

} // namespace

Result<ChessFile, ReadError> ChessFile::read(std::string_view bytes, const std::vector<Variant>& variants,
                                             const ReadProgress& progress, const GameListener& listener)
{
    if (bytes.size() > maxFileSize) {
        return ReadError{ReadError::Kind::FileTooLarge};
    }
    return readText(decode(bytes), variants, progress, listener);
}

Result<ChessFile, ReadError> ChessFile::readText(Decoded decoded, const std::vector<Variant>& variants,
                                                 const ReadProgress& progress, const GameListener& listener)
{
    if (decoded.text.size() > qsizetype{maxFileSize}) {
        return ReadError{ReadError::Kind::FileTooLarge};
    }
    if (isOtherKindOfFile(decoded.text)) {
        return ReadError{ReadError::Kind::NotChess};
    }
    ChessFile file;
    file.m_text = Text(std::move(decoded.text));
    file.m_encodingIsSure = decoded.isSure;
    file.m_variants = variants;

    const QStringView text = file.m_text.plain();
    QStringView rest = text;
    Entry next;
    int reported = 0;
    while (std::optional<WrittenGame> written = scanGame(rest)) {
        file.m_entries.push_back(next);
        const Result<ImportedGame, ReadError> game = file.build(std::move(*written), file.size() - 1);
        file.m_broken.push_back(!game);
        if (listener) {
            listener(game);
        }
        next.line += lineEndsBetween(text.begin() + next.offset, rest.begin());
        next.offset = static_cast<std::uint32_t>(text.size() - rest.size());

        const auto percent = static_cast<int>(std::uint64_t{100} * next.offset / text.size());
        if (percent > reported && progress && !progress(percent)) {
            return ReadError{ReadError::Kind::Cancelled};
        }
        reported = percent;
    }
    if (file.m_entries.empty()) {
        return ReadError{ReadError::Kind::NotChess};
    }
    return file;
}

Result<ImportedGame, ReadError> ChessFile::game(std::size_t index) const
{
    QStringView rest = m_text.plain().sliced(m_entries.at(index).offset);
    return build(scanGame(rest).value(), index);
}

std::optional<ImportedGame> ChessFile::diagram(std::size_t index) const
{
    QStringView rest = m_text.plain().sliced(m_entries.at(index).offset);
    WrittenGame written = scanGame(rest).value();
    if (const auto game = build(written, index); game || !written.moves.empty() ||
                                                 game.error().kind != ReadError::Kind::BadFen ||
                                                 game.error().fen.kind != FenError::Kind::Impossible) {
        return std::nullopt;
    }
    for (TagText& tag : written.tags) {
        tag.name = tag.isNamed(u"FEN") ? diagramTag : tag.name;
    }
    const auto game = build(std::move(written), index);
    return game ? std::optional(*game) : std::nullopt;
}

Result<ImportedGame, ReadError> ChessFile::build(WrittenGame written, std::size_t index) const
{
    Result<ImportedGame, TextFault> imported = importGame(std::move(written), m_text, m_variants);
    if (imported) {
        imported->namesMayBeWrong = !m_encodingIsSure && !hasOnlyAscii(*imported);
        return std::move(*imported);
    }
    const TextFault& fault = imported.error();
    const QChar* const start = m_text.plain().begin() + m_entries[index].offset;
    const int line = m_entries[index].line + (fault.text.empty() ? 0 : lineEndsBetween(start, fault.text.begin()));
    const std::string text = m_text.excerpt(fault.text);
    if (fault.soFar) {
        fault.soFar->imported.namesMayBeWrong = !m_encodingIsSure && !hasOnlyAscii(fault.soFar->imported);
    }
    return ReadError{fault.kind, static_cast<int>(index) + 1,         line,       text,
                     fault.fen,  !m_encodingIsSure && !isAscii(text), fault.soFar};
}

} // namespace rookling::pgn
