#pragma once

#include "coach/remark.h"
#include "widgets/card.h"

#include <QPaintEvent>

namespace rookling {

class Button;
class Label;
class Narrator;
class PictureView;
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

signals:
    void topicRequested(rookling::Topic topic);
    /// The button that had the focus is gone.
    void focusFreed();

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChoices(const QList<Choice>& choices);
    void placePictures();
    void scaleWithFont();
    void limitChoicesWidth();

    Narrator& m_narrator;
    Remark m_remark;
    bool m_isBubble = false;
    /// Holds the picture and the speaker.
    QWidget* m_side;
    PictureView* m_picture;
    Label* m_title;
    Label* m_text;
    Button* m_speaker;
    PictureView* m_banner;
    PictureView* m_plan;
    ToolRow* m_row;

    QList<Button*> m_buttons;
};

} // namespace rookling
