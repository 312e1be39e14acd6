#pragma once

#include "print/printout.h"

#include <QWidget>

namespace rookling {

class Label;

/// "Print" and "Save as PDF" for one printout, and a line that says how it went.
class PrintButtons : public QWidget {
    Q_OBJECT

public:
    struct Job {
        Printout printout;
        QPageSize::PageSizeId paper = QPageSize::A4;
    };

    /// `subject` tells these buttons from others for a screen reader. `makeJob` is asked at each press.
    PrintButtons(const QString& subject, std::function<Job()> makeJob);

signals:
    /// The printout is in its file, or with the printer.
    void delivered();

private:
    void print();
    void offerPdf();
    void reportSaving(bool saved, const QString& path);
    void reportPrinting(bool sent);
    void save();
    void writePdf(const Job& job, const QString& path);
    void report(bool succeeded, const QString& sentences);

    std::function<Job()> m_makeJob;
    Label* m_outcome;
};

} // namespace rookling
