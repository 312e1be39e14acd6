#pragma once

#include "session/margin.h"
#include "session/terms.h"

#include <QDateTime>
#include <QString>

#include <QRandomGenerator>
#include <algorithm>
#include <chrono>

namespace rookling {

/// What one computer keeps of a game between two, so that it can find the other and take its seat again.
struct LinkTicket {
    /// The host's game is the true one, and the guest's follows it.
    bool isHost = false;
    QString table = {};
    /// Proves who the guest is.
    QString token = {};
    /// The host's alone. It seals each game that is sent, and so knows its own word again.
    QString secret = {};
    /// Where the guest last found the host, and whether a grown-up typed that.
    QString address = {};
    int port = 0;
    bool typed = false;
    /// Counts the rematches at this table.
    int round = 0;
    /// The game as the host last sent it.
    QString agreed = {};
    /// Whether both computers know how the game ended.
    bool settled = false;

    friend bool operator==(const LinkTicket&, const LinkTicket&) = default;
};

/// Who plays one side, as a saved game remembers it. While the game is played, an Occupant acts for it.
struct Seat {
    enum class Kind : std::uint8_t { PersonHere, ComputerFriend, ByPost, Linked };

    Kind kind = Kind::PersonHere;
    /// A person's id in the family; empty for a guest.
    QString playerId = {};
    /// A computer friend's level.
    int friendLevel = 0;
    /// A person's, as they were when the game began: for a guest, a player who is gone, or a game from a file.
    QString name = {};
    QString picture = {};

    static Seat ofFriend(int level) { return {.kind = Kind::ComputerFriend, .friendLevel = level}; }
    /// A child at another computer, of whom only the picture is known.
    static Seat ofLinked(const QString& picture) { return {.kind = Kind::Linked, .picture = picture}; }
    /// Whether the side is played on this board, by hand.
    bool isHere() const { return kind == Kind::PersonHere; }
    bool isComputer() const { return kind == Kind::ComputerFriend; }
    bool isByPost() const { return kind == Kind::ByPost; }
    /// Whether a person plays it from somewhere else.
    bool isFarAway() const { return !isHere() && !isComputer(); }

    friend bool operator==(const Seat&, const Seat&) = default;
};

using Seats = ByColor<Seat>;

/// An id that no other game has. Ids sort by the time when they were made.
inline QString newGameId(const QDateTime& made = QDateTime::currentDateTimeUtc())
{
    return made.toString("yyyyMMdd-HHmmsszzz-") +
           QString::number(QRandomGenerator::global()->generate(), 16).rightJustified(8, u'0');
}

/// When newGameId() made `id`; invalid for any other id.
inline QDateTime timeOfGameId(const QString& id)
{
    // Qt reads the ISO form much faster than a pattern, and a report reads thousands.
    const auto part = [&id](qsizetype from, qsizetype length) { return id.mid(from, length); };
    return QDateTime::fromString(
        QString("%1-%2-%3T%4:%5:%6Z").arg(part(0, 4), part(4, 2), part(6, 2), part(9, 2), part(11, 2), part(13, 2)),
        Qt::ISODate);
}

using ClockTimes = ByColor<std::chrono::milliseconds>;

/// Stands among moves for a turn of the board. No real move equals it.
inline constexpr Move boardTurn(Square::A1, Square::A1);

/// Why a game was started, and from what.
struct Origin {
    enum class Purpose : std::uint8_t { Free, Journey, Homework, ScoreSheet };
    enum class Start : std::uint8_t {
        Usual,
        /// From a position that somebody set up, or that came in a file.
        SetUp,
        /// From the middle of another game, whose moves it shares.
        SecondTry,
        /// From the middle of a lost game, with the sides swapped.
        TakenOver,
    };

    Purpose purpose = Purpose::Free;
    /// Of the journey's step, or of the puzzle.
    QString id = {};
    Start start = Start::Usual;
    /// Formats 1 and 2 stored no purpose, so the journey or a puzzle may still find that the game is its own.
    bool isPurposeOpen = false;

    bool continuesAnother() const { return start >= Start::SecondTry; }
};

struct ClockRecord {
    ClockTimes remaining;
    /// The times as each ply began, undone plies included, so that undo and redo can restore them.
    std::vector<ClockTimes> atPly;
};

/// What the coach has offered in one game, so that nothing is asked twice.
struct CoachProposals {
    enum class Reply : std::uint8_t { None, Yes, No };

