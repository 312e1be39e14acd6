#pragma once

#include "pages/page.h"

class QLineEdit;

namespace rookling {

class BoardView;
struct Remark;

/// Where a grown-up makes a puzzle of the editor's position: she words the task, may play the answer and comment on
/// its moves, and gives it to her children.
class PuzzleMakerPage : public Page {
    Q_OBJECT

public:
    PuzzleMakerPage(Services& services, const to::PuzzleMaker& maker);

private:
    QLineEdit* makeField(const QString& name, const QString& example, int longest);
    void connectBoard();
    void play(const MoveRequest& request);
    void refresh();
    Remark instruction() const;
    void askForChildren();
    void give(const QString& setTitle, const QStringList& playerIds);

    pgn::ImportedGame m_puzzle;
    /// The move that waits for its promotion piece.
    MoveRequest m_promotion;
    BoardView* m_board;
    CoachCard* m_coach;
    QLineEdit* m_title;
    QLineEdit* m_task;
    QLineEdit* m_comment;
    Button* m_undo = nullptr;
};

} // namespace rookling
