#pragma once

#include "widgets/sheet.h"

namespace rookling {

class CodeRow;

/// Takes three pictures out of twelve, in order.
class SecretSheet : public Sheet {
    Q_OBJECT

public:
    SecretSheet(QWidget* owner, const QString& title);

    /// "Apple, Boat, Sun"
    static QString namesOf(const QStringList& pictures);
    /// Opens it. The hand gives no picture away.
    void ask();

signals:
    /// The sheet has been dismissed by then.
    void entered(const QStringList& pictures);

private:
    CodeRow* m_row;
    QList<int> m_tapped;
};

} // namespace rookling
