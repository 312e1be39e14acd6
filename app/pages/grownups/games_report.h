#pragma once

#include "family/player.h"

#include <QCoreApplication>
#include <QLocale>

namespace rookling {

/// What a player's games say about her, in sentences for a grown-up.
class GamesReport {
    Q_DECLARE_TR_FUNCTIONS(GamesReport)

public:
    struct Line {
        QString picture;
        QString words;
        /// For a first: what it shows that she can do.
        QString skill = {};
    };

    GamesReport(const Player& player, const QLocale& locale) : m_player(player), m_locale(locale) {}

    /// Her results, and the time that she has played.
    QList<Line> results() const;
    /// A sentence for each kind of result that she had in the seven days that end with `today`.
    QStringList weekUpTo(QDate today) const;
    QList<Line> firsts() const;
    /// Empty if she has made none.
    QString commonestMistake() const;
    /// The commonest first, and then how far she has got with them as puzzles.
    QList<Line> mistakes() const;
    /// One thing to try together, which answers her commonest mistake.
    QString woodenBoard() const;

private:
    struct Fault {
        QString name;
        QString remedy;
    };

    /// Nothing for a kind that this version does not know.
    static std::optional<Fault> faultNamed(const QString& kind);
    std::optional<Fault> commonestFault() const;
    QString dated(const QString& what, const GameResult& game) const;

    const Player& m_player;
    QLocale m_locale;
};

} // namespace rookling
