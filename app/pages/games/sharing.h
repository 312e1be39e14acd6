#pragma once

#include "session/game_record.h"

#include <QCoreApplication>

class QWidget;

namespace rookling {

class Family;
class GameLibrary;

/// The ways in which games leave the app: as PGN, as FEN and as a picture.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    /// A sheet with all of them for one game. The FEN and the picture are of the position after `ply` moves.
    static void offer(QWidget* owner, const Family& family, const GameRecord& record, int ply,
                      Color bottom = Color::White);
    static void copyGame(const Family& family, const GameRecord& record);
    /// Asks for a file, and writes every saved game to it, the oldest first.
    static void exportAll(QWidget* owner, const Family& family, GameLibrary& library);

private:
    /// Says how it went.
    static void write(QWidget* owner, const QString& path, const QByteArray& bytes);
};

} // namespace rookling
