#include "coach/words/ending_remarks.h"

#include "content/friends.h"
#include "content/text.h"
#include "help/king_safety.h"

#include <algorithm>

namespace rookling {
namespace {

std::optional<Topic> topicOfEnding(Ending ending)
{
    using enum Ending;
    switch (ending) {
    case Checkmate: return Topic::Checkmate;
    case Stalemate: return Topic::Stalemate;
    case InsufficientMaterial:
    case SeventyFiveMoves:
    case FivefoldRepetition:
    case ThreefoldRepetition:
    case FiftyMoves: return Topic::Draws;
    default: return std::nullopt;
    }
}

} // namespace

Remark EndingRemarks::ending(const Game& game, const ByColor<Persona>& sides)
{
    const Outcome outcome = *game.outcome();
    Remark remark{tr("It's a draw!"), why(game, outcome, {}), Mood::Cheering};
    if (outcome.winner) {
        const QString loser = sides[opposite(*outcome.winner)].name;
        remark.title = tr("%1 wins!").arg(sides[*outcome.winner].name);
        remark.text = why(game, outcome, loser);
        remark.picture = sides[*outcome.winner].picture;
    }
    remark.topic = topicOfEnding(outcome.ending);
    if (outcome.ending == Ending::Checkmate || outcome.ending == Ending::Stalemate) {
        remark.marks = cage(game.position());
    } else if (outcome.ending == Ending::KingCaptured && game.plyCount() > 0) {
        remark.marks.threats = {arrowFor(game.moves().back())};
        remark.marks.prizes = game.moves().back().to();
    }
    return remark;
}

Remark EndingRemarks::toPlayers(const GameRecord& record, const ByColor<Persona>& sides)
{
    Remark remark = ending(record.game, sides);
    const std::optional<Color> winner = record.game.outcome()->winner;
    if (!winner) {
        return remark;
    }
    const Color loser = opposite(*winner);
    const QString kindWords = comfort(record.game, loser, sides[loser].name);
    if (!record.seats[*winner].isHere()) {
        remark.title = tr("Good try, %1!").arg(sides[loser].name);
        remark.text = kindWords + u'\n' + tr("%1 wins this time.").arg(sides[*winner].name) + u' ' + remark.text;
        remark.picture.clear();
        remark.mood = Mood::Calm;
    } else if (record.seats[loser].isHere()) {
        remark.text += u'\n' + kindWords;
    } else {
        remark.text = tr("You did it!") + u' ' + remark.text;
    }
    return remark;
}

QString EndingRemarks::comfort(const Game& game, Color loser, const QString& name)
{
    constexpr int longGamePlies = 60;
    int captures = 0;
    bool tookQueen = false;
    bool promoted = false;
    for (int ply = 0; ply < game.plyCount(); ++ply) {
        if (game.positionAt(ply).sideToMove() == loser) {
            const std::optional<Piece> victim = game.positionAt(ply).capturedBy(game.moveAt(ply));
            captures += victim ? 1 : 0;
            tookQueen = tookQueen || (victim && victim->type == PieceType::Queen);
            promoted = promoted || game.moveAt(ply).promotion();
        }
    }
    if (tookQueen) {
        return tr("You captured a queen, %1!").arg(name);
    }
    if (promoted) {
        return tr("You got a pawn all the way across, %1!").arg(name);
    }
    if (captures >= 3) {
        return tr("You captured quite a few pieces, %1!").arg(name);
    }
    return (game.plyCount() >= longGamePlies ? tr("You kept going for a long time, %1!")
                                             : tr("Even champions lose games, %1. That is how they learn."))
        .arg(name);
}

QString EndingRemarks::introduction(int level)
{
    const Friend& next = friendOfLevel(level);
    return tr("Meet %1!").arg(translated(next.name)) + u' ' + translated(next.about);
}

BoardMarks EndingRemarks::cage(const Position& position)
{
    BoardMarks marks{.threats = attacksOnKing(position, position.sideToMove())};
    for (const Attack& guard : cageAroundKing(position).guards) {
        if (std::ranges::find(marks.threats, guard.from, &Attack::from) == marks.threats.end()) {
            marks.threats.push_back(guard);
        }
        marks.crossed |= guard.to;
    }
    return marks;
}

QString EndingRemarks::why(const Game& game, const Outcome& outcome, const QString& loser)
{
    using enum Ending;
    switch (outcome.ending) {
    case Checkmate: return tr("Checkmate! The king is attacked and has no way out.");
    case Stalemate:
        return tr(
            "Stalemate! The king is not attacked, but his team has no move. For checkmate, he must be attacked too.");
    case InsufficientMaterial: return tr("There are too few pieces left for anyone to give checkmate.");
    case SeventyFiveMoves: return tr("Nothing was captured and no pawn moved for 75 turns each.");
    case FivefoldRepetition: return tr("The very same position came up five times.");
    case KingCaptured: return tr("The king has been captured!");
    case PawnArrived: return tr("A pawn reached the far side!");
    case AllCaptured: return tr("Every piece of the other team has been captured!");
    case NoMoves:
        return outcome.winner ? tr("%1 has no move left.").arg(loser)
                              : tr("One team has no move left, so nobody wins.");
    case FiveCrowns: return tr("Five quests done, and five crowns won!");
    case MoreCrowns:
        return outcome.winner ? tr("One team has no move left, so the most crowns win.")
                              : tr("One team has no move left, and you both have just as many crowns.");
    case ThreefoldRepetition: return tr("The very same position came up three times.");
    case FiftyMoves: return tr("Nothing was captured and no pawn moved for 50 turns each.");
    case Resignation:
        return outcome.winner ? tr("%1 gave up this game.").arg(loser)
                              : tr("One team gave up, but the other has too few pieces ever to give checkmate.");
    case Agreement: return tr("You both agreed to share this game.");
    case Time: return whyOnTime(game, outcome, loser);
    case Recorded: break;
    }
    return tr("That is the result that was written down for this game.");
}

QString EndingRemarks::whyOnTime(const Game& game, const Outcome& outcome, const QString& loser)
{
    if (!outcome.winner) {
        return tr("One clock ran out, but the other team has too few pieces ever to give checkmate.");
    }
    const Position& position = game.position();
    const SquareSet army = position.pieces(*outcome.winner) - position.pieces(PieceType::King);
    const SquareSet minors = position.pieces(PieceType::Knight) | position.pieces(PieceType::Bishop);
    if (game.rules().hasCheck() && !army.hasSeveral() && (army & minors).any()) {
        return tr("%1 ran out of time. Even one small piece wins then, if it could ever give checkmate.").arg(loser);
    }
    return tr("%1 ran out of time.").arg(loser);
}

Remark EndingRemarks::claim(Ending ending)
{
    return {tr("You may call it a draw."),
            ending == Ending::ThreefoldRepetition
                ? tr("The very same position has come up three times. You can also play on.")
                : tr("Nothing has been captured and no pawn has moved for 50 turns each. You can also play on."),
            Mood::Thinking};
}

} // namespace rookling
