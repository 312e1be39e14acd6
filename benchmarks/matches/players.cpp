#include "players.h"

#include "computer/hint.h"
#include "computer/player.h"
#include "content/friends.h"
#include "content/text.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "rules/random.h"

#include <QProcess>

#include <memory>

namespace rookling::matches {
namespace {

class UciProcess {
public:
    explicit UciProcess(const QString& path) { m_process.start(path, QStringList()); }
    ~UciProcess()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(UciProcess)

    /// The words of the first line that starts with `answer`, or none if the program falls silent.
    QStringList ask(const QString& commands, const QByteArray& answer)
    {
        m_process.write(commands.toUtf8() + '\n');
        while (m_process.canReadLine() || m_process.waitForReadyRead()) {
            if (const QByteArray line = m_process.canReadLine() ? m_process.readLine() : ""; line.startsWith(answer)) {
                return QString::fromUtf8(line).simplified().split(u' ');
            }
        }
        return {};
    }

private:
    QProcess m_process;
};

} // namespace

Player novice()
{
    return [](const Game& game, std::uint64_t seed) {
        if (const std::optional<Move> win = findWinAtOnce(game.position(), game.rules())) {
            return win;
        }
        MoveList moves = game.legalMoves();
        Random(seed + static_cast<std::uint64_t>(game.plyCount())).shuffle(moves);
        const auto points = [&game](Move move) {
            const std::optional<Piece> victim = game.position().capturedBy(move);
            return victim ? pointValue(victim->type) : 0;
        };
        return std::optional(
            *std::max_element(moves.begin(), moves.end(), [&](Move a, Move b) { return points(a) < points(b); }));
    };
}

Player computerFriend(int level, std::optional<std::chrono::milliseconds> moveTime)
{
    return [=](const Game& game, std::uint64_t seed) {
        return chooseMove(game, strengthOf(level), seed, StopFlag(), moveTime);
    };
}

Player friendAtNotch(int level, int notch)
{
    return [=](const Game& game, std::uint64_t seed) {
        const std::uint64_t turn = (seed << 16) + static_cast<std::uint64_t>(game.plyCount());
        return chooseMove(game, strengthAt(level, notch, turn), seed, StopFlag());
    };
}

Player uciProgram(const QString& path, int elo, std::chrono::milliseconds moveTime)
{
    const auto process = std::make_shared<UciProcess>(path);
    const QString options = "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value %1\nisready";
    if (process->ask("uci", "uciok").isEmpty() || process->ask(options.arg(elo), "readyok").isEmpty()) {
        return {};
    }
    return [=](const Game& game, std::uint64_t /*seed*/) {
        if (game.plyCount() < 2) {
            process->ask("ucinewgame\nisready", "readyok");
        }
        const QString commands = "position fen " + toQString(toFen(game.start()) + " moves " + toUci(game.moves()));
        const QStringList words =
            process->ask(commands + QString("\ngo movetime %1").arg(moveTime.count()), "bestmove");
        return findUciMove(game.position(), game.rules(), words.value(1).toStdString());
    };
}

} // namespace rookling::matches
