#pragma once

#include "pages/learn/exercise_page.h"

namespace rookling {

/// One task of the playground, after which another is made.
class PlaygroundPage : public ExercisePage {
    Q_OBJECT

public:
    PlaygroundPage(Services& services, const to::Playground& playground);

private:
    void goToNextStep() override;

    bool m_opensParcel;
};

} // namespace rookling
