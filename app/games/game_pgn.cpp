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
    pgn::Notes notes;
    for (int ply = 0; ply <= record.game.plyCount() && !record.comments.isEmpty(); ++ply) {
        if (const QString comment = commentAt(record, ply); !comment.isEmpty()) {
            notes.comments[ply] = comment.toStdString();
        }
    }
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

QString commentAt(const GameRecord& record, int ply)
{
    return record.comments.value(toQString(toFen(record.game.positionAt(ply))));
}

bool fitsWhole(const pgn::ImportedGame& imported)
{
    qsizetype characters = 0;
    for (const auto& [ply, comment] : imported.notes.comments) {
        characters += toQString(comment).size();
    }
    return characters <= mostCommentCharacters && std::ranges::all_of(allColors, [&imported](Color color) {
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
    qsizetype room = mostCommentCharacters;
    for (const auto& [ply, comment] : imported.notes.comments) {
        QString kept = toQString(comment).left(room);
        if (std::ranges::count(record.boardTurns, ply) > 0) {
            kept = kept.left(kept.lastIndexOf(boardTurnWords)).trimmed();
        }
        if (ply <= imported.game.plyCount() && !kept.isEmpty()) {
            record.comments[toQString(toFen(imported.game.positionAt(ply)))] = kept;
            room -= kept.size();
        }
    }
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
