#include "book/rule_book.h"

#include "book/diagram.h"
#include "coach/names.h"
#include "content/variants.h"

namespace rookling {

QString RuleBook::title()
{
    return tr("Rule book");
}

QList<Topic> RuleBook::topics()
{
    QList<Topic> all;
    for (int index = 0; index <= static_cast<int>(Topic::Questions); ++index) {
        all << static_cast<Topic>(index);
    }
    return all;
}

Article RuleBook::article(Topic topic) const
{
    switch (topic) {
    case Topic::WhatYouNeed: return whatYouNeed();
    case Topic::SetUp: return setUp();
    case Topic::Pawn: return pawn();
    case Topic::Knight: return knight();
    case Topic::Bishop: return bishop();
    case Topic::Rook: return rook();
    case Topic::Queen: return queen();
    case Topic::King: return king();
    case Topic::Capturing: return capturing();
    case Topic::Check: return check();
    case Topic::Checkmate: return checkmate();
    case Topic::Stalemate: return stalemate();
    case Topic::Draws: return draws();
    case Topic::Castling: return castling();
    case Topic::Promotion: return promotion();
    case Topic::EnPassant: return enPassant();
    case Topic::StandardChess: return standardChess();
    case Topic::CaptureTheKing: return captureTheKing();
    case Topic::TurnTheBoard: return turnTheBoard();
    case Topic::PieceCards: return pieceCards();
    case Topic::StopMate: return stopMate();
    case Topic::LadderMate: return ladderMate();
    case Topic::QueenMate: return queenMate();
    case Topic::RookMate: return rookMate();
    case Topic::MatingPatterns: return matingPatterns();
    case Topic::Opening: return opening();
    case Topic::Counting: return counting();
    case Topic::Fork: return fork();
    case Topic::Pin: return pin();
    case Topic::Skewer: return skewer();
    case Topic::DiscoveredAttack: return discoveredAttack();
    case Topic::RemoveDefender: return removeDefender();
    case Topic::PawnSquare: return pawnSquare();
    case Topic::Opposition: return opposition();
    case Topic::Threats: return threats();
    case Topic::Defence: return defence();
    case Topic::Trapping: return trapping();
    case Topic::Luring: return luring();
    case Topic::DoubleCheck: return doubleCheck();
    case Topic::InBetween: return inBetween();
    case Topic::Sacrifice: return sacrifice();
    case Topic::Writing: return writing();
    case Topic::FinishOpening: return finishOpening();
    case Topic::Plan: return plan();
    case Topic::PassedPawn: return passedPawn();
    case Topic::KeySquares: return keySquares();
    case Topic::Perpetual: return perpetual();
    case Topic::Questions: break;
    }
    return questions();
}

QString RuleBook::withFamilyRules(const QString& summary) const
{
    QStringList sentences{summary};
    if (!m_switches.castling) {
        sentences << tr("Your family plays without castling.");
    } else if (m_switches.storybookCastling) {
        sentences << tr("Your family plays with storybook castling.");
    }
    if (!m_switches.enPassant) {
        sentences << tr("Your family plays without en passant.");
    }
    return sentences.join(u' ');
}

Article RuleBook::standardChess() const
{
    return {Names::ofGame(standardChessId),
            "pieces/characters/black-queen",
            withFamilyRules(tr("The whole game. Take turns, keep your own king safe, and checkmate the other one.")),
            {{tr("A good start"), tr("Move a middle pawn, then bring out your knights and bishops."),
              diagram::trying(startingFen, "e2e4 e7e5 g1f3 b8c6")},
             {tr("Look after your king"), tr("You may never make a move that leaves your own king attacked."),
              diagram::trying("4r1k1/8/8/8/8/4N3/8/4K3 w - -", "e3c4")},
             {tr("Checkmate wins"), tr("The king is never captured. The game ends when he cannot escape."),
              diagram::cage(backRowMateFen)}}};
}

Article RuleBook::captureTheKing() const
{
    const RuleSet rules = findVariant(captureTheKingId)->rules;
    return {Names::ofGame(captureTheKingId),
            "pieces/characters/white-king-startled",
            withFamilyRules(
                tr("A first game with all the pieces. They move as usual, and whoever captures the other king wins.")),
            {{tr("Kings may take risks"), tr("A king may step into danger, or stay there. So look before you move!"),
              diagram::after("3r2k1/8/8/8/8/8/4K3/8 w - -", "e2d3", rules)},
             {tr("Catch him to win"), tr("Nothing happens by itself. You have to spot the capture and play it."),
              diagram::trying("3r2k1/8/8/8/8/3K4/8/8 b - -", "d8d3", rules)}}};
}

Article RuleBook::turnTheBoard()
{
    constexpr std::string_view farBehind = "r2qk2r/ppp2ppp/8/8/8/8/5PPP/6K1 w kq -";
    BoardScene turned = diagram::plain(farBehind);
    turned.bottom = Color::Black;
    return {
        tr("Turn the board"),
        "art/token",
        tr("A fair game for a stronger and a weaker player. The weaker one has up to four tokens, and each swaps the teams."),
        {{tr("Far behind?"), tr("On your turn, you may spend a token in place of a move."), diagram::plain(farBehind)},
         {tr("Round it goes!"),
          tr("Now you have the other team, and your friend moves next. Whoever holds the winning team at the end has won."),
          turned}}};
}

Article RuleBook::pieceCards()
{
    return {
        tr("Piece cards"),
        "art/piece-card-back",
        tr("The stronger player holds five cards, three or one, and moves a piece that a card shows. For a game of luck, both hold cards."),
        {{tr("Play a card"),
          tr("With a knight's card, move either knight, and then draw a new card. Castling takes a king's card."),
          diagram::trying(startingFen, "b1c3 g1f3")},
         {tr("Draw again"), tr("If a card's piece is gone or cannot move, you get another card for it."),
          diagram::starring(startingFen, Square::D1)},
         {tr("In danger"), tr("When your king is attacked, you need no card. Any piece may help him."),
          diagram::wayOut("4r1k1/8/8/8/8/2N5/8/3QK3 w - -", &WaysOut::blocks)}}};
}

Article RuleBook::questions() const
{
    Panel whenToCastle = castling().panels.constLast();
    whenToCastle.heading = tr("When may I castle?");
    if (m_switches.castling) {
        whenToCastle.text =
            m_switches.storybookCastling
                ? tr("When king and rook have never moved, the king is not attacked, and every square between them is empty and safe.")
                : tr("When king and rook have never moved, nothing is between them, and the king starts, passes and lands on safe squares.");
    } else {
        whenToCastle.text = tr("Not yet: your family plays without castling. A grown-up can switch it on.");
    }
    return {
        tr("Questions"),
        "art/question",
        tr("What children and grown-ups often ask."),
        {{tr("What age to start?"),
          tr("Many children enjoy one piece at a time from about four, and whole games from six or seven. Stop while it is still fun."),
          diagram::plain("8/pppppppp/8/8/8/8/PPPPPPPP/8 w - -")},
         {tr("Checkmate or stalemate?"),
          tr("With no move left, look at the king. If he is attacked, it is checkmate. If not, as here, it is stalemate: a draw."),
          diagram::cage(stalemateFen)},
         whenToCastle}};
}

} // namespace rookling
