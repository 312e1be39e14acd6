#include "app/driver.h"
#include "app/games/games_driver.h"
#include "app/sound_services.h"
#include "book/rule_book.h"
#include "content/catalogue.h"
#include "print/paper.h"
#include "print/printout.h"
#include "print/worksheet.h"
#include "tasks/attempt.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>

namespace rookling::test {

class PrintingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path() const { return m_folder.filePath("out.pdf"); }
    QString cupsSocket() const { return m_folder.filePath("cups"); }

    /// Presses "Save as PDF", for `subject` if there is one, and types `file` into the dialog.
    static void saveAs(const Driver& app, const QString& subject, const QString& file,
                       const std::function<void()>& meanwhile = {})
    {
        app.press(subject.isEmpty() ? "Save as PDF" : subject + ": Save as PDF");
        auto* dialog = app.window().findChild<QFileDialog*>();
        QVERIFY(dialog);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
        if (meanwhile) {
            QObject::connect(dialog, &QFileDialog::filesSelected, dialog, meanwhile);
        }
        static_cast<QDialog*>(dialog)->accept();
        GamesDriver::waitForWork();
    }

    QString savedPdf(const Driver& app, const QString& subject) const
    {
        QFile file(path());
        file.remove();
        saveAs(app, subject, path());
        return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
    }

    /// The size of each page, in points.
    static QList<QSize> pagesOf(const QString& pdf)
    {
        QList<QSize> sizes;
        for (const QRegularExpressionMatch& box :
             QRegularExpression(R"(/MediaBox \[0 0 ([\d.]+) ([\d.]+)\])").globalMatch(pdf)) {
            sizes << QSizeF(box.captured(1).toDouble(), box.captured(2).toDouble()).toSize();
        }
        return sizes;
    }

    static bool canReadPdfs() { return !QStandardPaths::findExecutable("pdftotext").isEmpty(); }

    QString savedText(const Driver& app, const QString& subject) const
    {
        savedPdf(app, subject);
        QProcess reader;
        reader.start("pdftotext", {"-raw", "-enc", "UTF-8", path(), "-"});
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAllStandardOutput()).simplified();
    }

