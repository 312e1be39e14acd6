#include "book/diagram.h"

#include "board/piece_names.h"
#include "content/text.h"
#include "help/exchange.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "rules/legal_moves.h"
#include "tasks/pawn_endings.h"

#include <QStringList>

namespace rookling::diagram {
namespace {

MoveRequest requestOf(const QString& uci)
{
    return parseUci(uci.toStdString()).value();
}

BoardScene withCheck(std::string_view fen)
{
    BoardScene scene = plain(fen);
    scene.marks.threats = attacksOnKing(scene.position, scene.position.sideToMove());
    scene.marks.startled = targetsOf(scene.marks.threats);
    return scene;
}

} // namespace

BoardScene plain(std::string_view fen)
{
    // The book never names a square, so the room for coordinates goes to the pieces.
    return {.position = *parseFen(fen), .coordinates = false};
}

BoardScene starring(std::string_view fen, SquareSet squares)
{
    BoardScene scene = plain(fen);
    scene.marks.stars = squares - scene.position.occupied();
    scene.marks.prizes = squares & scene.position.occupied();
    return scene;
}

BoardScene movesFrom(std::string_view fen, Square from, const RuleSet& rules)
{
    BoardScene scene = plain(fen);
    scene.selected = from;
    for (const Move move : legalMoves(scene.position, rules)) {
        if (move.from() == from) {
            (scene.position.capturedBy(move) ? scene.captureTargets : scene.quietTargets) |= move.to();
        }
    }
    if (rules.hasCheck() && scene.position.typeAt(from) == PieceType::King) {
        scene.marks.crossed = targetsOf(cageAroundKing(scene.position).guards);
    }
    return scene;
}

BoardScene trying(std::string_view fen, const QString& moves, const RuleSet& rules)
{
    BoardScene scene = plain(fen);
    Game game(scene.position, rules);
    for (const QString& uci : moves.split(u' ')) {
        const std::optional<Move> move = game.findMove(requestOf(uci));
        if (!move) {
            const Refusal refusal = explainRefusal(game, requestOf(uci));
            scene.selected = refusal.from;
            scene.marks.threats = refusal.attacks;
            scene.marks.crossed = targetsOf(refusal.attacks);
            break;
        }
        scene.marks.arrows.push_back(arrowFor(*move));
        if (game.position().capturedBy(*move)) {
            scene.captureTargets |= move->captureSquare();
        }
        game.play(*move);
    }
    return scene;
}

BoardScene after(std::string_view fen, const QString& move, const RuleSet& rules)
{
    BoardScene scene = plain(fen);
    const Move played = findLegalMove(scene.position, rules, requestOf(move)).value();
    scene.lastMove = played;
    scene.position = scene.position.after(played);
    scene.marks.threats = attacksOn(played.to(), scene.position.attackers(played.to(), scene.position.sideToMove()));
    return scene;
}

BoardScene cage(std::string_view fen)
{
    BoardScene scene = withCheck(fen);
    scene.marks.field = scene.position.pieces(scene.position.sideToMove(), PieceType::King);
    scene.marks.fence = targetsOf(cageAroundKing(scene.position).guards) - scene.position.occupied();
    return scene;
}

BoardScene wayOut(std::string_view fen, std::vector<Move> WaysOut::*way)
{
    BoardScene scene = withCheck(fen);
    const WaysOut ways = waysOutOfCheck(scene.position, {});
    std::ranges::transform(ways.*way, std::back_inserter(scene.marks.arrows), arrowFor);
    return scene;
}

BoardScene tactic(std::string_view fen, const QString& move, Tactic::Kind kind)
{
    const Position before = *parseFen(fen);
    BoardScene scene = after(fen, move);
    const Tactic found = findTactic(before, {}, scene.lastMove.value(), kind).value();
    scene.marks.threats = {{found.attacker, found.target}};
    if (kind == Tactic::Kind::Fork) {
        scene.marks.threats.push_back({found.attacker, found.second});
    } else if (kind == Tactic::Kind::Pin || kind == Tactic::Kind::Skewer) {
        scene.marks.framed = found.second;
    } else {
        scene.marks += {.threats = attacksOnKing(scene.position, scene.position.sideToMove())};
    }
    return scene;
}

BoardScene contest(std::string_view fen, Square square)
{
    BoardScene scene = plain(fen);
    scene.marks.framed = square;
    scene.marks.threats = attacksOn(square, scene.position.attackers(square, Color::White));
    scene.marks.arrows = attacksOn(square, scene.position.attackers(square, Color::Black));
    return scene;
}

BoardScene pawnSquare(std::string_view fen)
{
    BoardScene scene = plain(fen);
    scene.marks.shape = pawn_endings::squareOfPawn(scene.position, Color::Black) - scene.position.occupied();
    return scene;
}

QString piecesInWords(const Position& position)
{
    QStringList pieces;
    for (const Color color : allColors) {
        for (const Square square : position.pieces(color)) {
            pieces << PieceNames::withColor({color, position.typeAt(square)}) + u' ' + toQString(squareName(square));
        }
    }
    return pieces.join(", ");
}

} // namespace rookling::diagram
