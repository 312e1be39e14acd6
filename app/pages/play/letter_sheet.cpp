#include "pages/play/letter_sheet.h"

#include "board/board_painter.h"
#include "coach/words/post_remarks.h"
#include "family/family.h"
#include "games/new_game.h"
#include "pages/services.h"
#include "pages/shared/sharing.h"
#include "session/game_session.h"
#include "widgets/label.h"
#include "widgets/layouts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QPlainTextEdit>

namespace rookling {
namespace {

/// From the reader's side, with an arrow for the move, and on a plain board: scenery could be taken for pieces.
BoardScene sceneToSend(const GameRecord& record, const Look& look)
{
    BoardScene scene{.position = record.game.position(), .look = look, .bottom = penFriendIn(record)};
    scene.look.board = BoardStyle::Classic;
    if (record.game.plyCount() > 0) {
        scene.lastMove = record.game.moves().back();
        scene.marks.arrows = {arrowFor(*scene.lastMove)};
    }
    return scene;
}

} // namespace

LetterSheet::LetterSheet(QWidget* owner, Services& services, GameSession& session) : Sheet(owner, {})
{
    setForGrownUps();
    const GameRecord& record = session.record();
    ByColor<Persona> players;
    for (const Color color : allColors) {
        players[color] = Names::of(record.seats[color], color, services.family.players());
    }
    const BoardScene scene = sceneToSend(record, leadPlayerOf(services.family, record.seats).look);
    const QString greeting = PostRemarks::greeting(record, players);
    const QString caption = PostRemarks::news(record, players);
    const QString letter =
        post::writeLetter(record, {{players[Color::White].name, players[Color::Black].name}}, greeting);
    setTitle(PostRemarks::turn(PostStage::ToSend, players[penFriendIn(record)]));

    auto* text = new QPlainTextEdit(letter);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setLayoutDirection(Qt::LeftToRight);
    text->setFont(theme::scaled(font(), 0.8));
    text->setAccessibleName(tr("The text to send"));
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* preview = new QWidget;
    QBoxLayout* row = layouts::fillWithRow(preview);
    row->addWidget(new PictureView(
        [scene](QPainter& painter, const QRectF& bounds) { paintBoard(painter, bounds.toRect(), scene); }, 15));
    row->addWidget(text, 1);
    addWidget(preview);
    Label* status = addText(tr("Copy each, and paste it into your messenger. Rookling itself sends nothing."));

    const auto addWay = [this, status, &session](const QString& picture, const QString& word, const QString& done,
                                                 const std::function<void()>& action) {
        connect(addTile(picture, word), &Button::clicked, this, [this, status, &session, done, action] {
            session.penFriend().notePosted();
            if (!done.isEmpty()) {
                status->setText(done);
                tell(this, done);
            }
            action();
        });
    };
    startGrid(4, {9, 6});
    addWay("icons/picture", tr("Copy the picture"), tr("The picture is copied, ready to paste."),
           [scene, caption] { QGuiApplication::clipboard()->setImage(Sharing::imageOf(scene, caption)); });
    addWay("icons/copy", tr("Copy the text"), tr("The text is copied, ready to paste."),
           [letter] { QGuiApplication::clipboard()->setText(letter); });
    addWay("icons/export", tr("Save a picture"), {}, [this, scene, caption, folder = services.picturesPath] {
        Sharing::savePicture(window(), folder, Sharing::imageOf(scene, caption));
    });
    addGreenChoice("icons/yes", tr("Done"));
    open();
}

} // namespace rookling
