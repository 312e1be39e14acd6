#pragma once

#include "pages/shared/section.h"

namespace rookling {

/// The top of a child's page: her name, picture and look, her preset, and the single switches in a fold.
class ChildSection : public Section {
    Q_OBJECT

public:
    ChildSection(Family& family, QString playerId);

signals:
    void playerRemoved();

private:
    const Player& player() const { return *family().findPlayer(m_playerId); }
    void addIdentity();
    void addHomeTiles();
    void choosePicture();
    void askToRemove();

    QString m_playerId;
};

} // namespace rookling
