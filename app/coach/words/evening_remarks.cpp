#include "coach/words/evening_remarks.h"

#include "board/piece_names.h"
#include "games/pairs.h"

#include <algorithm>

namespace rookling {

QString EveningRemarks::nameOf(Evening::Way way)
{
    return EnumArray<Evening::Way, QString, allWays.size()>{
        {tr("As it is"), tr("Turn the board"), tr("Piece cards"), tr("Fewer pieces")}}[way];
}

QString EveningRemarks::nameOfStep(Evening::Way way, int step)
{
    if (way == Evening::Way::FewerPieces) {
        return QStringList{tr("Without a rook"), tr("Without the queen"), tr("Without the queen and a rook"),
                           tr("Without the queen and both rooks"), tr("Without the queen, rooks and knights")}
            .at(step - 1);
    }
    if (way == Evening::Way::TurnTheBoard) {
        return tr("%n token(s)", nullptr, step);
    }
    return step == 0 ? tr("Cards for both") : tr("%n card(s)", nullptr, evened({}, {way, step}).cards[Color::White]);
}

QString EveningRemarks::nameOf(TimeControl clock)
{
    const QString minutes = tr("%n minute(s)", nullptr, static_cast<int>(clock.time / std::chrono::minutes(1)));
    const auto seconds = static_cast<int>(clock.increment / std::chrono::seconds(1));
    if (!clock.isTimed()) {
        return tr("No clock");
    }
    //: %1 is a time such as "10 minutes".
    return seconds == 0 ? minutes : tr("%1, and %n second(s) a move", nullptr, seconds).arg(minutes);
}

QString EveningRemarks::explain(const Terms& terms, const ByColor<Persona>& players)
{
    if (terms.cards[Color::White] > 0 && terms.cards[Color::Black] > 0) {
        return tr("You both move only a piece that one of your cards shows.");
    }
    QStringList sentences;
    for (const Color color : allColors) {
        if (terms.tokens[color] > 0) {
            sentences << tr("%1 may turn the board %n time(s), and take the other team.", nullptr, terms.tokens[color])
                             .arg(players[color].name);
        }
        if (terms.cards[color] > 0) {
            sentences << tr("%1 holds %n card(s), and moves only a piece that a card shows.", nullptr,
                            terms.cards[color])
                             .arg(players[color].name);
        }
        if (terms.headStarts[color].any()) {
            sentences << tr("%1 starts with fewer pieces, to make it fair.").arg(players[color].name);
        }
    }
    return sentences.join(u' ');
}

QString EveningRemarks::propose(const Proposal& proposal, const ByColor<Persona>& players)
{
    const QString winner = players[proposal.winner].name;
    if (proposal.last.step == 0) {
        return tr("%1 has been winning. Shall we make it even?").arg(winner);
    }
    if (proposal.last.helped() != proposal.winner) {
        return tr("%1 still won. Shall we make it a little more even?").arg(winner);
    }
    return (proposal.next.step == 0 ? tr("%1 won! Shall we try it as it is?")
                                    : tr("%1 won! Shall we try a little less help?"))
        .arg(winner);
}

QString EveningRemarks::holding(const GameRecord& record, Color color, int ply)
{
    if (const Color now = record.armyNow(color, ply); record.terms.tokens[now] > 0) {
        const int left = record.tokensLeftAt(color, ply);
        return left > 0 ? tr("%n token(s) to turn the board", nullptr, left) : tr("No tokens left");
    }
    const Position& position = record.game.positionAt(ply);
    if (position.sideToMove() == color && position.kingAttackers(color).any()) {
        return tr("In danger, any move is allowed!");
    }
    QStringList pieces;
    for (const PieceType card : record.game.handsAt(ply)->of(color)) {
        pieces << PieceNames::title(card);
    }
    pieces.removeDuplicates();
    //: %1 is a list of pieces.
    return position.sideToMove() == color ? tr("Move one of these: %1").arg(pieces.join(", "))
                                          : tr("A new card comes next turn.");
}

Remark EveningRemarks::turned(const GameRecord& record, int ply, const ByColor<Persona>& players)
{
    const Color surprised = record.game.positionAt(ply).sideToMove();
    const QStringList titles{tr("Wheee! Round it goes!"), tr("Hold on to your crowns!"), tr("Topsy-turvy!"),
                             tr("Now the pawns are dizzy!")};
    const auto earlier = std::ranges::lower_bound(record.boardTurns, ply) - record.boardTurns.begin();
    return {titles.at((earlier + record.seed % titles.size()) % titles.size()),
            tr("%1 has turned the board, and you have swapped teams. Now %2 moves.")
                .arg(players[opposite(surprised)].name, players[surprised].name),
            Mood::Cheering,
            {},
            Topic::TurnTheBoard};
}

Remark EveningRemarks::couldTurn()
{
    return {tr("Psst! You have a token."),
            tr("The other team is much bigger now. You could turn the board and take it."),
            Mood::Thinking,
            {},
            Topic::TurnTheBoard};
}

} // namespace rookling
