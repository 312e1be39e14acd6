#include "coach/names.h"

#include "content/friends.h"
#include "content/text.h"
#include "content/variants.h"
#include "family/player.h"
#include "notation/san.h"
#include "widgets/art.h"

namespace rookling {

Persona Names::of(const Player& player)
{
    Persona persona = ofPicture(player.picture);
    if (player.look.hat != Hat::None) {
        persona.picture = art::wearing(persona.picture, player.look.hat);
    }
    if (const QString name = player.name.simplified(); !name.isEmpty()) {
        persona.name = name;
    }
    return persona;
}

Persona Names::of(const Seat& seat, Color color, const QList<Player>& players)
{
    if (seat.isComputer()) {
        return ofFriend(seat.friendLevel);
    }
    if (const auto player = std::ranges::find(players, seat.playerId, &Player::id); player != players.end()) {
        return of(*player);
    }
    Persona persona = playerPictures().contains(seat.picture)
                          ? ofPicture(seat.picture)
                          : Persona{color == Color::White ? tr("Team Honey") : tr("Team Plum"),
                                    art::pieceName({color, PieceType::King})};
    if (const QString name = seat.name.simplified(); !name.isEmpty()) {
        persona.name = name.left(Player::longestName);
    }
    return persona;
}

Persona Names::ofPicture(const QString& id)
{
    // In the order of playerPictures().
    const QStringList names{tr("Fox"),   tr("Owl"),  tr("Cat"),     tr("Bear"),     tr("Rabbit"), tr("Frog"),
                            tr("Panda"), tr("Lion"), tr("Penguin"), tr("Elephant"), tr("Dog"),    tr("Mouse")};
    return {names.value(playerPictures().indexOf(id)), "players/" + id};
}

Persona Names::ofFriend(int level)
{
    return {translated(friendOfLevel(level).name), friendOfLevel(level).picture};
}

Nicknames Names::spoken(const QList<Player>& players)
{
    Nicknames names;
    for (const Player& player : players) {
        names[of(player).name] = ofPicture(player.picture).name;
    }
    return names;
}

Nicknames Names::spoken(const Seat& seat, Color color)
{
    const QString name = of(seat, color, {}).name;
    return {{name, seat.isComputer() ? name : of(Seat{.picture = seat.picture}, color, {}).name}};
}

QString Names::ofSide(Color color, PieceStyle pieces)
{
    if (pieces == PieceStyle::Classic) {
        return color == Color::White ? tr("White") : tr("Black");
    }
    return color == Color::White ? tr("Honey") : tr("Plum");
}

QString Names::written(const Position& position, Move move, const RuleSet& rules)
{
    //: The letters on a score sheet for knight, bishop, rook, queen and king, in this order, with spaces between.
    const QStringList letters = tr("N B R Q K").split(u' ');
    QString text;
    for (const QChar sign : toQString(toSan(position, rules, move))) {
        text += letters.value(QStringView(u"NBRQK").indexOf(sign), sign);
    }
    return text;
}

QString Names::playsFor(const QString& name, Color color, PieceStyle pieces)
{
    if (pieces == PieceStyle::Classic) {
        return (color == Color::White ? tr("%1 plays the white pieces!") : tr("%1 plays the black pieces!")).arg(name);
    }
    return (color == Color::White ? tr("%1 plays for Team Honey!") : tr("%1 plays for Team Plum!")).arg(name);
}

QString Names::ofGame(const QString& variantId)
{
    const Variant* variant = findVariant(variantId);
    return variant ? translated(toQString(variant->name)) : QString();
}

} // namespace rookling
