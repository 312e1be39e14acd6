#pragma once

#include "coach/names.h"
#include "session/game_record.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;

namespace rookling {

class Button;
class Label;
class PictureView;
struct Services;

/// The two players of a game that has not begun, with their colours, their clocks and the way that evens it out.
class TermsPanel : public QWidget {
    Q_OBJECT

public:
    /// One that settles begins from the coach's proposal. One that watches shows what another computer settles.
    enum class Role : std::uint8_t { Settles, Watches };

    TermsPanel(Services& services, const GameRecord& record, Role role);

    const GameRecord& record() const { return m_record; }
    /// For the coach's bubble.
    const QString& words() const { return m_words; }
    /// With all else that a child who cannot read needs to know.
    QString spoken() const;
    Button* tileOf(Color color) const { return m_sides[color == m_left ? 0 : 1].tile; }

signals:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Side {
        QWidget* column = nullptr;
        Button* tile = nullptr;
        Button* preset = nullptr;
    };

    Side makeSide(bool isLeft);
    void addChoices(QBoxLayout* column);
    void arrange();
    Color colorOn(bool left) const { return left ? m_left : opposite(m_left); }
    ByColor<Persona> personas() const;
    QString rulesOff() const;
    /// `size` is the step without its sign.
    void even(Evening::Way way, int size);
    void help(Color color);
    void swapColours();
    void drawColours();
    void settle(const Seats& seats, const Terms& terms, const QString& words);
    void refresh();
    void showSide(const Side& side, Color color);
    void showSteps();

    Services& m_services;
    GameRecord m_record;
    Role m_role;
    /// The players keep their places when the colours change.
    Color m_left;
    Color m_helped;
    QString m_words;
    QGridLayout* m_grid;
    std::array<Side, 2> m_sides;
    QWidget* m_middle;
    PictureView* m_tally;
    Label* m_rules;
    EnumArray<Evening::Way, Button*, allWays.size()> m_ways;
    QList<Button*> m_steps;
    Button* m_clock = nullptr;
};

} // namespace rookling
