#pragma once

#include "disk/bin.h"
#include "pages/shared/section.h"
#include "session/background_job.h"

namespace rookling {

struct Services;

/// The games that were deleted and the players who were removed, to bring back or to be rid of.
class BinSection : public Section {
    Q_OBJECT

public:
    explicit BinSection(Services& services);

signals:
    /// The section shows the bin as it was, and is built anew.
    void binChanged();

private:
    void showItems(const QList<BinItem>& items);
    void addItems(const QList<BinItem>& items);
    void bringBack(const QList<BinItem>& items);
    void askToEmpty();

    Services& m_services;
    BackgroundJob m_reading;
};

} // namespace rookling
