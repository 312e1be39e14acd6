#include "rules/quest_card.h"

#include "rules/random.h"

namespace rookling {
namespace {

constexpr QuestDeck unshuffledDeck = [] {
    using enum PieceType;
    using Task = QuestCard::Task;
    QuestDeck deck;
    std::size_t size = 0;
    const auto add = [&](Task task, std::initializer_list<PieceType> pieces, int count = 1) {
        for (const PieceType piece : pieces) {
            deck.at(size++) = {task, piece, count};
        }
    };
    add(Task::Move, {Pawn, Knight, Bishop, Rook, Queen, King}, 2);
    add(Task::Move, {Pawn, Knight, Bishop, Rook, Queen, King}, 3);
    add(Task::CaptureWith, {Pawn, Knight, Bishop, Rook, Queen});
    add(Task::Take, {Pawn, Knight, Bishop});
    add(Task::Take, {Pawn}, 2);
    add(Task::CrossOver, {Pawn, Knight, Bishop, Rook, Queen});
    add(Task::ReachCentre, {Knight, Bishop, Rook, Queen});
    return deck;
}();

/// Whether one of `hunters` could ever stand where one of `prey` can: bishops on different colours never meet.
bool couldMeet(const Position& position, SquareSet hunters, SquareSet prey)
{
    const auto meetOn = [&](SquareSet shade) {
        const SquareSet keptOff = position.pieces(PieceType::Bishop) - shade;
        return (hunters - keptOff).any() && (prey - keptOff).any();
    };
    return meetOn(SquareSet::lightSquares()) || meetOn(~SquareSet::lightSquares());
}

int pawnStepsLeft(const Position& position, Color color)
{
    int steps = 0;
    for (const Square pawn : position.pieces(color, PieceType::Pawn)) {
        steps += 7 - relativeRank(color, pawn);
    }
    return steps;
}

} // namespace

QuestDeck shuffledQuestDeck(std::uint32_t seed)
{
    QuestDeck deck = unshuffledDeck;
    Random(seed).shuffle(deck);
    return deck;
}

SquareSet questTargets(const QuestCard& card, Color color)
{
    constexpr SquareSet whiteHalf(0xffff'ffffULL);
    switch (card.task) {
    case QuestCard::Task::CrossOver: return color == Color::White ? ~whiteHalf : whiteHalf;
    case QuestCard::Task::ReachCentre: return {Square::D4, Square::E4, Square::D5, Square::E5};
    default: return SquareSet::all();
    }
}

bool countsTowards(const QuestCard& card, const Position& position, Move move)
{
    const std::optional<Piece> victim = position.capturedBy(move);
    if (card.task == QuestCard::Task::Take) {
        return victim && victim->type == card.piece;
    }
    return position.typeAt(move.from()) == card.piece &&
           questTargets(card, position.sideToMove()).contains(move.to()) &&
           (victim || card.task != QuestCard::Task::CaptureWith);
}

bool canFinish(const QuestCard& card, int progress, const Position& position, Color color)
{
    const int lacking = card.count - progress;
    const SquareSet own = position.pieces(color, card.piece);
    const SquareSet prey = position.pieces(opposite(color), card.piece);
    switch (card.task) {
    case QuestCard::Task::CaptureWith: return couldMeet(position, own, position.pieces(opposite(color)));
    case QuestCard::Task::Take: return prey.size() >= lacking && couldMeet(position, position.pieces(color), prey);
    default: return card.piece == PieceType::Pawn ? pawnStepsLeft(position, color) >= lacking : own.any();
    }
}

} // namespace rookling
