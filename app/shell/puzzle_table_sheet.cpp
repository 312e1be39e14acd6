#include "shell/puzzle_table_sheet.h"

namespace rookling {
namespace {

constexpr qsizetype puzzlesInAPick = 60;

} // namespace

PuzzleTableSheet::PuzzleTableSheet(QWidget* owner) : Sheet(owner, tr("This table has many puzzles"))
{
    setForGrownUps();
    addText(tr("Tick the themes that you want, or none for a mix."));
    startGrid(5, {8, 5});
    const auto addTheme = [this](const QString& id, const QString& picture, const QString& word) {
        m_themes.append({id, addTile(art::named(picture), word)});
        m_themes.last().second->setCheckable(true);
    };
    addTheme("mateIn1", "pieces/classic/black-king", tr("Mate in one"));
    addTheme("mateIn2", "pieces/classic/white-queen", tr("Mate in two"));
    addTheme("hangingPiece", "art/star", tr("Free piece"));
    addTheme("fork", "pieces/classic/white-knight", tr("Fork"));
    addTheme("pin", "pieces/classic/white-bishop", tr("Pin"));
    addTheme("skewer", "pieces/classic/white-rook", tr("Skewer"));
    addTheme("discoveredAttack", "icons/way-move-away", tr("Discovery"));
    addTheme("defensiveMove", "icons/way-block", tr("Defence"));
    addTheme("opening", "art/small-board", tr("Opening"));
    addTheme("endgame", "pieces/classic/white-pawn", tr("Ending"));
    addText(tr("Then choose a rating. The set gets up to %L1 puzzles.").arg(puzzlesInAPick));
    startGrid(4, {10, 5});
    for (const auto& [lowest, highest] : {std::pair{300, 800}, {800, 1100}, {1100, 1400}, {1400, 1900}}) {
        //: Two ratings.
        addChoice(art::named("art/homework"), tr("%1 to %2").arg(lowest).arg(highest),
                  [this, from = lowest, to = highest] { choose(from, to); })
            ->setTint(theme::mintTint);
    }
    open();
}

void PuzzleTableSheet::choose(int lowestRating, int highestRating)
{
    teaching::TableWish wish{lowestRating, highestRating, {}, puzzlesInAPick};
    QStringList words;
    for (const auto& [id, tile] : std::as_const(m_themes)) {
        if (tile->isChecked()) {
            wish.themes << id;
            words << tile->accessibleName();
        }
    }
    words << tr("Rated %1 to %2").arg(lowestRating).arg(highestRating);
    emit chosen(wish, words.join(", "));
}

} // namespace rookling
