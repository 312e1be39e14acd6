#pragma once

#include "coach/remark.h"
#include "widgets/card.h"

#include <QPaintEvent>

class QBoxLayout;

namespace rookling {

class Button;
class Label;
class Narrator;
class PictureView;
class ScrollingLabel;
class ToolRow;

/// The little rook with a remark, a speaker button and the remark's choices. At the end of a game it is the ending
/// card.
class CoachCard : public Card {
    Q_OBJECT

public:
    explicit CoachCard(Narrator& narrator, QWidget* parent = nullptr);

    const Remark& remark() const { return m_remark; }
    /// It is said at once, unless it is a quiet one or the card is not showing. What is on the card already is not read
    /// again.
    void showRemark(const Remark& remark);
    /// The button of the last choice that is suggested, or null.
    Button* suggestedButton() const;

    /// At the picture table the little rook stands free, and only his words have a bubble.
    void setBubble(bool bubble);
    /// In a tall bubble he is large, and stands under his words.
    void setStandsIfTall() { m_standsIfTall = true; }

signals:
    void topicRequested(rookling::Topic topic);
    /// The button that had the focus is gone.
    void focusFreed();

protected:
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChoices(const QList<Choice>& choices);
    void showFace(Mood mood);
    bool isStanding() const;
    void placePictures();
    void scaleWithFont();
    void limitChoicesWidth();

    Narrator& m_narrator;
    Remark m_remark;
    bool m_isBubble = false;
    bool m_standsIfTall = false;
    Mood m_face = Mood::Calm;
    QBoxLayout* m_upper;
    /// Holds the picture and the speaker.
    QWidget* m_side;
    PictureView* m_picture;
    Label* m_title;
    ScrollingLabel* m_text;
    Button* m_speaker;
    PictureView* m_banner;
    PictureView* m_plan;
    ToolRow* m_row;

    QList<Button*> m_buttons;
};

} // namespace rookling
