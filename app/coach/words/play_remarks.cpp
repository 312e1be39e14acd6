#include "coach/words/play_remarks.h"

#include "board/piece_names.h"
#include "content/text.h"
#include "help/king_safety.h"
#include "notation/coordinates.h"
#include "rules/game.h"

namespace rookling {

QString PlayRemarks::goal(const Game& game, Color side)
{
    const RuleSet& rules = game.rules();
    if (rules.questSeed) {
        return tr("Do what your card shows to win a crown. Five crowns win the game.");
    }
    if (rules.farRank == FarRankRule::Wins) {
        if (!game.start().pieces(side, PieceType::Pawn).any()) {
            return tr("Catch all the pawns. Do not let one get to your side!");
        }
        return tr("Get a pawn to the far side, or capture the whole other team.");
    }
    const Errands& errands = rules.errands;
    if (errands.finish[side].any()) {
        return tr("Get to the chequered flag!");
    }
    if (errands.movesToSurvive > 0 && side == Color::White) {
        return tr("Do not get caught! Stay safe for %n more move(s).", nullptr,
                  errands.movesToSurvive + 1 - game.position().moveNumber());
    }
    if (errands.blackOnlyRuns && side == Color::Black) {
        return tr("Run away!");
    }
    if (const int spared = errands.spared[opposite(side)]; spared > 0) {
        return tr("Capture %n more piece(s) to win!", nullptr, game.position().pieces(opposite(side)).size() - spared);
    }
    if (rules.capturingAllWins) {
        return tr("Capture the whole other team to win.");
    }
    return rules.hasCheck() ? tr("Trap the other king to win.")
                            : tr("Catch the other king to win, and keep yours safe.");
}

art::Picture PlayRemarks::stepsToGoal(const Game& game, Color side)
{
    const Errands& errands = game.rules().errands;
    const auto toCapture = [&](const Position& position) {
        return position.pieces(opposite(side)).size() - errands.spared[opposite(side)];
    };
    const bool survives = errands.movesToSurvive > 0;
    if (!survives && errands.spared[opposite(side)] == 0) {
        return {};
    }
    const int steps = survives ? errands.movesToSurvive : toCapture(game.start());
    const int done = survives ? game.position().moveNumber() - 1 : steps - toCapture(game.position());
    const Color other = opposite(side);
    const QString step =
        survives ? "art/footprints" : art::pieceName({other, game.start().typeAt(game.start().pieces(other).first())});
    QList<art::Figure> figures;
    for (int index = 0; index < steps; ++index) {
        figures << art::Figure{index < done ? "art/tick" : step, {index - (steps - 1) / 2.0, 0}};
    }
    return art::scene(steps, figures);
}

Remark PlayRemarks::check(const Position& position)
{
    const std::vector<Attack> attacks = attacksOnKing(position, position.sideToMove());
    QString text = tr("Your king is attacked. Capture the attacker, block it or move away.");
    if (attacks.size() > 1) {
        text = tr("Two pieces attack your king at once, so he has to move.");
    } else if (position.typeAt(attacks.front().from) == PieceType::Knight) {
        text = tr("A knight attacks your king. Knights jump, so this check cannot be blocked.");
    }
    return {tr("Check!"), text, Mood::Worried, {.threats = attacks}, Topic::Check};
}

QList<Choice> PlayRemarks::waysOut(const Position& position, const RuleSet& rules,
                                   const std::function<void(const QString&, const BoardMarks&)>& show)
{
    const auto way = [&show](const QString& picture, const QString& word, const QString& sentence,
                             const std::vector<Move>& moves) {
        BoardMarks marks;
        std::transform(moves.begin(), moves.end(), std::back_inserter(marks.arrows), arrowFor);
        return moves.empty() ? Choice{picture, word} : Choice{picture, word, [=] { show(sentence, marks); }, true};
    };
    const WaysOut ways = waysOutOfCheck(position, rules);
    return {way("icons/way-capture", tr("Capture"), tr("You can capture the attacker."), ways.captures),
            way("icons/way-block", tr("Block"), tr("You can put a piece in the attacker's way."), ways.blocks),
            way("icons/way-move-away", tr("Move away"), tr("Your king can step to a safe square."), ways.kingMoves)};
}

Remark PlayRemarks::kingInDanger(const Position& position)
{
    const Color color = position.sideToMove();
    return {tr("Look out!"),
            tr("Your king could be taken. Can you keep him safe?"),
            Mood::Worried,
            {.threats = attacksOnKing(position, color), .startled = position.pieces(color, PieceType::King)}};
}

Remark PlayRemarks::specialMove(SpecialMove special, Move move)
{
    const CastlingPath path = CastlingPath::towards(move.to());
    switch (special) {
    case SpecialMove::CastlingChance:
        return {tr("You can castle!"),
                tr("Move your king two squares towards the rook, and the rook hops over him."),
                Mood::Calm,
                {.arrows = {arrowFor(move)}, .framed = path.rookFrom},
                Topic::Castling};
    case SpecialMove::Castling:
        return {tr("That was castling!"),
                tr("The king took two steps and the rook hopped over him, all in one move."),
                Mood::Cheering,
                {.framed = {path.kingTo, path.rookTo}},
                Topic::Castling};
    case SpecialMove::EnPassantChance:
        return {tr("You can capture en passant!"),
                tr("That pawn rushed past yours. Right now, you may capture it on the square that it skipped."),
                Mood::Calm,
                {.arrows = {arrowFor(move)}, .framed = move.captureSquare()},
                Topic::EnPassant};
    case SpecialMove::EnPassant:
        return {tr("That was en passant!"),
                tr("A pawn that rushes past another with a double step can be captured on the square that it skipped."),
                Mood::Cheering,
                {.threats = {arrowFor(move)}, .framed = move.captureSquare()},
                Topic::EnPassant};
    case SpecialMove::Promotion: break;
    }
    return {tr("That was a promotion!"),
            tr("A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight."),
            Mood::Cheering,
            {.framed = move.to()},
            Topic::Promotion};
}

QString PlayRemarks::describeMove(const Position& before, Move move)
{
    const Piece piece = *before.pieceAt(move.from());
    if (move.kind() == Move::Kind::Castling) {
        return (piece.color == Color::White ? tr("White castles, with the king on %1.")
                                            : tr("Black castles, with the king on %1."))
            .arg(toQString(squareName(move.to())));
    }
    //: %1 is a piece, such as "white pawn"; %2 and %3 are squares.
    QStringList sentences{
        tr("Moved: %1, from %2 to %3.")
            .arg(PieceNames::withColor(piece), toQString(squareName(move.from())), toQString(squareName(move.to())))};
    if (const std::optional<Piece> victim = before.capturedBy(move)) {
        sentences << tr("Captured: %1.").arg(PieceNames::withColor(*victim));
    }
    if (const std::optional<PieceType> type = move.promotion()) {
        sentences << tr("New piece: %1.").arg(PieceNames::withColor({piece.color, *type}));
    }
    return sentences.join(u' ');
}

QString PlayRemarks::takenBack()
{
    return tr("The move is taken back.");
}

} // namespace rookling
