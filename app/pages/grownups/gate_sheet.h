#pragma once

#include "style/sheet.h"

namespace rookling {

/// Keeps a child who cannot read out of the grown-ups' page: four numbers written as words, to enter as digits.
/// It is no lock. A wrong answer closes it, and the next try has other numbers.
class GateSheet : public Sheet {
    Q_OBJECT

public:
    explicit GateSheet(QWidget* owner);

signals:
    void passed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void enter(int digit);
    void showEntered();

    QList<int> m_wanted;
    QList<int> m_entered;
    Label* m_display;
};

} // namespace rookling
