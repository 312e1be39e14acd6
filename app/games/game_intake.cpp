#include "games/game_intake.h"

#include "content/text.h"
#include "content/variants.h"
#include "games/game_formats.h"
#include "pgn/writer.h"

#include <QCryptographicHash>

namespace rookling {
namespace {

/// The same for a game however its file spells it.
QString fingerprintOf(const pgn::ImportedGame& imported)
{
    const std::string pgn = pgn::toPgn(imported.tags, *findVariant(toQString(imported.variantId)), imported.game);
    const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(pgn), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(8).toHex());
}

bool isSamePlay(const Game& a, const Game& b)
{
    return a.rules() == b.rules() && a.start() == b.start() && a.moves() == b.moves() && a.outcome() == b.outcome();
}

} // namespace

GameIntake::GameIntake(SavedGames games, Seats familySeats) : m_games(games), m_familySeats(std::move(familySeats))
{
    for (const QString& id : games.ids()) {
        m_ids.insert(id, id);
        m_ids.insert(id.sliced(id.lastIndexOf(u'-') + 1), id);
    }
}

GameRecord GameIntake::keep(const pgn::ImportedGame& imported)
{
    GameRecord record = recordFromPgn(imported);
    const QString fingerprint = fingerprintOf(imported);
    for (const QString& id : m_ids.values(record.id) + m_ids.values(fingerprint)) {
        if (std::optional<GameRecord> saved = m_games.load(id); saved && isSamePlay(saved->game, record.game)) {
            const Margin before = saved->margin;
            saved->margin.add(record.margin);
            if (saved->margin != before) {
                m_games.saveNow(*saved);
            }
            return *saved;
        }
    }
    // No two share a millisecond, so that the games keep the file's order.
    m_lastKept = std::max(QDateTime::currentDateTimeUtc(), m_lastKept.addMSecs(1));
    record.id = newGameId(m_lastKept) + u'-' + fingerprint;
    record.seed = fingerprint.left(8).toUInt(nullptr, 16);
    // A bare position is there for the family to play.
    if (record.game.plyCount() == 0 && record.seats == Seats()) {
        record.seats = m_familySeats;
    }
    m_games.saveNow(record);
    m_ids.insert(fingerprint, record.id);
    return record;
}

} // namespace rookling
