#pragma once

#include "link/shared_game.h"
#include "link/wishes.h"
#include "rules/result.h"
#include "session/seats/occupant.h"

#include <array>
#include <variant>

namespace rookling::net {

inline constexpr int protocolVersion = 2;
inline constexpr int mostMessageBytes = 96 * 1024;

/// Three of twelve pictures, in order.
using PictureCode = std::array<int, 3>;
inline constexpr int codePictures = 12;

/// All that one child can say to the other.
enum class Phrase : std::uint8_t { Hello, GoodMove, Oops, Thinking, Thanks, GoodGame };
inline constexpr int phraseCount = 6;

/// Why something is turned down.
enum class Fault : std::uint8_t {
    Malformed,
    OtherVersion,
    TooLarge,
    Flood,
    WrongCode,
    TableClosed,
    TableFull,
    Declined,
    UnknownSeat,
    IllegalMove,
    OutOfTurn,
    /// The game has changed in a way that was not played or agreed.
    Unfair,
};

/// Every message. docs/link.md tells who sends which, and when.
namespace says {

/// Without a table, it asks for all that are open.
struct Find {
    QString table = {};
};
struct Table {
    QString table;
    QString picture;
    QString variantId;
    int port = 0;
};
struct Knock {
    PictureCode code{};
    Wishes wishes;
};
/// The code was right, and the host's child is being asked about this game. It comes again with each change.
struct Proposal {
    SharedGame game;
};
struct Welcome {
    QString table;
    QString token;
    SharedGame game;
};
struct Resume {
    QString token;
    SharedGame game;
};
struct WholeGame {
    SharedGame game;
    bool paused = false;
};
/// Here and below, `revision` is that of the game which the message answers.
struct Play {
    int revision = 0;
    MoveRequest move;
};
struct TurnBoard {
    int revision = 0;
};

struct Ask {
    int revision = 0;
    Offer::Kind offer = Offer::Kind::Draw;
};
struct Answer {
    int revision = 0;
    Offer::Kind offer = Offer::Kind::Draw;
    bool yes = false;
};
struct NeverMind {};
struct Resign {};
struct Claim {};
struct Pause {
    bool paused = false;
};
/// The joiner has the end of the game.
struct Seen {
    int revision = 0;
};
struct Talk {
    Phrase phrase = Phrase::Hello;
};
struct Refusal {
    Fault fault = Fault::Malformed;
};
struct Ping {};
struct Bye {};

} // namespace says

using Message =
    std::variant<says::Find, says::Table, says::Knock, says::Proposal, says::Welcome, says::Resume, says::WholeGame,
                 says::Play, says::TurnBoard, says::Ask, says::Answer, says::NeverMind, says::Resign, says::Claim,
                 says::Pause, says::Seen, says::Talk, says::Refusal, says::Ping, says::Bye>;

QByteArray writeMessage(Message message);
/// Any bytes may be given. Every value in a message that it returns is in range.
Result<Message, Fault> readMessage(const QByteArray& bytes);

} // namespace rookling::net
