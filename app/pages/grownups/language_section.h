#pragma once

#include "pages/shared/section.h"

namespace rookling {

class LanguageChoice;

/// Each language under its own name.
class LanguageSection : public Section {
    Q_OBJECT

public:
    LanguageSection(Family& family, LanguageChoice& language);
};

} // namespace rookling
