// The part of StudyPage behind "More" and "Play on".

#include "pages/study/study_page.h"

#include "family/family.h"
#include "games/saved_games.h"
#include "pages/services.h"
#include "pages/shared/sharing.h"
#include "widgets/sheet.h"

#include <QPlainTextEdit>

namespace rookling {

void StudyPage::showMore()
{
    auto* sheet = new Sheet(this, tr("What would you like to do?"));
    sheet->startGrid(3, {8, 6.5});
    // Their arrows point as those of the tools do, which follow the list of moves.
    sheet->addChoice("icons/first", tr("Start"), [this] { m_session.goToPly(0); })->setLayoutDirection(Qt::LeftToRight);
    sheet->addChoice("icons/last", tr("End"), [this] { m_session.goToPly(m_record.game.plyCount()); })
        ->setLayoutDirection(Qt::LeftToRight);
    sheet->addChoice("icons/flip", tr("Flip"), [this] {
        m_bottom = opposite(m_bottom);
        showBoard();
    });
    sheet->addChoice("icons/export", tr("Share"),
                     [this] { Sharing::showWays(this, services(), m_record, m_session.line(), m_bottom); });
    if (m_isSaved) {
        sheet->addChoice("icons/edit", tr("Write a note"), [this] { writeNote(); });
    }
    if (!m_session.isOnGame()) {
        sheet->addChoice("icons/eraser", tr("Rub out this move"), [this] {
            keepCopyInBin();
            m_session.dropTry();
        });
    }
    sheet->addText(m_isSaved ? tr("Your lines, notes and arrows are saved with the game.")
                             : tr("What you try here is not saved."));
    sheet->addText(tr("Drag with the right mouse button to draw an arrow, or click for a circle."));
    sheet->open();
}

/// However the sheet is closed, the note is kept.
void StudyPage::writeNote()
{
    static constexpr qsizetype longestNote = 100'000;
    const QString earlier = m_session.note().comment;
    auto* sheet = new Sheet(this, tr("Write a note"));
    auto* words = new QPlainTextEdit(earlier);
    words->setAccessibleName(sheet->accessibleName());
    words->setTabChangesFocus(true);
    words->moveCursor(QTextCursor::End);
    words->setMinimumWidth(theme::em(this, 22));
    sheet->addWidget(words);
    sheet->startGrid(1, {10, 5});
    sheet->addGreenChoice("icons/yes", tr("Done"));
    connect(sheet, &Sheet::dismissed, this, [this, words, earlier] {
        if (words->document()->isModified()) {
            const QString written = words->toPlainText().left(std::max(longestNote, earlier.size()));
            if (!written.contains(earlier)) {
                keepCopyInBin();
            }
            m_session.setComment(written);
            showOpinion();
        }
    });
    sheet->open(words);
}

void StudyPage::keepCopyInBin()
{
    if (m_isSaved) {
        services().games.putCopyInBin(m_record);
    }
}

/// A line of her own has no clock times to go on from.
void StudyPage::playOn()
{
    GameRecord next = playedOnFrom(services().family, m_record, m_session.branchPly());
    if (!m_session.isOnGame()) {
        next.game = m_session.line();
        next.clock.reset();
        next.terms.clock = {};
    }
    emit visit(to::Board{next});
}

} // namespace rookling
