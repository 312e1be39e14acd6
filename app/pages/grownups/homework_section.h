#pragma once

#include "pages/shared/section.h"

namespace rookling {

class Page;
struct HomeworkSet;
struct Services;

/// The ways to get homework, and every set with how far each of its children has come.
class HomeworkSection : public Section {
    Q_OBJECT

public:
    HomeworkSection(Services& services, Page* page);

private:
    void addSet(Services& services, Page* page, const HomeworkSet& set);
};

} // namespace rookling
