#pragma once

#include "pages/shared/section.h"
#include "print/certificate.h"

namespace rookling {

class PrintButtons;

/// The grown-ups' tab with all that can be printed for one player, each beside a picture of its first page.
class PrintSection : public Section {
    Q_OBJECT

public:
    PrintSection(Family& family, QString playerId, std::uint64_t seed);

signals:
    void choiceChanged();

private:
    /// The choices here are not stored: they last as long as the tab is open.
    template <typename Value> void addChoice(QBoxLayout* row, Button* button, Value& value, Value option);

    const Player& player() const { return *family().findPlayer(m_playerId); }
    void addWorksheet();
    void addCertificate();
    PrintButtons* addPrintout(const QString& subject, const QString& sentence, const std::function<Printout()>& make);
    Printout worksheet() const;

    QString m_playerId;
    QPageSize::PageSizeId m_paper;
    QString m_puzzleSet;
    std::uint64_t m_seed;
    std::size_t m_worksheetsMade = 0;
    Certificate::Feat m_feat = Certificate::Feat::Moves;
};

} // namespace rookling
