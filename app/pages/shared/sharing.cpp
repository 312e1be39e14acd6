#include "pages/shared/sharing.h"

#include "content/text.h"
#include "disk/data_folder.h"
#include "disk/safe_write.h"
#include "family/family.h"
#include "games/game_formats.h"
#include "games/saved_games.h"
#include "notation/fen.h"
#include "pages/services.h"
#include "pages/shared/game_card.h"
#include "session/background_job.h"
#include "widgets/file_dialogs.h"
#include "widgets/fitted_text.h"
#include "widgets/gate.h"
#include "widgets/label.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QImage>
#include <QPainter>

#include <QFile>
#include <memory>

namespace rookling {
namespace {

QByteArray pgnWithNames(const QList<Player>& players, const GameRecord& record)
{
    ByColor<QString> names;
    for (const Color color : allColors) {
        // A name from a file goes out whole, though the screen may cut it short.
        const Seat& seat = record.seats[color];
        const bool fromAFile = seat.playerId.isEmpty() && !seat.name.isEmpty();
        names[color] = fromAFile ? seat.name : Names::of(seat, color, players).name;
    }
    return recordToPgn(record, names);
}

QByteArray pngOf(const QImage& picture)
{
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

/// "stem.ending", or else the first of "stem (2).ending" and so on that no file has.
QString unusedPath(const QString& stem, const QString& ending)
{
    QString path = stem + ending;
    for (int number = 2; QFile::exists(path); ++number) {
        path = stem + QString(" (%1)").arg(number) + ending;
    }
    return path;
}

/// The files that were begun, and whether the last of them was finished too.
std::pair<QStringList, bool> writeInParts(const QString& path, const Sharing::Games& games,
                                          const ProgressSheet::Report& report)
{
    const QString ending = path.endsWith(u".pgn", Qt::CaseInsensitive) ? path.right(4) : QString();
    QStringList paths;
    qsizetype next = 0;
    bool saved = true;
    while (saved && (paths.isEmpty() || next < games.count)) {
        paths << (paths.isEmpty() ? path : unusedPath(path.chopped(ending.size()), ending));
        saved = writeSafely(paths.constLast(), [&, first = next](QIODevice& file) {
            for (next = first; next < games.count; ++next) {
                const QByteArray pgn = games.pgnOf(next);
                if (file.pos() > 0 && file.pos() + pgn.size() > qint64{pgn::maxFileSize}) {
                    break;
                }
                if (!writeWhole(file, pgn) || !report(next + 1, games.count)) {
                    return false;
                }
            }
            return true;
        });
    }
    return {paths, saved};
}

} // namespace

void Sharing::showWays(QWidget* owner, Services& services, const GameRecord& record, const Game& shown, Color bottom)
{
    const Family& family = services.family;
    const QByteArray pgn = pgnWithNames(family.players(), record);
    const QString name = GameCard::of(record, family).players();
    const BoardScene scene{.position = shown.position(),
                           .look = family.activePlayer().look,
                           .bottom = bottom,
                           .lastMove = shown.plyCount() > 0 ? std::optional(shown.moves().back()) : std::nullopt};
    QWidget* window = owner->window();

    auto* sheet = new Sheet(owner, tr("Share this game"));
    Label* status = sheet->addText(tr("Other chess programs can read PGN and FEN."));

    const auto addCopy = [=](const QString& word, const QString& copied, const QString& done) {
        QObject::connect(sheet->addTile("icons/copy", word), &Button::clicked, sheet, [=] {
            QGuiApplication::clipboard()->setText(copied);
            status->setText(done);
            Screen::tell(sheet, done);
        });
    };
    sheet->startGrid(2, {12, 6.5});
    Button* picture =
        sheet->addChoice("icons/picture", tr("Save a picture"), [window, scene, folder = services.picturesPath] {
            savePicture(window, folder, imageOf(scene));
        });
    const auto exportGame = [window, &services, name, pgn] { exportTo(window, services, name, asOneGame(pgn)); };
    sheet->addChoice("icons/export", tr("Export game (PGN)"), exportGame)->setCornerPicture("icons/lock");
    addCopy(tr("Copy game (PGN)"), QString::fromUtf8(pgn), tr("The game is copied, ready to paste."));
    addCopy(tr("Copy position (FEN)"), toQString(toFen(scene.position)), tr("The position is copied, ready to paste."));
    sheet->introduceWithName(tr("You can save a picture of the board. The rest is for grown-ups."));
    sheet->open(picture);
}

void Sharing::copyGame(const Family& family, const GameRecord& record)
{
    QGuiApplication::clipboard()->setText(QString::fromUtf8(pgnWithNames(family.players(), record)));
}

Sharing::Contents Sharing::asOneGame(const QByteArray& pgn)
{
    return [pgn] { return Games{1, [pgn](qsizetype /*index*/) { return pgn; }}; };
}

void Sharing::exportAll(QWidget* owner, Services& services)
{
    const auto gather = [games = services.games, players = services.family.players()] {
        const QStringList ids = games.ids();
        return Games{ids.size(), [games, players, ids](qsizetype index) {
                         const std::optional<GameRecord> record = games.load(ids[ids.size() - 1 - index]);
                         return record ? pgnWithNames(players, *record) : QByteArray();
                     }};
    };
    exportTo(owner->window(), services, tr("My games"), gather);
}

void Sharing::exportTo(QWidget* window, Services& services, const QString& name, const Contents& pgn)
{
    services.gate.ask(window, [window, &services, name, pgn] { saveAs(window, services, name, pgn); });
}

void Sharing::saveAs(QWidget* window, Services& services, const QString& name, const Contents& pgn)
{
    const auto write = [window, &services, pgn](const QString& path) {
        const auto work = [path, pgn](const ProgressSheet::Report& report) {
            return writeInParts(path, pgn(), report);
        };
        ProgressSheet::run(
            window, tr("Gathering your games…"), services.folder.diskThread(), work,
            [window](const std::pair<QStringList, bool>& result) { tellResult(window, result.first, result.second); });
    };
    files::askToSave(window, tr("Export as PGN"), tr("Chess games (*.pgn)"), name, write);
}

QImage Sharing::imageOf(const BoardScene& scene, const QString& caption)
{
    constexpr int side = 1024;
    QImage image(side, caption.isEmpty() ? side : side + 140, QImage::Format_RGB32);
    image.fill(theme::white);
    QPainter painter(&image);
    QFont font = QGuiApplication::font();
    font.setPixelSize(46);
    painter.setPen(theme::ink);
    text::draw(painter, QRect(20, side + 5, side - 40, 125), caption, font, Qt::AlignCenter);
    painter.setLayoutDirection(Qt::LeftToRight);
    paintBoard(painter, {0, 0, side, side}, scene);
    painter.end();
    return image;
}

/// With no dialog, and never over another file.
void Sharing::savePicture(QWidget* window, const QString& folder, const QImage& picture)
{
    const auto work = [folder, picture](const ProgressSheet::Report&) {
        const QString stem = folder + "/Rookling " + QDateTime::currentDateTime().toString("yyyy-MM-dd HH-mm-ss");
        const QString path = unusedPath(stem, ".png");
        return std::pair(path, writeSafely(path, pngOf(picture)));
    };
    ProgressSheet::run(
        window, tr("Save a picture"), workerThreads(), work,
        [window](const std::pair<QString, bool>& result) { tellResult(window, {result.first}, result.second); });
}

void Sharing::tellResult(QWidget* window, const QStringList& paths, bool saved)
{
    const QString shown = QDir::toNativeSeparators(paths.constLast());
    if (saved && paths.size() > 1) {
        showMessage(window, tr("Saved!"),
                    tr("The games are too many for one file, so they are in these:") + u'\n' +
                        QDir::toNativeSeparators(paths.join(u'\n')));
    } else if (saved) {
        showMessage(window, tr("Saved!"), tr("You can find it at %1.").arg(shown));
    } else {
        showMessage(window, tr("That could not be saved"),
                    tr("Rookling cannot write to %1. The disk may be full or locked. Try another folder.").arg(shown));
    }
}

} // namespace rookling