private slots:
    void initTestCase()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        qputenv("CUPS_SERVER", cupsSocket().toUtf8());
    }

    void pagesAndSizes_data()
    {
        QTest::addColumn<QString>("subject");
        QTest::addColumn<int>("pages");
        QTest::newRow("crib") << "One-page crib" << 1;
        QTest::newRow("book") << "Rule book" << 25;
        QTest::newRow("score sheet") << "Score sheet" << 1;
        QTest::newRow("worksheet") << "Puzzle worksheet" << 2;
        QTest::newRow("certificate") << "Certificate" << 1;
    }

    void pagesAndSizes()
    {
        QFETCH(const QString, subject);
        QFETCH(const int, pages);
        const Driver app;
        app.openGrownUps("Print");
        for (const auto& [paper, size] : {std::pair("Letter", QSize(612, 792)), std::pair("A4", QSize(595, 842))}) {
            app.press(paper);
            const QString pdf = savedPdf(app, subject);
            QCOMPARE(pagesOf(pdf), QList<QSize>(pages, size));
            QVERIFY2(!pdf.contains("/Subtype /Image"), "Boards and pictures stay vector drawings.");
            QVERIFY(app.shows("Saved as"));
        }
    }

    void thePrintDialogIsLoadedOnDemand()
    {
        const Driver app;
        app.openGrownUps("Print");
        QCoreApplication::removeLibraryPath(QCoreApplication::applicationDirPath());
        app.press("One-page crib: Print");
        QVERIFY(app.shows("could not be printed"));

        QCoreApplication::addLibraryPath(QCoreApplication::applicationDirPath());
        if (QSysInfo::kernelType() != u"linux" || QStandardPaths::findExecutable("python3").isEmpty()) {
            QSKIP("The stand-in for a printer needs Linux and Python.");
        }
        Service cups;
        cups.start("python3", {ROOKLING_SOURCE_DIR "/tests/app/book/one_printer.py", cupsSocket()});
        QTRY_VERIFY(QFileInfo::exists(cupsSocket()));
        app.press("One-page crib: Print");
        QCOMPARE(app.visible<QDialog>().size(), 1);
        QVERIFY(app.visible<QDialog>().first()->inherits("QPrintDialog"));
        QCOMPARE(app.visible<QComboBox>().constFirst()->currentText(), "Kitchen");
    }

    void withoutAPrinterThePdfIsOffered_data() { pagesAndSizes_data(); }
    void withoutAPrinterThePdfIsOffered()
    {
        if (QSysInfo::kernelType() != u"linux") {
            QSKIP("This system's printers cannot be hidden, and its print dialog would wait for a person.");
        }
        QFETCH(const QString, subject);
        QFETCH(const int, pages);
        const Driver app;
        app.openGrownUps("Print");
        app.press("Letter");
        app.press(subject + ": Print");
        QVERIFY(app.shows("No printer was found"));
        QVERIFY(app.visible<QDialog>().isEmpty());
        QCOMPARE(pagesOf(savedPdf(app, {})), QList<QSize>(pages, {612, 792}));
        QVERIFY(app.lacks("No printer was found"));
        QVERIFY(app.shows("Saved as"));
    }

    void theOfferLeadsBackToTheSheetUnderIt()
    {
        if (QSysInfo::kernelType() != u"linux") {
            QSKIP("This system's printers cannot be hidden, and its print dialog would wait for a person.");
        }
        const Driver app;
        app.press("Rule book");
        app.press("Print");
        app.passGate();
        app.press("One-page crib");
        app.press("Rule book: Print");
        QVERIFY(app.shows("No printer was found"));
        app.key(Qt::Key_Escape);
        app.press("Rule book: Print");
        QCOMPARE(pagesOf(savedPdf(app, {})).size(), 1);
        QVERIFY(app.button("The whole book"));
    }

    void theBookPrintsItself()
    {
        const Driver app;
        app.press("Rule book");
        app.press("Knight");
        app.press("Print");
        app.passGate();
        QCOMPARE(pagesOf(savedPdf(app, "Rule book")).size(), 25);
        app.press("This page");
        app.press("Letter");
        QCOMPARE(pagesOf(savedPdf(app, "Rule book")), QList<QSize>{QSize(612, 792)});
    }

    void aBoardHasNoGreys()
    {
        // So large that the hatching is a whole pixel wide: Qt fades a thinner line.
        QImage page(1000, 1000, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        Paper(painter).board(page.rect(), RuleBook({}).article(Topic::Check).panels.first().scene);
        QSet<QRgb> colors;
        for (int index = 0; index < page.width() * page.height(); ++index) {
            colors << page.pixel(index % page.width(), index / page.width());
        }
        QCOMPARE(colors, QSet<QRgb>({qRgb(0, 0, 0), qRgb(255, 255, 255)}));
    }

    void thePaperFollowsTheCountry()
    {
        QCOMPARE(usualPaper(QLocale("en_US")), QPageSize::Letter);
        QCOMPARE(usualPaper(QLocale("fr_CA")), QPageSize::Letter);
        QCOMPARE(usualPaper(QLocale("en_GB")), QPageSize::A4);
        QCOMPARE(usualPaper(QLocale::c()), QPageSize::A4);
    }

    void paperFollowsTheSwitches()
    {
        if (!canReadPdfs()) {
            QSKIP("pdftotext is not installed.");
        }
        Driver app;
        app.setForChild("Fox", {"En passant"});
        app.openGrownUps("Print");
        for (const char* subject : {"One-page crib", "Rule book"}) {
            const QString text = savedText(app, subject);
            QVERIFY2(text.contains("without en passant"), qPrintable(text));
            QVERIFY2(!text.contains("without castling"), qPrintable(text));
        }
        app.press("Owl");
        for (const char* subject : {"One-page crib", "Rule book"}) {
            const QString text = savedText(app, subject);
            QVERIFY2(text.contains("assant"), qPrintable(text));
            QVERIFY2(!text.contains("without en passant"), qPrintable(text));
        }
    }

    void aNameStaysPlainText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("markup") << R"(<b>"Jo" & %1</b>)";
        QTest::newRow("accents") << QStringLiteral(u"Zoë Łucja");
        QTest::newRow("Cyrillic") << QStringLiteral(u"Надя");
        QTest::newRow("none") << QString();
    }

    void aNameStaysPlainText()
    {
        if (!canReadPdfs()) {
            QSKIP("pdftotext is not installed.");
        }
        QFETCH(const QString, name);
        const Driver app;
        Family& family = app.services().family;
        family.changePlayer(family.players().at(1).id, [&name](Player& player) { player.name = name; });
        app.openGrownUps("Print");
        app.press(name.isEmpty() ? "Owl" : name);
        app.press("First checkmate");
        const QString text = savedText(app, "Certificate");
        QVERIFY2(text.contains(QString(name + " You have given").simplified()), qPrintable(text));
        QVERIFY2(!text.contains("Owl"), qPrintable(text));
    }

    void theScoreSheetHasPlacesForTheGameAndFiftyMoves()
    {
        if (!canReadPdfs()) {
            QSKIP("pdftotext is not installed.");
        }
        const Driver app;
        app.openGrownUps("Print");
        const QStringList words = savedText(app, "Score sheet").split(u' ');
        for (const char* word : {"White", "Black", "Date", "Result", "1", "25", "26", "50"}) {
            QVERIFY2(words.contains(word), word);
        }
        QVERIFY(!words.contains("Fox"));
    }

    void aFileThatCannotBeWrittenIsReported()
    {
        const Driver app;
        app.openGrownUps("Print");
        // As when a memory stick is pulled out: what was a folder is one no longer.
        const QDir parent(m_folder.filePath("failing"));
        QVERIFY(parent.mkpath("stick"));
        saveAs(app, "One-page crib", parent.filePath("stick/crib.pdf"), [&parent] {
            QVERIFY(parent.rmdir("stick"));
            QVERIFY(QFile(parent.filePath("stick")).open(QIODevice::WriteOnly));
        });
        QVERIFY(app.shows("crib.pdf could not be written"));
        QCOMPARE(parent.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), QStringList{"stick"});
    }

    void eachWorksheetHasOtherPuzzles()
    {
        const std::vector<Exercise> set = findChapter("pin")->exercises;
        QSet<QString> dealt;
        const std::size_t rounds = set.size() / Worksheet::puzzleCount;
        for (std::size_t round = 0; round < rounds; ++round) {
            for (const Exercise& puzzle : Worksheet::deal(set, 7, round)) {
                dealt << puzzle.id;
            }
        }
        QCOMPARE(static_cast<std::size_t>(dealt.size()), rounds * Worksheet::puzzleCount);

        if (!canReadPdfs()) {
            QSKIP("pdftotext is not installed.");
        }
        const Driver app;
        app.openGrownUps("Print");
        app.press("Checkmate in one");
        const QString first = savedText(app, "Puzzle worksheet");
        QVERIFY(first.contains("Answers: Checkmate in one"));
        QVERIFY(savedText(app, "Puzzle worksheet") != first);
    }

    void theAnswersSolveThePuzzles()
    {
        for (const Chapter& set : puzzleSets()) {
            if (!Worksheet::suits(set)) {
                continue;
            }
            for (const Exercise& puzzle : Worksheet::deal(set.exercises, 1, 0)) {
                Attempt attempt(puzzle.task);
                for (const Move move : Worksheet::solutionOf(puzzle.task, {}).line) {
                    QVERIFY2(attempt.awaitsDefence() ? attempt.defend() == move : !attempt.take(move),
                             qPrintable(puzzle.id));
                }
                QVERIFY2(attempt.isSolved(), qPrintable(puzzle.id));
            }
        }
    }

    void anAnswerNamesTheOtherRightMoves()
    {
        const Task twoMates{.goal = Goal::Mate, .start = positionOf("6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1")};
        Worksheet::Solution solution = Worksheet::solutionOf(twoMates, {});
        solution.alternatives.push_back(solution.line.at(0));
        QCOMPARE(namesOf(solution.alternatives), "a1a8 b1b8");
    }
};

ROOKLING_TEST(PrintingTest)

} // namespace rookling::test

#include "printing_test.moc"
