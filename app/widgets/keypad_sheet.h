#pragma once

#include "widgets/sheet.h"

namespace rookling {

/// A grown-up's sheet that takes four digits, from its keys or the keyboard. The coach says nothing on it.
class KeypadSheet : public Sheet {
    Q_OBJECT

public:
    enum class Digits : std::uint8_t {
        Open,   ///< 1 to 9, shown as they are entered.
        Secret, ///< 0 too, and only a dot is shown for each.
    };

    /// The caller opens it. A `reason` stands above the question.
    KeypadSheet(QWidget* owner, const QString& title, Digits digits, const QString& reason = {});

    void setQuestion(const QString& question);
    void setKeysEnabled(bool enabled);

signals:
    /// Four ASCII digits. The sheet is then ready for four more.
    void entered(const QString& digits);

protected:
    /// At the end of the line that shows the digits.
    void addBesideDigits(QWidget* widget);

    void keyPressEvent(QKeyEvent* event) override;

private:
    void enter(int digit);
    void showEntered();

    Digits m_digits;
    QString m_entered;
    Label* m_question = nullptr;
    Label* m_display;
    QGridLayout* m_displayLine = nullptr;
    QList<Button*> m_keys;
};

} // namespace rookling
