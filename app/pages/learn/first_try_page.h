#pragma once

#include "pages/learn/exercise_page.h"

namespace rookling {

/// One of the things that a new child tries, with no help. Each that she can do lets her begin further on.
class FirstTryPage : public ExercisePage {
    Q_OBJECT

public:
    FirstTryPage(Services& services, std::size_t index);

    QString introduction() const override;

private:
    void goToNextStep() override;
    void watchTries();

    std::size_t m_index;
    Button* m_wayOut;
};

} // namespace rookling
