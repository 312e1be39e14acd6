#include "pages/opponents/pen_friend_sheet.h"

#include "coach/names.h"
#include "family/family.h"

#include <QButtonGroup>
#include <QLineEdit>

namespace rookling {

PenFriendSheet::PenFriendSheet(QWidget* owner, const Family& family) : Sheet(owner, tr("Who is far away?"))
{
    setForGrownUps();
    const Seat own = family.activePlayer().seat();
    const Seat& usual = family.activePlayer().penFriend;
    addText(tr(
        "After each move, you send a picture and a short text through your own messenger. The other person needs no Rookling."));
    auto* name = new QLineEdit(usual.name);
    name->setPlaceholderText(tr("Their name, such as Grandma"));
    name->setAccessibleName(tr("Their name"));
    name->setMaxLength(Player::longestName);
    name->setMinimumHeight(theme::smallestTarget);
    addWidget(name);

    QStringList pictures = playerPictures();
    for (const Player& player : family.players()) {
        pictures.removeAll(player.picture);
    }
    if (pictures.isEmpty()) { // Only folders that were put together by hand have so many players.
        pictures = playerPictures();
    }
    auto* group = new QButtonGroup(this);
    startGrid(6, {5.5, 5});
    for (const QString& picture : std::as_const(pictures)) {
        const Persona persona = Names::ofPicture(picture);
        Button* tile = addTile(persona.picture, persona.name);
        tile->setCheckable(true);
        group->addButton(tile, static_cast<int>(group->buttons().size()));
        tile->setChecked(picture == usual.picture || picture == pictures.constFirst());
    }

    startGrid(2, {14, 6});
    for (const Color color : allColors) {
        const auto start = [this, own, name, group, pictures, color] {
            const Seats seats{{own,
                               {.kind = Seat::Kind::ByPost,
                                .name = name->text().simplified(),
                                .picture = pictures.at(group->checkedId())}}};
            emit settled(color == Color::White ? seats : swapped(seats));
        };
        const Persona child = Names::of(own, color, {});
        addChoice(art::scene(2, {{child.picture, {-0.5, 0}}, {art::pieceName({color, PieceType::King}), {0.5, 0}}}),
                  (color == Color::White ? tr("%1 plays White") : tr("%1 plays Black")).arg(child.name), start)
            ->setTint(color == Color::White ? theme::mintTint : theme::plainTint);
    }
    open(name);
}

} // namespace rookling