    /// To be shown how to finish.
    ByColor<Reply> finishing = {};
    /// Whether a child who was far behind has had the offer to swap sides or start again.
    bool freshStart = false;
};

/// Everything that is saved about one game. All that it keeps by colour, but the game itself, is of whoever holds that
/// army now, and changes places when the board is turned.
struct GameRecord {
    QString id;
    QString variantId;
    Game game = Game();
    /// The number of moves that had been played each time that the board was turned.
    std::vector<int> boardTurns;
    /// What redo would bring back, the next move or boardTurn last; then the conclusion.
    std::vector<Move> undoneMoves;
    std::optional<Outcome> undoneConclusion;

    Seats seats;
    Terms terms;
    Origin origin;
    std::optional<ClockRecord> clock;
    ByColor<int> takeBacksUsed;
    ByColor<int> hintsUsed;
    /// Makes a computer friend play the same way after a restart.
    std::uint32_t seed = 0;
    /// Where on its stretch of the dial that friend plays this game.
    int friendNotch = 0;
    QDateTime started;
    bool favourite = false;
    Margin margin;
    CoachProposals proposals;
    /// By post: what both sides' letters carry.
    QString postKey;
    /// By post: the length() that has been sent or received, or -1 before the first letter.
    int posted = -1;
    /// Set if, and only if, one seat is Seat::Kind::Linked.
    std::optional<LinkTicket> link;

    /// Not saved: whether it was finished already when it was put on the board.
    bool cameFinished = false;

    /// The same game, with a guest at this board in place of anyone who is far away.
    GameRecord atThisBoard() const
    {
        GameRecord here = *this;
        here.link.reset();
        here.posted = -1;
        here.postKey.clear();
        for (const Color color : allColors) {
            if (seats[color].isFarAway()) {
                here.seats[color].kind = Seat::Kind::PersonHere;
            }
        }
        return here;
    }

    /// White, if both are.
    Color sideHere() const { return seats[Color::White].isHere() ? Color::White : Color::Black; }
    /// Nothing if that player of the family has no seat.
    std::optional<Color> sideOf(const QString& playerId) const
    {
        const Color side = seats[Color::White].playerId == playerId ? Color::White : Color::Black;
        return seats[side].playerId == playerId ? std::optional(side) : std::nullopt;
    }
    const Seat& otherSeat() const { return seats[opposite(sideHere())]; }
    /// The army that is held now by whoever held `then` for the move at `ply`. At -1, it is who began with it.
    Color armyNow(Color then, int ply) const
    {
        return std::ranges::count_if(boardTurns, [ply](int turn) { return turn > ply; }) % 2 == 0 ? then
                                                                                                  : opposite(then);
    }
    Seats seatsAt(int ply) const { return armyNow(Color::White, ply) == Color::White ? seats : swapped(seats); }
    Seats firstSeats() const { return seatsAt(-1); }
    bool wasJustTurned() const { return !boardTurns.empty() && boardTurns.back() == game.plyCount(); }
    /// Of whoever held `then` for the move at `ply`.
    int tokensLeftAt(Color then, int ply) const
    {
        const auto spent = std::ranges::upper_bound(boardTurns, ply) - boardTurns.begin();
        return std::max(0, terms.tokens[armyNow(then, ply)] - static_cast<int>(spent));
    }
    bool canTurnBoard() const
    {
        return tokensLeftAt(game.position().sideToMove(), game.plyCount()) > 0 && !game.isOver();
    }
    /// The moves, with boardTurn among them. The two players strictly take turns in it.
    std::vector<Move> line() const
    {
        std::vector<Move> steps = game.moves();
        std::for_each(boardTurns.rbegin(), boardTurns.rend(),
                      [&steps](int ply) { steps.insert(steps.begin() + ply, boardTurn); });
        return steps;
    }
    int lineLength() const { return game.plyCount() + static_cast<int>(boardTurns.size()); }

    bool hasHeadStart() const { return (terms.headStarts[Color::White] | terms.headStarts[Color::Black]).any(); }

    /// The moves, and one more for an ending that is not on the board.
    int length() const { return game.plyCount() + (game.conclusion() ? 1 : 0); }

    bool isByPost() const { return otherSeat().isByPost(); }
    bool isBetweenPeopleHere() const { return otherSeat().isHere(); }
    /// Whether nobody here has a move on the board, so that seats can still be changed.
    bool isAtStart() const
    {
        const int openingMoves = firstSeats()[game.start().sideToMove()].isHere() || link ? 0 : 1;
        return lineLength() <= openingMoves && !game.isOver();
    }
    /// Whether nobody here has ever moved, so that replacing the game loses nothing.
    bool isUntouched() const { return isAtStart() && undoneMoves.empty() && !undoneConclusion; }
};

} // namespace rookling
