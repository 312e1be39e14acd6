#include "cli/commands.h"
#include "cli/console.h"
#include "cli/messages.h"
#include "content/variants.h"
#include "notation/coordinates.h"
#include "notation/identifiers.h"
#include "pgn/chess_file.h"
#include "pgn/game_tags.h"

#include <array>

namespace rookling::cli {
namespace {

/// `text` is UTF-8 from the reader, which leaves no control character in it but the tab.
std::string jsonString(std::string_view text)
{
    std::string json = "\"";
    for (const char each : text) {
        if (each == '"' || each == '\\' || each == '\t') {
            json += '\\';
        }
        json += each == '\t' ? 't' : each;
    }
    return json + '"';
}

/// One line of JSON. Building it as a QJsonObject would take longer than reading the game.
std::string describeImported(const pgn::ImportedGame& imported)
{
    const auto player = [&](std::string_view tag) {
        const std::string_view name = pgn::tagValue(imported.tags, tag);
        return jsonString(name.empty() ? "?" : name);
    };
    const auto flag = [](bool value) { return value ? "true" : "false"; };
    std::string moves;
    for (const Move move : imported.game.moves()) {
        moves.append(moves.empty() ? "\"" : ",\"").append(toUci(move)) += '"';
    }
    const std::optional<Outcome> outcome = imported.game.outcome();
    const auto fields = std::to_array<std::pair<std::string_view, std::string>>({
        {"black", player("Black")},
        {"fen", jsonString(toFen(imported.game.position()))},
        {"moves", '[' + moves + ']'},
        {"result", jsonString(pgn::resultText(pgn::resultOf(outcome)))},
        {"result_corrected", flag(imported.resultCorrected)},
        {"rules", jsonString(imported.variantId)},
        {"status", jsonString(outcome ? idOf(outcome->ending) : "playing")},
        {"variations_left_out", flag(imported.variationsLeftOut)},
        {"white", player("White")},
    });
    std::string json;
    for (const auto& [key, value] : fields) {
        json.append(json.empty() ? "{\"" : ",\"").append(key).append("\":").append(value);
    }
    return json + '}';
}

} // namespace

int runReplay(const Invocation& invocation)
{
    const auto bytes = bytesAt(invocation.operands.front());
    if (!bytes) {
        return fail(bytes.error());
    }
    int status = 0;
    int number = 0;
    const auto print = [&](const Result<pgn::ImportedGame, pgn::ReadError>& game) {
        ++number;
        if (game) {
            printLine(QString::fromStdString(describeImported(*game)));
            for (const QString& doubt : doubtsAbout(*game)) {
                warn(QString("Game %1: ").arg(number) + doubt);
            }
        } else {
            status = fail(describe(game.error()));
        }
    };
    const auto file =
        pgn::ChessFile::read({bytes->constData(), static_cast<std::size_t>(bytes->size())}, variants(), {}, print);
    return file ? status : fail(describe(file.error()));
}

} // namespace rookling::cli
