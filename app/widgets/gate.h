#pragma once

#include "family/clock_reading.h"
#include "widgets/keypad_sheet.h"

#include <QRandomGenerator>

namespace rookling {

class Family;
class LanguageChoice;

/// Stands before all that is not for a child: the grown-ups' page, and every file and print dialog. It asks each time,
/// so a parent who has just walked away leaves nothing open.
class Gate {
public:
    Gate(const LanguageChoice& language, Family& family, TimeSource clock, QRandomGenerator& chance);

    /// Runs `passed` if a grown-up answers, and `owner` is still there. A `reason` tells her why she is asked.
    void ask(QWidget* owner, const std::function<void()>& passed, const QString& reason = {});

    /// How long it is until a code may be tried.
    std::chrono::milliseconds wait() const;
    /// Whether `digits` are the family's code. Wrong ones are counted, across restarts.
    bool tryCode(const QString& digits);

private:
    const LanguageChoice& m_language;
    Family& m_family;
    TimeSource m_clock;
    QRandomGenerator& m_chance;
    /// At first the start of the program, so that a restart shortens no wait.
    std::chrono::milliseconds m_lastMiss;
};

/// Four numbers written as words, to enter as digits, which keeps out a child who cannot read.
/// It is no lock. A wrong answer closes it, and the next try has other numbers.
class GateSheet : public KeypadSheet {
    Q_OBJECT

public:
    /// Asks in `language` at first. A globe goes through the others, for a parent who cannot read that one.
    GateSheet(QWidget* owner, const QString& language, const QString& reason, QRandomGenerator& chance);

signals:
    void passed();

private:
    void ask(const QString& language);

    QString m_wanted = "123456789";
    Button* m_otherLanguage;
    QString m_nextLanguage;
};

/// The family's own code, for a child who can read. A wrong one closes it.
class CodeSheet : public KeypadSheet {
    Q_OBJECT

public:
    CodeSheet(QWidget* owner, Gate& gate, const QString& reason);

signals:
    void passed();

private:
    void ask(const Gate& gate);
};

} // namespace rookling
