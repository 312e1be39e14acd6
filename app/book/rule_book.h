#pragma once

#include "book/article.h"

#include <QCoreApplication>

namespace rookling {

/// The rules in a child's words, as they hold for a family with these switches.
class RuleBook {
    Q_DECLARE_TR_FUNCTIONS(RuleBook)

public:
    /// The teams are called after `pieces`. On paper they are White and Black.
    explicit RuleBook(Switches switches, PieceStyle pieces = PieceStyle::Classic)
        : m_switches(switches), m_pieces(pieces)
    {
    }

    static QString title();
    /// In the order of the pages.
    static QList<Topic> topics();
    Article article(Topic topic) const;

private:
    /// For boards that show a few pieces and need no kings.
    static constexpr RuleSet freePlay{.kings = KingRule::Ordinary};
    static constexpr std::string_view startingFen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    static constexpr std::string_view backRowMateFen = "3R2k1/5ppp/8/8/8/8/8/6K1 b - -";
    static constexpr std::string_view stalemateFen = "7k/8/6Q1/8/8/8/8/4K3 b - -";
    static constexpr std::string_view castlingFen = "4k3/8/8/8/8/8/PPP2PPP/R3K2R w KQ -";

    // rule_book_pieces.cpp
    Article whatYouNeed() const;
    Article setUp() const;
    static Article aboutPiece(PieceType type, const QString& summary, const QList<Panel>& panels);
    static Article pawn();
    static Article knight();
    static Article bishop();
    static Article rook();
    static Article queen();
    static Article king();
    static Article capturing();

    // rule_book_endings.cpp
    static Article check();
    static Article checkmate();
    static Article stalemate();
    static Article draws();

    // rule_book_special_moves.cpp
    Article castling() const;
    Panel castlingThroughDanger() const;
    static Article promotion();
    Article enPassant() const;

    // rule_book_finishing.cpp
    static Article stopMate();
    static Article ladderMate();
    static Article queenMate();
    static Article rookMate();
    static Article matingPatterns();
    static Article pawnSquare();
    static Article opposition();

    // rule_book_tactics.cpp
    static Article opening();
    static Article counting();
    static Article fork();
    static Article pin();
    static Article skewer();
    static Article discoveredAttack();
    static Article removeDefender();

    // rule_book_tricks.cpp
    static Article threats();
    static Article defence();
    static Article trapping();
    static Article luring();
    static Article doubleCheck();
    static Article inBetween();
    static Article sacrifice();

    // rule_book_club.cpp
    static Article writing();
    static Article finishOpening();
    static Article plan();
    static Article passedPawn();
    static Article keySquares();
    static Article perpetual();

    Article standardChess() const;
    Article captureTheKing() const;
    static Article turnTheBoard();
    static Article pieceCards();
    Article questions() const;
    /// `summary`, followed by a sentence for each switch that departs from the official rules.
    QString withFamilyRules(const QString& summary) const;

    Switches m_switches;
    PieceStyle m_pieces;
};

} // namespace rookling
