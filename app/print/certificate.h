#pragma once

#include "print/printout.h"

#include <QCoreApplication>
#include <QDate>

namespace rookling {

/// A page to hang on the wall.
class Certificate {
    Q_DECLARE_TR_FUNCTIONS(Certificate)

public:
    enum class Feat : std::uint8_t { Moves, WholeGame, Checkmate };

    /// Without one, there is a line to write it on.
    QString name;
    /// A name for art::draw().
    QString picture;
    Feat feat = Feat::Moves;
    QDate date;

    Printout printout() const;

private:
    void draw(Paper& paper) const;
};

} // namespace rookling
