#pragma once

#include "family/look.h"
#include "rules/rule_set.h"
#include "voice/recordings.h"

#include <QCoreApplication>
#include <QList>

namespace rookling {

struct Player;
struct Seat;

/// How someone at the board is shown.
struct Persona {
    QString name;
    /// A name for art::draw().
    QString picture;
};

/// The names and pictures of players, computer friends and games.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    static Persona of(const Player& player);
    /// A player as they are today, else as the game remembers them, else the team of that colour.
    static Persona of(const Seat& seat, Color color, const QList<Player>& players);
    static Persona ofPicture(const QString& id);
    static Persona ofFriend(int level);

    /// For each name that was typed, the name of its picture or its team.
    static Nicknames spoken(const QList<Player>& players);
    static Nicknames spoken(const Seat& seat, Color color);

    static QString ofGame(const QString& variantId);
    /// A side by what a child sees: "Plum", or with the classic pieces "Black".
    static QString ofSide(Color color, PieceStyle pieces);
    /// A move as a score sheet has it, with the language's own letters for the pieces.
    static QString written(const Position& position, Move move, const RuleSet& rules = {});
    /// The sentence that tells who has that side.
    static QString playsFor(const QString& name, Color color, PieceStyle pieces);
};

} // namespace rookling
