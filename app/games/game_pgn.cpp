#include "games/game_formats.h"

#include "content/friends.h"
#include "content/text.h"
#include "content/variants.h"
#include "family/player.h"
#include "games/new_game.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "pgn/writer.h"
#include "session/history.h"

#include <QLocale>
#include <QStringList>

namespace rookling {
namespace {

constexpr auto pgnDateFormat = "yyyy.MM.dd";
constexpr auto pgnIdTag = "RooklingId";
constexpr qsizetype longestTagValue = 255;
/// In all comments together. Even if JSON spells each as an escape, a saved game stays within what a stored file may
/// hold.
constexpr qsizetype mostCommentCharacters = 2'000'000;
/// What a position with notes takes from those.
constexpr qsizetype charactersOfAPosition = 50;

/// "White", or with a detail "WhiteHeadStart".
std::string sideTag(Color color, const char* detail = "")
{
    return std::string(color == Color::White ? "White" : "Black") + detail;
}

QString tagText(const pgn::Tags& tags, std::string_view name)
{
    return toQString(pgn::tagValue(tags, name)).left(longestTagValue).trimmed();
}

QString headStartText(SquareSet squares)
{
    QStringList names;
    for (const Square square : squares) {
        names << toQString(squareName(square));
    }
    return names.join(u' ');
}

/// Head starts count only if they explain the position that the game starts from.
ByColor<SquareSet> headStartsIn(const pgn::ImportedGame& imported)
{
    ByColor<SquareSet> headStarts;
    Position start = Position::standardStart();
    for (const Color color : allColors) {
        for (const QString& name : tagText(imported.tags, sideTag(color, "HeadStart")).split(u' ')) {
            if (const std::optional<Square> square = parseSquare(name.toStdString())) {
                headStarts[color] |= *square;
            }
        }
        start = withHeadStart(start, color, headStarts[color]);
    }
    return start == imported.game.start() ? headStarts : ByColor<SquareSet>();
}

/// For people who read the file in another program. It ends its comment, and is cut off again in reading.
constexpr QLatin1StringView boardTurnWords("The board is turned:");

QString countText(int count)
{
    return count > 0 ? QString::number(count) : QString();
}

/// Cards and tokens count only if they explain the moves.
void readEvening(const pgn::Tags& tags, GameRecord& record)
{
    Terms terms = record.terms;
    for (const Color color : allColors) {
        terms.tokens[color] = std::clamp(tagText(tags, sideTag(color, "Tokens")).toInt(), 0, Terms::mostTokens);
        terms.cards[color] = std::clamp(tagText(tags, sideTag(color, "Cards")).toInt(), 0, PieceCards::largestHand);
    }
    RuleSet rules = record.game.rules();
    rules.cards = {terms.cards, tagText(tags, "CardSeed").toUInt()};
    if (Game dealt(record.game.start(), rules);
        rules.cards.areUsed() &&
        std::ranges::all_of(record.game.moves(), [&dealt](Move move) { return dealt.playOn(move); })) {
        if (const std::optional<Outcome> conclusion = record.game.conclusion()) {
            dealt.conclude(*conclusion);
        }
        record.game = dealt;
        record.terms.cards = terms.cards;
    }
    std::vector<int> turns;
    for (const QString& ply : tagText(tags, "BoardTurns").split(u' ', Qt::SkipEmptyParts)) {
        turns.push_back(ply.toInt());
    }
    record.terms.tokens = inOneWay(terms).tokens;
    if (!history::restoreBoardTurns(record, turns)) {
        record.terms.tokens = {};
    }
}

Seat seatIn(const pgn::Tags& tags, Color color)
{
    Seat seat;
    if (const QString name = tagText(tags, sideTag(color)); name != u'?') {
        seat.name = name;
    }
    if (const QString picture = tagText(tags, sideTag(color, "Picture")); playerPictures().contains(picture)) {
        seat.picture = picture;
    }
    if (const int level = tagText(tags, sideTag(color, "Friend")).toInt(); level > 0 && level <= strongestLevel()) {
        seat = Seat::ofFriend(level);
    }
    return seat;
}

/// False if something had to be left out.
bool cutToSize(Margin& margin)
{
    qsizetype room = mostCommentCharacters;
    for (MarginNote& note : margin.byFen) {
        const qsizetype size = note.comment.size();
        note = room > 0 ? note : MarginNote();
        note.comment.truncate(room);
        room -= size + (note.tries.isEmpty() && note.drawings.empty() ? 0 : charactersOfAPosition);
    }
    margin.byFen.removeIf([](QMap<QString, MarginNote>::iterator each) { return *each == MarginNote(); });
    return room >= 0;
}

} // namespace

QByteArray recordToPgn(const GameRecord& record, const ByColor<QString>& names)
{
    pgn::Tags tags;
    const auto add = [&tags](const std::string& name, const QString& value) {
        if (!value.isEmpty()) {
            tags.push_back({name, value.toStdString()});
        }
    };
    add("Date", QLocale::c().toString(record.started.toLocalTime().date(), pgnDateFormat));
    add(pgnIdTag, record.id);
    for (const Color color : allColors) {
        const Seat& seat = record.seats[color];
        add(sideTag(color), names[color]);
        add(sideTag(color, "Picture"), seat.picture);
        add(sideTag(color, "Friend"), seat.isComputer() ? QString::number(seat.friendLevel) : QString());
        add(sideTag(color, "HeadStart"), headStartText(record.terms.headStarts[color]));
        add(sideTag(color, "Tokens"), countText(record.terms.tokens[color]));
        add(sideTag(color, "Cards"), countText(record.terms.cards[color]));
    }
    if (const PieceCards& cards = record.game.rules().cards; cards.areUsed()) {
        add("CardSeed", QString::number(cards.seed));
    }
    pgn::Notes notes = record.margin.notesOn(record.game);
    QStringList turns;
    for (const int ply : record.boardTurns) {
        turns << QString::number(ply);
        notes.comments[ply] +=
            QString(" %1 %2 takes White, and %3 takes Black.")
                .arg(boardTurnWords, names[record.armyNow(Color::White, ply)], names[record.armyNow(Color::Black, ply)])
                .toStdString();
    }
    add("BoardTurns", turns.join(u' '));
    return QByteArray::fromStdString(pgn::toPgn(tags, *findVariant(record.variantId), record.game, notes));
}

bool fitsWhole(const pgn::ImportedGame& imported)
{
    Margin margin;
    margin.add(imported.game, imported.notes);
    return cutToSize(margin) && std::ranges::all_of(allColors, [&imported](Color color) {
               return toQString(pgn::tagValue(imported.tags, sideTag(color))).size() <= longestTagValue;
           });
}

GameRecord recordFromPgn(const pgn::ImportedGame& imported)
{
    GameRecord record;
    record.id = tagText(imported.tags, pgnIdTag);
    record.variantId = toQString(imported.variantId);
    record.game = imported.game;
    record.terms.headStarts = headStartsIn(imported);
    readEvening(imported.tags, record);
    pgn::Notes notes = imported.notes;
    for (const int ply : record.boardTurns) {
        const QString comment = toQString(notes.commentAt(ply));
        notes.comments[ply] = comment.left(comment.lastIndexOf(boardTurnWords)).trimmed().toStdString();
    }
    record.margin.add(imported.game, notes);
    cutToSize(record.margin);
    record.origin.start = startOf(record);
    record.seats = {{seatIn(imported.tags, Color::White), seatIn(imported.tags, Color::Black)}};
    if (record.seats[Color::White].isComputer() && record.seats[Color::Black].isComputer()) {
        record.seats[Color::Black] = {}; // Every game has a person in it.
    }

    // Noon, so that the day stays the same in a nearby time zone.
    if (const QDate day = QDate::fromString(tagText(imported.tags, "Date"), pgnDateFormat); day.isValid()) {
        record.started = QDateTime(day, QTime(12, 0)).toUTC();
    }
    return record;
}

} // namespace rookling
