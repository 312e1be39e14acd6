#pragma once

#include "board/board_painter.h"
#include "coach/names.h"
#include "session/game_record.h"
#include "widgets/theme.h"

#include <QAbstractListModel>

namespace rookling {

class Family;

/// One game in a list, in words and pictures.
struct GameCard {
    Q_DECLARE_TR_FUNCTIONS(GameCard)

public:
    static GameCard of(const GameRecord& record, const Family& family);
    /// Gives nothing away: the start, seen by the side to move, and the title in place of the result.
    void showPuzzle(const Position& start, const QString& title);
    /// "Fox and Owl"
    QString players() const;
    /// All of it, for a screen reader.
    QString spoken() const;
    void paint(QPainter& painter, const QRect& bounds, const QFont& font, bool lit) const;

    BoardScene board;
    ByColor<Persona> sides;
    std::optional<Color> winner;
    QString result;
    QString rules;
    QString day;
    bool unfinished = false;
    bool favourite = false;
    /// Why the game cannot be read. It stands in place of all the rest.
    QString fault;
};

/// A list of games whose cards are made only when they are looked at.
class GameCardModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Nothing while it is not yet known.
    virtual std::optional<GameCard> cardAt(int row) const = 0;
    QVariant data(const QModelIndex& index, int role) const override;
};

} // namespace rookling
