#pragma once

#include "pages/shared/section.h"

namespace rookling {

/// A section about one player. Each begins with the same row of pictures.
class PlayerSection : public Section {
    Q_OBJECT

public:
    PlayerSection(Family& family, QString playerId);

signals:
    /// The section is built anew for another player, who may have just been added.
    void playerChosen(const QString& id, bool isNew = false);

protected:
    const QString& playerId() const { return m_playerId; }
    const Player& player() const { return *family().findPlayer(m_playerId); }
    /// Begins a card with her picture, and her name in place of the title's %1.
    void addOwnCard(const QString& title, const QString& sentence);
    /// At the end of the row of players.
    Button* addPill(const QString& picture, const QString& word);

private:
    QString m_playerId;
    QBoxLayout* m_row;
};

} // namespace rookling
