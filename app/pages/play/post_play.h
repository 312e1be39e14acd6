#pragma once

#include "pages/play/other_side.h"

namespace rookling {

/// For a game by post: whose turn it is, and the grown-up's ways to send, to answer and to undo an answer.
class PostPlay : public OtherSide {
    Q_OBJECT
public:
    using OtherSide::OtherSide;

    Remark situation(Remark usual) override;
    void addChoices(Sheet& sheet) override;

private:
    void askGrownUp(const QString& reason, const std::function<void()>& passed);
    void send();
    void enterAnswer();
    void askToUndoAnswer();

    /// The length of the game when the coach last told of the other side's move.
    int m_toldAt = -1;
    /// The length of the game when a grown-up last entered an answer. The reply to it is sent without the gate.
    std::optional<int> m_answeredAt;
};

} // namespace rookling
