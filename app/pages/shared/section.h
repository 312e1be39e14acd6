#pragma once

#include "family/family.h"
#include "widgets/button.h"

#include <QScrollArea>

class QBoxLayout;

namespace rookling {

class Label;
class SwitchRow;

/// One stored value that a control shows and changes.
template <typename Value> struct Binding {
    std::function<Value()> get;
    std::function<void(Value)> set;
};

/// Holds a Section, and scrolls by wheel or finger.
class SectionScroller : public QScrollArea {
public:
    SectionScroller();

    QSize sizeHint() const override;
};

/// Cards of settings for a grown-up, each with one plain sentence. Every control follows the stored value, so a preset
/// moves the switches under it.
class Section : public QWidget {
    Q_OBJECT

public:
    explicit Section(Family& family);

    Family& family() const { return m_family; }

    /// `field` takes the settings and returns a reference to one value in them.
    template <typename Field> auto setting(Field field)
    {
        using Value = std::remove_reference_t<std::invoke_result_t<Field, Settings&>>;
        const auto get = [this, field]() -> Value {
            Settings settings = m_family.settings();
            return std::invoke(field, settings);
        };
        const auto set = [this, field](Value value) {
            m_family.changeSettings([&](Settings& settings) { std::invoke(field, settings) = value; });
            emit edited();
        };
        return Binding<Value>{get, set};
    }

    /// The same for one value of a player.
    template <typename Field> auto playerSetting(const QString& id, Field field)
    {
        using Value = std::remove_reference_t<std::invoke_result_t<Field, Player&>>;
        const auto get = [this, id, field]() -> Value {
            Player player = m_family.findPlayer(id) ? *m_family.findPlayer(id) : Player();
            return std::invoke(field, player);
        };
        const auto set = [this, id, field](Value value) {
            m_family.changePlayer(id, [&](Player& player) { std::invoke(field, player) = value; });
            emit edited();
        };
        return Binding<Value>{get, set};
    }

    /// Begins a card, which takes all that is added after it. Returns the row of its title.
    QBoxLayout* addCard(const QString& title, const QString& sentence = {}, const QString& picture = {});
    /// The cards that `addCards` adds are hidden until a button called `title` is pressed.
    void addFold(const QString& title, const std::function<void()>& addCards);
    QBoxLayout* addRowBetweenCards();
    void addWidget(QWidget* widget);
    Label* addNote(const QString& sentence);
    /// A small picture, with words beside it. Returns their row.
    QBoxLayout* addLine(const QString& picture, const QString& words);
    /// A title with its sentence, and a row under it for the controls.
    QBoxLayout* addRow(const QString& title = {}, const QString& sentence = {});
    /// A button after those that `row` has, with the spare room behind them.
    Button* addAction(QBoxLayout* row, const QString& picture, const QString& word,
                      const std::function<void()>& action) const;
    SwitchRow* addSwitch(const QString& title, const QString& sentence, const Binding<bool>& value);
    void addNumber(QBoxLayout* row, const QString& label, const QString& accessibleName, int lowest, int highest,
                   const Binding<int>& value);

    /// A button that sets `value` to `option`, and is ticked while it has that value.
    template <typename Value>
    Button* addOption(QBoxLayout* row, Button* button, const Binding<Value>& value, Value option)
    {
        addToggle(row, button,
                  {[value, option] { return value.get() == option; }, [value, option](bool) { value.set(option); }});
        return button;
    }

    /// One button for each value of an enum, with `words` in the enum's order.
    template <typename Enum>
    void addOptions(const QString& title, const QString& sentence, const QStringList& words, const Binding<Enum>& value)
    {
        QBoxLayout* row = addRow(title, sentence);
        for (qsizetype index = 0; index < words.size(); ++index) {
            addOption(row, new Button(Button::Shape::Pill, QString(), words[index]), value, static_cast<Enum>(index))
                ->setAccessibleName(title + ": " + words[index]);
        }
    }

    void addToggle(QBoxLayout* row, QAbstractButton* button, const Binding<bool>& value);
    /// Runs `show` now and after every edit in this section, for as long as `control` lives.
    void follow(QWidget* control, const std::function<void()>& show) const;

signals:
    /// One of this section's controls has stored a value.
    void edited();

private:
    Family& m_family;
    QBoxLayout* m_column;
    QBoxLayout* m_card = nullptr;
};

} // namespace rookling
