#include "pages/play/answer_sheet.h"

#include "board/board_view.h"
#include "coach/words/post_remarks.h"
#include "content/text.h"
#include "notation/coordinates.h"
#include "notation/san.h"
#include "pgn/decoding.h"
#include "session/board_snapshot.h"
#include "widgets/file_dialogs.h"
#include "widgets/label.h"
#include "widgets/layouts.h"
#include "widgets/progress_sheet.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>

namespace rookling {
namespace {

BoardSnapshot snapshotToAnswer(const Game& game)
{
    return playableSnapshot(game.position(), game.rules(), game.legalMoves(),
                            game.plyCount() > 0 ? std::optional(game.moves().back()) : std::nullopt);
}

} // namespace

AnswerSheet::AnswerSheet(QWidget* owner, GameRecord record, Persona sender, const Look& look)
    : Sheet(owner, tr("What did %1 answer?").arg(sender.name)), m_record(std::move(record)),
      m_sender(std::move(sender)), m_board(new BoardView), m_text(new QLineEdit), m_status(new Label),
      m_play(new Button(Button::Shape::Pill, "icons/play", tr("Play this answer")))
{
    setForGrownUps();
    setAcceptDrops(true);
    m_board->setOptions({.look = look, .bottom = opposite(penFriendIn(m_record)), .motion = false});
    m_board->setSnapshot(snapshotToAnswer(m_record.game));
    const int side = std::min(theme::em(this, 23), window()->width() * 45 / 100);
    m_board->setFixedSize(side, side);
    connectBoard();

    m_text->setPlaceholderText(tr("A move, such as e5 or g8-f6"));
    m_text->setAccessibleName(tr("The answer"));
    m_text->setMaxLength(post::longestMessage);
    m_text->setMinimumHeight(theme::smallestTarget);
    connect(m_text, &QLineEdit::textChanged, this, &AnswerSheet::judgeText);
    connect(m_text, &QLineEdit::returnPressed, m_play, &Button::click);
    m_play->setTint(theme::mintTint);
    connect(m_play, &Button::clicked, this, [this] {
        dismiss();
        emit answered(m_answer);
    });

    auto* body = new QWidget;
    QBoxLayout* row = layouts::fillWithRow(body);
    row->addWidget(m_board);
    QBoxLayout* column = layouts::addColumn(row, 1);
    column->addWidget(m_text);
    column->addLayout(makeOtherWays());
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addWidget(m_status, 1);
    column->addWidget(m_play);
    addWidget(body);
    judgeText({});
    open(m_text);
}

void AnswerSheet::connectBoard()
{
    connect(m_board, &BoardView::moveRequested, this, [this](Square from, Square to) {
        if (m_record.game.findMove({from, to, PieceType::Queen}) && !m_record.game.findMove({from, to})) {
            m_promoting = {from, to};
            m_board->askPromotion(penFriendIn(m_record));
        } else {
            enter({from, to});
        }
    });
    connect(m_board, &BoardView::promotionChosen, this, [this](PieceType type) {
        enter({m_promoting.from, m_promoting.to, type});
    });
    connect(m_board, &BoardView::moveWithdrawn, this,
            [this] { m_board->setSnapshot(snapshotToAnswer(m_record.game)); });
}

QLayout* AnswerSheet::makeOtherWays()
{
    auto* grid = new QGridLayout;
    const auto add = [this, grid](const QString& picture, const QString& word, const std::function<void()>& action) {
        auto* button = new Button(Button::Shape::Tile, picture, word);
        button->setTileEms({9, 4.6});
        connect(button, &Button::clicked, this, action);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    };
    const auto end = [this](Outcome outcome) {
        m_text->clear();
        propose({post::Meaning::Kind::Answer, {.conclusion = outcome}});
    };
    add("icons/paste", tr("Paste"), [this] { take(QGuiApplication::clipboard()->mimeData()); });
    add("icons/open", tr("Open a file"), [this] {
        files::askToOpen(this, tr("Open the answer"), tr("Chess files (*.pgn *.txt)"),
                         [this](const QString& path) { readFile(path); });
    });
    add("icons/flag", tr("They give up"), [this, end] {
        end(outcomeOnResignation(m_record.game.position(), m_record.game.rules(), penFriendIn(m_record)));
    });
    add("icons/draw", tr("Both want a draw"), [end] { end({Ending::Agreement}); });
    return grid;
}

/// Wherever the focus is, what is pasted or dropped here is for this sheet, and not for the window.
bool AnswerSheet::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (!static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
            return Sheet::event(event);
        }
        if (event->type() == QEvent::KeyPress) {
            take(QGuiApplication::clipboard()->mimeData());
        }
        break;
    case QEvent::Drop: take(static_cast<QDropEvent*>(event)->mimeData()); [[fallthrough]];
    case QEvent::DragEnter:
    case QEvent::DragMove: static_cast<QDropEvent*>(event)->setDropAction(Qt::CopyAction); break;
    default: return Sheet::event(event);
    }
    event->accept();
    return true;
}

void AnswerSheet::take(const QMimeData* given)
{
    if (given != nullptr && given->urls().value(0).isLocalFile()) {
        readFile(given->urls().constFirst().toLocalFile());
    } else if (given != nullptr) {
        m_text->setText(given->text());
    }
}

void AnswerSheet::readFile(const QString& path)
{
    const auto work = [path](const ProgressSheet::Report&) {
        const std::optional<QByteArray> bytes = files::readStart(path, post::longestMessage);
        return bytes ? std::optional(pgn::decode(bytes->toStdString()).text) : std::nullopt;
    };
    ProgressSheet::run(this, tr("Open the answer"), workerThreads(), work, [this](const std::optional<QString>& text) {
        m_text->setText(text.value_or(QString()));
        if (!text) {
            m_status->setText(tr("The file is missing or locked, or it is a folder."));
        }
    });
}

void AnswerSheet::enter(const MoveRequest& request)
{
    const Game& game = m_record.game;
    const std::optional<Move> move = game.findMove(request);
    m_board->setSnapshot(snapshotToAnswer(game));
    m_text->setText(toQString(move
                                  ? toSan(game.position(), game.rules(), *move)
                                  : std::string(squareName(request.from)) + '-' + std::string(squareName(request.to))));
}

void AnswerSheet::judgeText(const QString& text)
{
    propose(post::judge(m_record, post::unwrap(text)));
    if (text.trimmed().isEmpty()) {
        m_status->setText(tr("Move the piece on this board, type the move, or paste the whole message."));
    }
}

void AnswerSheet::propose(const post::Meaning& meaning)
{
    m_answer = meaning.answer;
    m_status->setText(PostRemarks::describe(meaning, m_sender));
    m_play->setEnabled(meaning.kind == post::Meaning::Kind::Answer);
    m_text->setAccessibleDescription(m_status->text());
    m_board->setMarks(m_answer.move ? BoardMarks{.arrows = {arrowFor(*m_answer.move)}} : BoardMarks());
    setNextStep({m_play->isEnabled() ? static_cast<QWidget*>(m_play) : m_text});
}

} // namespace rookling
