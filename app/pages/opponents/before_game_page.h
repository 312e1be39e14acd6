#pragma once

#include "pages/page.h"

namespace rookling {

/// Two players settle colours, clock and fairness, beginning from the coach's proposal. Play is the next step.
class BeforeGamePage : public Page {
    Q_OBJECT

public:
    BeforeGamePage(Services& services, const GameRecord& record);

    QStringList listeners() const override { return m_playerIds; }

private:
    QStringList m_playerIds;
};

} // namespace rookling
