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

    // Each chapter has the articles of some topics, and nothing for the others.
    std::optional<Article> basics(Topic topic) const;
    std::optional<Article> endings(Topic topic) const;
    std::optional<Article> specialMoves(Topic topic) const;
    std::optional<Article> games(Topic topic) const;
    std::optional<Article> finishing(Topic topic) const;
    std::optional<Article> tactics(Topic topic) const;
    std::optional<Article> tricks(Topic topic) const;
    std::optional<Article> clubPlay(Topic topic) const;

    static Article aboutPiece(PieceType type, const QString& summary, const QList<Panel>& panels);
    Article castling() const;
    Article enPassant() const;
    Article questions() const;
    /// `summary`, followed by a sentence for each switch that departs from the official rules.
    QString withFamilyRules(const QString& summary) const;

    Switches m_switches;
    PieceStyle m_pieces;
};

} // namespace rookling
