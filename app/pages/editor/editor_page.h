#pragma once

#include "pages/editor/draft.h"
#include "pages/page.h"

namespace rookling {

class BoardView;
class PieceTray;
class ToolRow;

/// Sets up a position to play from, with the coach looking on.
class EditorPage : public Page {
    Q_OBJECT

public:
    explicit EditorPage(Services& services);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addTools();
    void connectPieces();
    /// Makes a change that Oops can take back.
    void change(const std::function<void(Draft&)>& edit);
    void put(Square square, std::optional<Piece> piece);
    void touch(Square square);
    void takeUpTool();
    void play();
    void makePuzzle();
    std::optional<Remark> obstacle() const;
    void refresh();

    Draft m_draft;
    std::vector<Draft> m_earlier;
    /// Whether the piece in hand has not been put down yet, and so may replace another.
    bool m_freshChoice = false;
    BoardView* m_board;
    PieceTray* m_tray;
    ToolRow* m_options;
    ToolRow* m_tools;
    CoachCard* m_coach;

    Button* m_turn = nullptr;
    Button* m_castling = nullptr;
    Button* m_rules = nullptr;
    Button* m_eraser = nullptr;
    Button* m_undo = nullptr;
    Button* m_play = nullptr;
};

} // namespace rookling
