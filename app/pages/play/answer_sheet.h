#pragma once

#include "coach/names.h"
#include "family/look.h"
#include "post/letter_meaning.h"
#include "widgets/sheet.h"

class QLayout;
class QLineEdit;
class QMimeData;

namespace rookling {

class BoardView;

/// For a grown-up: enters what has come by post, by moving a piece, typing or pasting. It shows what the answer would
/// do before anything is played, and is the one place that takes text without the game's key.
class AnswerSheet : public Sheet {
    Q_OBJECT

public:
    AnswerSheet(QWidget* owner, GameRecord record, Persona sender, const Look& look);

signals:
    void answered(const rookling::PostAnswer& answer);

protected:
    bool event(QEvent* event) override;

private:
    void connectBoard();
    QLayout* makeOtherWays();
    void take(const QMimeData* given);
    void readFile(const QString& path);
    void enter(const MoveRequest& request);
    void judgeText(const QString& text);
    void propose(const post::Meaning& meaning);

    GameRecord m_record;
    Persona m_sender;
    BoardView* m_board;
    QLineEdit* m_text;
    Label* m_status;
    Button* m_play;
    PostAnswer m_answer;
    /// The pawn's move that waits for its new piece.
    MoveRequest m_promoting = {Square::A1, Square::A1};
};

} // namespace rookling
