#pragma once

#include "pages/page.h"

namespace rookling {

/// The end of a sitting. The coach shows what she has won and a glimpse of what comes next, and offers to stop.
class RestPage : public Page {
    Q_OBJECT

public:
    RestPage(Services& services, const to::Rest& rest);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// These three return the words that go with what they show.
    QString showWinnings();
    QString showWhatComesNext(const to::Rest& rest);
    QString showWoodenBoardIdea();
    void addPicture(const art::Picture& picture, const QString& name);
    Button* addChoice(const QString& picture, const QString& word);
    void sayGoodbye();

    const Land& m_land;
    CoachCard* m_card;
    QBoxLayout* m_pictures;
    QBoxLayout* m_choices;
};

} // namespace rookling
