#pragma once

#include "session/game_record.h"
#include "widgets/progress_sheet.h"

#include <QCoreApplication>

class QImage;
class QWidget;

namespace rookling {

class Family;
struct BoardScene;
struct Services;

/// The ways in which games leave the app: as PGN, as FEN and as a picture.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    /// A sheet with all of them for one game. The FEN and the picture are of the position that `shown` has come to.
    static void showWays(QWidget* owner, Services& services, const GameRecord& record, const Game& shown,
                         Color bottom = Color::White);
    static void copyGame(const Family& family, const GameRecord& record);
    /// Asks at the gate and for a file, and writes every saved game to it, the oldest first.
    static void exportAll(QWidget* owner, Services& services);
    static QImage imageOf(const BoardScene& scene, const QString& caption = {});
    static void savePicture(QWidget* window, const QString& folder, const QImage& picture);

    struct Games {
        qsizetype count = 0;
        std::function<QByteArray(qsizetype index)> pgnOf;
    };
    /// It runs on the disk thread, as does what it returns.
    using Contents = std::function<Games()>;
    static Contents asOneGame(const QByteArray& pgn);
    /// Asks a grown-up who has passed the gate for a file, and writes PGN to it. What Rookling could not open
    /// as one file goes on in further ones beside it.
    static void saveAs(QWidget* window, Services& services, const QString& name, const Contents& pgn);

private:
    static void exportTo(QWidget* window, Services& services, const QString& name, const Contents& pgn);
    static void tellResult(QWidget* window, const QStringList& paths, bool saved);
};

} // namespace rookling
