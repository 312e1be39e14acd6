#include "pages/games/broken_game_sheet.h"

#include "book/diagram.h"
#include "coach/words/refusal_remarks.h"
#include "pages/games/read_messages.h"
#include "widgets/label.h"
#include "widgets/progress_sheet.h"

#include <QBoxLayout>

namespace rookling {

void BrokenGameSheet::explain(QWidget* owner, const QString& plainTitle, const pgn::ReadError& error, Look look,
                              const Opener& openGame)
{
    const Game* const game = error.soFar ? &error.soFar->imported.game : nullptr;
    if (game != nullptr && (game->plyCount() > 0 || game->start() != Position::standardStart())) {
        new BrokenGameSheet(owner, error, look, openGame);
    } else {
        showMessage(owner, plainTitle, ReadMessages::describe(error));
    }
}

BrokenGameSheet::BrokenGameSheet(QWidget* owner, const pgn::ReadError& error, Look look, const Opener& openGame)
    : Sheet(owner, {})
{
    const Game& game = error.soFar->imported.game;
    const Position& position = game.position();
    const QString title = (position.sideToMove() == Color::White ? tr("Something is wrong with White's move %1")
                                                                 : tr("Something is wrong with Black's move %1"))
                              .arg(position.moveNumber());
    setTitle(title);

    const Remark reason = reasonFor(error);
    BoardScene scene{.position = position, .look = look, .marks = reason.marks};
    if (game.plyCount() > 0) {
        scene.lastMove = game.moves().back();
    }
    auto* board = new PictureView(
        [scene](QPainter& painter, const QRectF& bounds) { paintBoard(painter, bounds.toRect(), scene); }, 18);
    board->setAccessibleName(tr("On the board: %1.").arg(diagram::piecesInWords(position)));

    auto* words = new QVBoxLayout;
    words->addWidget(new Label(ReadMessages::describe(error)));
    if (!reason.title.isEmpty()) {
        words->addWidget(new Label(reason.title, Label::Role::Strong));
    }
    if (!reason.text.isEmpty()) {
        words->addWidget(new Label(reason.text));
    }
    words->addStretch();

    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins({});
    row->setSpacing(theme::em(this));
    row->addWidget(board);
    row->addLayout(words, 1);
    addWidget(body);

    auto* offer = new Button(Button::Shape::Pill, "icons/play", tr("Open the game up to here"));
    offer->setTint(theme::skyTint);
    offer->setAccessibleDescription(ReadMessages::describe(error) + u'\n' + reason.spoken());
    connect(offer, &Button::clicked, this, [this, soFar = error.soFar, openGame] {
        dismiss();
        openGame(soFar->imported);
    });
    addWidget(offer);
    setIntroduction(title + u'\n' + tr("We can open the game up to here."));
    open(offer);
}

Remark BrokenGameSheet::reasonFor(const pgn::ReadError& error)
{
    const auto& [imported, refusal] = *error.soFar;
    if (error.kind != pgn::ReadError::Kind::IllegalMove) {
        return {};
    }
    if (imported.game.movesToPlayOn().empty()) {
        return {tr("The game was already over.")};
    }
    if (!refusal || refusal->reason == RefusalReason::GameOver) {
        return {tr("No piece on the board fits that move.")};
    }
    Remark reason = RefusalRemarks::explain(*refusal, imported.game.position());
    reason.marks.arrows.push_back({refusal->from, refusal->to});
    return reason;
}

} // namespace rookling
