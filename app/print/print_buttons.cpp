#include "print/print_buttons.h"

#include "disk/plugin_loader.h"
#include "disk/safe_write.h"
#include "print/printer_dialog.h"
#include "session/background_job.h"
#include "widgets/button.h"
#include "widgets/file_dialogs.h"
#include "widgets/label.h"
#include "widgets/progress_sheet.h"
#include "widgets/sheet.h"

#include <QBoxLayout>
#include <QDir>
#include <QPagedPaintDevice>

namespace rookling {

PrintButtons::PrintButtons(const QString& subject, std::function<Job()> makeJob)
    : m_makeJob(std::move(makeJob)), m_outcome(new Label({}, Label::Role::Strong))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    const auto add = [&](const QString& picture, const QString& word, void (PrintButtons::*action)()) {
        auto* button = new Button(Button::Shape::Pill, picture, word);
        button->setAccessibleName(subject + ": " + word);
        button->setTint(theme::mintTint);
        connect(button, &Button::clicked, this, action);
        row->addWidget(button, 1);
    };
    add("icons/print", tr("Print"), &PrintButtons::print);
    add("icons/export", tr("Save as PDF"), &PrintButtons::save);
    column->addWidget(m_outcome);
    m_outcome->hide();
}

void PrintButtons::print()
{
    const Job job = m_makeJob();
    const auto accepted = [this, job](QPagedPaintDevice& printer, const QString& pdfPath) {
        if (pdfPath.isEmpty()) {
            reportPrinting(paintPages(printer, job.printout));
        } else {
            // Qt would not notice a full disk. And no worker: macOS opens the file in Preview as soon as this returns.
            const std::optional<QByteArray> pdf = pdfOf(job.printout, printer.pageLayout().pageSize().id());
            reportSaving(pdf && writeSafely(pdfPath, *pdf), pdfPath);
        }
    };
    if (auto* dialog = loadPlugin<PrinterDialog>("rookling-print")) {
        dialog->open(this, {job.printout.title, [job](QPagedPaintDevice& printer) { setUpPages(printer, job.paper); },
                            accepted, [this] { offerPdf(); }});
    } else {
        reportPrinting(false);
    }
}

void PrintButtons::offerPdf()
{
    auto* sheet = new Sheet(this, tr("No printer was found"));
    sheet->addWidget(
        new PictureView(art::scene(1.3, {{"icons/print", {-0.1, 0}}, {"art/question", {0.42, -0.24}, 0.5}}), 6));
    sheet->addText(tr("Add a printer in this computer's settings, or save a PDF and print it somewhere else."));
    auto* pdf = new Button(Button::Shape::Pill, "icons/export", tr("Save as PDF"));
    pdf->setTint(theme::mintTint);
    connect(pdf, &Button::clicked, this, [this, sheet] {
        sheet->dismiss();
        save();
    });
    sheet->addWidget(pdf);
    sheet->setForGrownUps();
    sheet->open(pdf);
}

void PrintButtons::reportPrinting(bool sent)
{
    report(sent, sent ? tr("It has been sent to print.")
                      : tr("That could not be printed. Check the printer, or save a PDF instead."));
}

void PrintButtons::save()
{
    const Job job = m_makeJob();
    files::askToSave(this, tr("Save as PDF"), tr("PDF files (*.pdf)"), job.printout.title,
                     [this, job](const QString& path) { writePdf(job, path); });
}

void PrintButtons::writePdf(const Job& job, const QString& path)
{
    const auto write = [path, pdf = pdfOf(job.printout, job.paper)](const ProgressSheet::Report&) {
        return pdf && writeSafely(path, *pdf);
    };
    ProgressSheet::run(this, tr("Save as PDF"), workerThreads(), write,
                       [this, path](bool saved) { reportSaving(saved, path); });
}

void PrintButtons::reportSaving(bool saved, const QString& path)
{
    const QString sentences =
        saved
            ? tr("Saved as %1.")
            : tr("%1 could not be written, and nothing was changed. The disk may be full or the folder protected: try another place.");
    report(saved, sentences.arg(QDir::toNativeSeparators(path)));
}

void PrintButtons::report(bool succeeded, const QString& sentences)
{
    m_outcome->setText(sentences);
    m_outcome->show();
    Screen::tell(this, sentences);
    if (succeeded) {
        emit delivered();
    }
}

} // namespace rookling
