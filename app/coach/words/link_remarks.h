#pragma once

#include "coach/names.h"
#include "coach/remark.h"
#include "link/messages.h"

namespace rookling {

/// The words and pictures of playing between two computers.
class LinkRemarks {
    Q_DECLARE_TR_FUNCTIONS(LinkRemarks)

public:
    static Persona codePicture(int index);
    static Persona phrase(net::Phrase phrase);
    /// One or two sentences that say what was turned down.
    static QString explain(net::Fault fault);

    static Remark seeking(const Persona& other);
    static Remark left(const Persona& other);
    static QString noPort();
    /// A computer for each of two pictures.
    static art::Picture twoComputers(const QString& own, const QString& other);
};

} // namespace rookling
