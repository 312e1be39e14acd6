#include "coach/words/post_remarks.h"

#include "content/text.h"
#include "notation/coordinates.h"

namespace rookling {

Remark PostRemarks::situation(PostStage stage, const Game& game, const Persona& friendFarAway)
{
    const QString& name = friendFarAway.name;
    if (stage == PostStage::ToSend) {
        return {.title = game.plyCount() > 0 ? tr("Your move is ready for the post!") : tr("Your invitation is ready!"),
                .text = tr("Please fetch a grown-up to send it to %1.").arg(name),
                .picture = "art/envelope"};
    }
    if (stage == PostStage::Waiting) {
        return {.title = tr("We are waiting for %1.").arg(name),
                .text = tr("The post can take a while. You can play something else until it comes."),
                .picture = friendFarAway.picture};
    }
    return {.title = tr("%1 has moved!").arg(name),
            .text = tr("Now it is your turn. Take all the time that you like."),
            .marks = {.arrows = {arrowFor(game.moves().back())}},
            .picture = friendFarAway.picture};
}

QString PostRemarks::turn(PostStage stage, const Persona& friendFarAway)
{
    if (stage == PostStage::OwnTurn) {
        return tr("Your turn with %1").arg(friendFarAway.name);
    }
    return (stage == PostStage::ToSend ? tr("Send to %1") : tr("Waiting for %1")).arg(friendFarAway.name);
}

QString PostRemarks::moved(const QString& name, Move move)
{
    //: %2 and %3 are squares, such as g1 and f3.
    return tr("%1 moves from %2 to %3.")
        .arg(name, toQString(squareName(move.from())), toQString(squareName(move.to())));
}

QString PostRemarks::greeting(const GameRecord& record, const ByColor<Persona>& players)
{
    const QString request = tr("Your turn, %1! Reply with your move, or paste this text into Rookling.");
    return news(record, players) +
           (record.game.isOver() ? QString() : u' ' + request.arg(players[penFriendIn(record)].name));
}

QString PostRemarks::news(const GameRecord& record, const ByColor<Persona>& players)
{
    const Game& game = record.game;
    const Color reader = penFriendIn(record);
    const QString& writer = players[opposite(reader)].name;
    QStringList sentences;
    if (game.plyCount() <= 1) {
        sentences << tr("%1 invites you to a game by post: %2.").arg(writer, Names::ofGame(record.variantId));
    }
    if (game.plyCount() > 0 && game.position().sideToMove() == reader) {
        sentences << moved(writer, game.moves().back());
    }
    if (const std::optional<Outcome> outcome = game.outcome()) {
        sentences << (outcome->winner ? tr("The game is over, and %1 wins.").arg(players[*outcome->winner].name)
                                      : tr("The game ends in a draw."));
    }
    return sentences.join(u' ');
}

QString PostRemarks::describe(const post::Meaning& meaning, const Persona& friendFarAway)
{
    using enum post::Meaning::Kind;
    const QString& name = friendFarAway.name;
    switch (meaning.kind) {
    case Answer: return describe(meaning.answer, name);
    case Differs:
        return tr("This does not follow from your game: move %L1 is different. Send your letter again.")
                   .arg(meaning.moveNumber) +
               u'\n' +
               tr("If a wrong answer was entered here, open the game, and choose More and then Undo the answer.");
    case TooFar: return tr("This has a move that is not for %1 to make. Each side makes one move in turn.").arg(name);
    case GameOver: return tr("The game with %1 is already over.").arg(name);
    case FalseWin: return tr("This says that %1 has won, but the board does not show it.").arg(name);
    case Unreadable: return describe(meaning.error);
    case Several: return tr("This fits more than one move. Move the piece on this board.");
    case NoLegalMove:
        return tr("I cannot find a move in this that %1 could play now. Move the piece on this board.").arg(name);
    case Repeated: return tr("You have had this answer from %1 already.").arg(name);
    case Own: return tr("This is your own letter to %1. It has no answer in it.").arg(name);
    case Old: return tr("This is an old letter. The game with %1 has gone on since.").arg(name);
    case NoMoves: return tr("There is no move in this.");
    case Foreign: return tr("This is not from the game with %1.").arg(name);
    }
    return {};
}

QString PostRemarks::describe(const PostAnswer& answer, const QString& name)
{
    QStringList sentences;
    if (answer.move) {
        sentences << moved(name, *answer.move);
    }
    if (answer.conclusion) {
        sentences << (answer.conclusion->ending == Ending::Resignation ? tr("%1 gives up.").arg(name)
                                                                       : tr("The game ends in a draw."));
    }
    if (answer.asksForDraw) {
        sentences << tr("%1 asks for a draw.").arg(name);
    }
    return sentences.join(u' ');
}

QString PostRemarks::describe(const pgn::ReadError& error)
{
    using enum pgn::ReadError::Kind;
    const QString text = toQString(error.text);
    switch (error.kind) {
    case IllegalMove:
        return text.isEmpty() ? tr("That move cannot be played by the rules of this game.")
                              : tr("The move %1 cannot be played in this position.").arg(text);
    case AmbiguousMove:
    case AmbiguousAlphabet: return tr("%1 fits more than one move. Ask which square it starts from.").arg(text);
    case PromotionMissing: return tr("The move %1 does not say what the pawn becomes.").arg(text);
    case MovesMissing: return tr("The move numbers do not fit this game.");
    case UnknownWord: return tr("“%1” is not a move.").arg(text);
    default: return tr("This letter is damaged or cut short. Ask for it again.");
    }
}

} // namespace rookling
