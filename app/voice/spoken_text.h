#pragma once

#include "rules/piece.h"

#include <QCoreApplication>

namespace rookling {

/// Makes what a teacher has written fit to be heard.
class SpokenText {
    Q_DECLARE_TR_FUNCTIONS(SpokenText)

public:
    /// Moves and figurines become words. Addresses and emoji are left out.
    static QString of(QString written);

private:
    static QString move(const QRegularExpressionMatch& written);
    static QString piece(QChar letter);
};

} // namespace rookling
