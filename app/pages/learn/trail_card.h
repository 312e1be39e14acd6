#pragma once

#include "content/chapter.h"
#include "widgets/card.h"

namespace rookling {

class Family;
class Label;
class PictureView;

/// Who is learning what, and how far they are: a bead for each exercise, or a bar where there are too many.
class TrailCard : public Card {
    Q_OBJECT

public:
    /// At the picture table it is the beads alone.
    TrailCard(const Family& family, const Chapter& chapter, bool isPictured, QWidget* parent);

    /// `currentId` is empty before the exercises.
    void showTrail(const QString& currentId, bool justSolved = false);

    /// Her king, and the name of its side.
    void showSide(Color side);

private:
    const Family& m_family;
    QStringList m_ids;
    Label* m_count;
    PictureView* m_beads;
    PictureView* m_king;
    Label* m_side;
};

} // namespace rookling
