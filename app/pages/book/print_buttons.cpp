#include "pages/book/print_buttons.h"

#include "style/announcer.h"
#include "style/button.h"
#include "style/label.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QStandardPaths>

#include <memory>

namespace rookling {

PrintButtons::PrintButtons(const QString& subject, std::function<Job()> makeJob)
    : m_makeJob(std::move(makeJob)), m_outcome(new Label({}, Label::Role::Strong)), m_announcer(new Announcer(this))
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
    // Only now does Qt load the system's printing libraries and look for printers.
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(job.printout.title);
    setUpPages(*printer, job.paper);
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QPrintDialog::PrintPageRange, false);
    // The connection keeps the printer for as long as the dialog lives.
    connect(dialog, &QDialog::accepted, dialog, [this, printer, job] {
        if (printer->outputFormat() == QPrinter::PdfFormat && !printer->outputFileName().isEmpty()) {
            // "Print to file" would not notice a full disk.
            writePdf({job.printout, printer->pageLayout().pageSize().id()}, printer->outputFileName());
            return;
        }
        const bool sent = paintPages(*printer, job.printout);
        report(sent, sent ? tr("It has been sent to print.")
                          : tr("That could not be printed. Check the printer, or save a PDF instead."));
    });
    dialog->open();
}

void PrintButtons::save()
{
    const Job job = m_makeJob();
    auto* dialog =
        new QFileDialog(this, tr("Save as PDF"), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                        tr("PDF files (*.pdf)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("pdf");
    dialog->selectFile(QString(job.printout.title).remove(QRegularExpression(R"([\\/:*?"<>|])")) + ".pdf");
    connect(dialog, &QFileDialog::fileSelected, this, [this, job](const QString& path) { writePdf(job, path); });
    dialog->open();
}

void PrintButtons::writePdf(const Job& job, const QString& path)
{
    const bool saved = savePdf(job.printout, job.paper, path);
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
    m_announcer->announce(sentences);
    if (succeeded) {
        emit delivered();
    }
}

} // namespace rookling
