#include "content/exercise.h"

#include "content/text.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "notation/identifiers.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"

namespace rookling {
namespace {

const QStringList& goalIds()
{
    // In the order of the enum.
    static const QStringList ids =
        QString("collect-stars capture-all give-check capture-checker block-check move-king-away escape-check mate "
                "win-points save protect castle en-passant promote stop-mate catch-pawn oppose reach draw play-written "
                "tap-named tap-home tap-light-corner tap-most-valuable tap-checker tap-endangered tap-passed "
                "tap-attacked place-check place-mate ask-check ask-ending ask-allowed ask-count ask-catch ask-written "
                "ask-trade")
            .split(u' ');
    return ids;
}

/// "white-rook"
std::optional<Piece> parsePiece(const QString& id)
{
    const std::optional<Color> color = parseColor(id.section(u'-', 0, 0).toStdString());
    const std::optional<PieceType> type = parsePieceType(id.section(u'-', 1).toStdString());
    return color && type ? std::optional(Piece{*color, *type}) : std::nullopt;
}

bool readSquares(const QJsonValue& json, SquareSet& squares)
{
    squares = parseSquares(json.toString()).value_or(SquareSet());
    return squares.any();
}

bool readCount(const QJsonValue& json, int& count)
{
    count = json.toInt();
    return count > 0;
}

bool readLeadIn(const QJsonValue& json, Task& task)
{
    const std::optional<Move> move = findUciMove(task.start, task.rules, json.toString().toStdString());
    if (move) {
        beginWithLeadIn(task, *move);
    }
    return move.has_value();
}

bool readDetail(const QString& key, const QJsonValue& json, Task& task)
{
    if (key == u"piece") {
        task.piece = parsePiece(json.toString());
        return task.piece.has_value();
    }
    if (key == u"move") {
        task.asked = parseUci(json.toString().toStdString());
        return task.asked.has_value();
    }
    const auto readFlag = [&json](bool& flag) {
        flag = json.toBool();
        return json.isBool();
    };
    return (key == u"stars" && readSquares(json, task.stars)) || (key == u"walls" && readSquares(json, task.walls)) ||
           (key == u"squares" && readSquares(json, task.squares)) || (key == u"par" && readCount(json, task.par)) ||
           (key == u"size" && readCount(json, task.size)) || (key == u"points" && readCount(json, task.points)) ||
           (key == u"leadIn" && readLeadIn(json, task)) || (key == u"asleep" && readFlag(task.enemiesSleep)) ||
           (key == u"showGuarded" && readFlag(task.showsGuarded)) || (key == u"unframed" && readFlag(task.isUnframed));
}

} // namespace

QString idOf(Goal goal)
{
    return goalIds().value(static_cast<qsizetype>(goal));
}

QString Exercise::translatedPrompt() const
{
    return name.isEmpty() ? translated(prompt) : translated(prompt).arg(name);
}

Drawings Exercise::drawingsAt(const Position& position) const
{
    const MoveNote* note = noteAt(position);
    return note != nullptr ? note->drawings : Drawings();
}

const MoveNote* Exercise::noteAt(const Position& position) const
{
    return entryWith(notes, &MoveNote::after, position);
}

Result<Exercise, QString> exerciseFromJson(const QJsonObject& json)
{
    QJsonObject details = json;
    const QString id = details.take("id").toString();
    const QString prompt = details.take("prompt").toString();
    const auto flawed = [&id](const QString& flaw) { return QString("The exercise \"%1\" %2.").arg(id, flaw); };
    if (id.isEmpty() || prompt.isEmpty()) {
        return flawed("needs an id and a prompt");
    }
    const qsizetype goalIndex = goalIds().indexOf(details.take("goal").toString());
    if (goalIndex < 0) {
        return flawed("has an unknown goal");
    }
    const auto goal = static_cast<Goal>(goalIndex);
    const auto start = readFen(details.take("fen").toString().toStdString(), rulesFor(goal));
    if (!start) {
        return flawed("has a FEN that cannot be played");
    }
    const qsizetype needs = QStringList{"", "castling", "en-passant"}.indexOf(details.take("needs").toString());
    if (needs < 0) {
        return flawed("needs a rule other than castling or en-passant");
    }
    const int difficulty = details.take("difficulty").toInt();
    Props props;
    if (const QJsonObject written = details.take("props").toObject(); !written.isEmpty()) {
        props = {written["picture"].toString(), written["title"].toString(),
                 written["walls"].toString(props.walls.first()).split(u' ')};
    }
    Task task{goal, rulesFor(goal), *start};
    for (const QString& key : details.keys()) {
        if (!readDetail(key, details.value(key), task)) {
            return flawed("has an unknown key or value: " + key);
        }
    }
    if (const std::string_view flaw = findFlaw(task); !flaw.empty()) {
        return flawed(toQString(flaw));
    }
    const bool named = goal == Goal::TapNamed;
    if (named != prompt.contains(u"%1")) {
        return flawed("must have %1 in its prompt if, and only if, its goal is tap-named");
    }
    return Exercise{id,         prompt, named ? json["squares"].toString() : QString(), task, static_cast<Needs>(needs),
                    difficulty, props};
}

std::optional<SquareSet> parseSquares(const QString& names)
{
    SquareSet squares;
    for (const QString& word : names.split(u' ', Qt::SkipEmptyParts)) {
        const std::string name = word.toStdString();
        if (const std::optional<Square> square = parseSquare(name)) {
            squares |= *square;
        } else if (const std::optional<Square> onFile = parseSquare(name + '1')) {
            squares |= SquareSet::file(fileOf(*onFile));
        } else if (const std::optional<Square> onRank = parseSquare('a' + name)) {
            squares |= SquareSet::rank(rankOf(*onRank));
        } else {
            return std::nullopt;
        }
    }
    return squares;
}

} // namespace rookling
