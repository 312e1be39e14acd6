#pragma once

#include "pages/shared/section.h"

// The short sections of the tab "This computer".
namespace rookling {

class LanguageChoice;

/// Each language under its own name.
class LanguageSection : public Section {
    Q_OBJECT

public:
    LanguageSection(Family& family, LanguageChoice& language);
};

/// What Rookling makes of the results of two people who play each other again and again.
class TallySection : public Section {
    Q_OBJECT

public:
    explicit TallySection(Family& family);
};

/// Whether and how far Rookling may talk to other computers.
class LinkSection : public Section {
    Q_OBJECT

public:
    explicit LinkSection(Family& family);
};

/// The family's own code for the gate.
class GateSection : public Section {
    Q_OBJECT

public:
    explicit GateSection(Family& family);

private:
    void chooseCode();
};

} // namespace rookling
