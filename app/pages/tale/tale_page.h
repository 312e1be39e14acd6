#pragma once

#include "content/tale_scene.h"
#include "learning/sitting.h"
#include "pages/page.h"

namespace rookling {

class SceneView;

/// One part of the tale, told by the little rook a beat at a time.
class TalePage : public Page {
    Q_OBJECT

public:
    TalePage(Services& services, const to::Story& story);

    QString introduction() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showBeat(std::size_t index, bool motion);
    void goForward();
    void keepPage(int page);

    QString m_id;
    Sitting m_sitting;
    QString m_title;
    std::vector<Beat> m_beats;
    std::size_t m_index = 0;
    SceneView* m_scene;
    CoachCard* m_card;
    Label* m_pageNumber;
    Button* m_back;
    Button* m_next;
};

} // namespace rookling
