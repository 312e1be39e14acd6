#pragma once

#include "pages/celebration/celebration_scene.h"
#include "pages/page.h"

#include <QVariantAnimation>

namespace rookling {

/// A first win of a kind of game is one act, and a first checkmate three. It leads back to the table.
class CelebrationPage : public Page {
    Q_OBJECT

public:
    CelebrationPage(Services& services, const to::Celebration& win);

    QStringList listeners() const override { return m_playerIds; }
    bool mayBeFinished() const override { return true; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void begin(CelebrationScene::Act act);
    Remark remarkFor(CelebrationScene::Act act) const;

    CelebrationScene m_scene;
    CelebrationScene::Act m_act = CelebrationScene::Act::Fence;
    bool m_isCheckmate;
    QStringList m_playerIds;
    QString m_title;
    QWidget* m_stage;
    CoachCard* m_coach;
    Button* m_keep;
    Button* m_next;
    QVariantAnimation m_progress{this};
};

} // namespace rookling
