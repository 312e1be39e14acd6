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
        remark.title = tr("%1 wins!").arg(sides[*outcome.winner].name);
        remark.text = why(game, outcome, sides[opposite(*outcome.winner)].name);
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

Remark EndingRemarks::toPlayers(const GameRecord& record, const ByColor<Persona>& sides, int turn)
{
    Remark remark = ending(record.game, sides);
    const std::optional<Color> winner = record.game.outcome()->winner;
    if (!winner) {
        return remark;
    }
    const Color loser = opposite(*winner);
    const QStringList titles{tr("Good try, %1!"), tr("Good game, %1!"), tr("Thanks for playing, %1!")};
    const QString kindTitle = titles[turn % titles.size()].arg(sides[loser].name);
    const QStringList comforts{tr("Even champions lose games."), tr("Every game teaches you something."),
                               tr("The pieces are ready for another go."), tr("The next game is a fresh start."),
                               tr("I lose games too, and I live on the board!")};
    // Only every other time, since she may do the same thing well in each game.
    const QString kindWords =
        (turn % 2 == 0 ? feat(record, loser) : std::nullopt).value_or(comforts[turn % comforts.size()]);
    if (!record.seats[*winner].isHere()) {
        remark.title = kindTitle;
        remark.text = tr("%1 wins this time.").arg(sides[*winner].name) + u' ' + remark.text + u'\n' + kindWords;
        remark.picture.clear();
        remark.mood = Mood::Calm;
    } else if (record.seats[loser].isHere()) {
        remark.text += u'\n' + kindTitle + u' ' + kindWords;
    } else {
        const QStringList cheers{tr("You did it!"), tr("Hooray!"), tr("Well played!"), tr("Three cheers!")};
        remark.text = cheers[turn % cheers.size()] + u' ' + remark.text;
    }
    return remark;
}

std::optional<QString> EndingRemarks::feat(const GameRecord& record, Color loser)
{
    const Game& game = record.game;
    constexpr int longGamePlies = 60;
    int captures = 0;
    bool tookQueen = false;
    bool promoted = false;
    for (int ply = 0; ply < game.plyCount(); ++ply) {
        if (record.armyNow(game.positionAt(ply).sideToMove(), ply) == loser) {
            const std::optional<Piece> victim = game.positionAt(ply).capturedBy(game.moveAt(ply));
            captures += victim ? 1 : 0;
            tookQueen = tookQueen || (victim && victim->type == PieceType::Queen);
            promoted = promoted || game.moveAt(ply).promotion();
        }
    }
    if (tookQueen) {
        return tr("You captured a queen!");
    }
    if (promoted) {
        return tr("You got a pawn all the way across!");
    }
    if (captures >= 3) {
        return tr("You captured quite a few pieces!");
    }
    return game.plyCount() >= longGamePlies ? std::optional(tr("You kept going for a long time!")) : std::nullopt;
}

QString EndingRemarks::introduction(int level)
{
    const Friend& next = friendOfLevel(level);
    return tr("Meet %1!").arg(translated(next.name)) + u' ' + translated(next.about);
}

BoardMarks EndingRemarks::cage(const Position& position)
{
    BoardMarks marks{.threats = attacksOnKing(position, position.sideToMove()),
                     .field = position.pieces(position.sideToMove(), PieceType::King)};
    for (const Attack& guard : cageAroundKing(position).guards) {
        if (std::ranges::find(marks.threats, guard.from, &Attack::from) == marks.threats.end()) {
            marks.threats.push_back(guard);
        }
        marks.fence |= SquareSet(guard.to) - position.occupied();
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
    case EnoughCaptured: return tr("Enough pieces have been captured!");
    case FinishReached: return tr("A piece reached the chequered flag!");
    case Survived: return tr("Nobody could catch the queen!");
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
