#include "app/unrecorded.h"
#include "app/whole/tour.h"
#include "coach/coach_card.h"
#include "session/background_job.h"
#include "voice/narrator.h"
#include "voice/spoken_text.h"
#include "widgets/fitted_text.h"

#include <QApplication>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScrollArea>
#include <QSignalSpy>

namespace rookling::test {

class TourTest : public QObject {
    Q_OBJECT

    static QStringList& crampedTexts()
    {
        static QStringList texts;
        return texts;
    }

    static bool scrolls(const QWidget* widget)
    {
        return widget != nullptr &&
               (qobject_cast<const QScrollArea*>(widget) != nullptr || scrolls(widget->parentWidget()));
    }

    static QStringList faultsOfControls(const Driver& app)
    {
        QStringList faults;
        for (const QAbstractButton* button : app.visible<QAbstractButton>()) {
            const QRect place(button->mapTo(&app.window(), QPoint()), button->size());
            const QRect window = app.window().rect();
            const bool inside =
                scrolls(button) ? place.left() >= 0 && place.right() <= window.right() : window.contains(place);
            if (place.width() < 48 || place.height() < 48 || !inside) {
                faults << button->accessibleName() + " is too small, or outside the window";
            }
            if (button->accessibleName().isEmpty() ||
                (button->focusPolicy() == Qt::NoFocus && button->group() == nullptr)) {
                faults << QString(button->metaObject()->className()) + " has no name, or no keyboard path";
            }
        }
        return faults;
    }

    static QStringList outOfTabsReach(const Driver& app)
    {
        QList<QAbstractButton*> buttons = app.visible<QAbstractButton>();
        buttons.removeIf([](const QAbstractButton* each) { return !each->isEnabled(); });
        const QWidget* start = QApplication::focusWidget();
        for (qsizetype presses = 2 * buttons.size() + 10; presses > 0; --presses) {
            QTest::keyClick(app.window().windowHandle(), Qt::Key_Tab);
            if (const auto* reached = qobject_cast<QAbstractButton*>(QApplication::focusWidget())) {
                // Within a group, the arrow keys go on.
                buttons.removeIf([reached](const QAbstractButton* each) {
                    return each == reached || (each->group() != nullptr && each->group() == reached->group());
                });
            }
            if (QApplication::focusWidget() == start) {
                break;
            }
        }
        QStringList faults;
        for (const QAbstractButton* button : std::as_const(buttons)) {
            faults << button->accessibleName() + " cannot be reached with Tab";
        }
        return faults;
    }

    /// In a language with a script of its own, two English words in a row have not been translated.
    static QStringList englishIn(const Driver& app)
    {
        static const QRegularExpression words(R"(\b[A-Za-z]{2,} [a-z]{2,}\b)");
        QStringList lines = app.shownText().split(u'\n').filter(words);
        lines.removeIf([](const QString& line) { return line.contains("Zoë") || line.contains("Brasil"); });
        return QLocale().script() == QLocale::LatinScript ? QStringList() : lines;
    }

private slots:
    void tabReachesEveryButton()
    {
        const GamesDriver app;
        tour(app, [&app](const QString& page) {
            const QStringList faults = outOfTabsReach(app);
            QVERIFY2(faults.isEmpty(), qPrintable(page + ": " + faults.join(", ")));
        });
    }

    void allThatAChildCanHearIsRecorded()
    {
        const GamesDriver app;
        Unrecorded unrecorded(app.services().narrator);
        tour(app, [&](const QString& /*page*/) {
            const QList<Screen*> screens = app.visible<Screen>();
            if (std::ranges::none_of(screens, &Screen::isForGrownUps)) {
                for (const QAbstractButton* button : app.visible<QAbstractButton>()) {
                    unrecorded.hear(button->isEnabled() ? button->accessibleName() : QString());
                }
                for (const CoachCard* card : app.visible<CoachCard>()) {
                    unrecorded.hear(card->remark().spoken());
                }
            }
        });
        // This is what a grown-up has called a set of homework.
        QCOMPARE(unrecorded.lines(), "Our own puzzles");
    }

    void everyPageFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const QString& code : Translations::codes()) {
            QTest::addRow("%s", qPrintable(code)) << code << QSize(800, 600);
        }
        QTest::newRow("usual") << "en" << QSize(1100, 760);
        QTest::newRow("laptop") << "en" << QSize(1366, 768);
        QTest::newRow("portrait") << "en" << QSize(600, 900);
        QTest::newRow("full-hd") << "en" << QSize(1920, 1080);
    }

    /// ROOKLING_PICTURES names a folder that gets a picture of each page.
    void everyPageFits()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QLoggingCategory::setFilterRules("rookling.cramped=true");
        static QtMessageHandler usualHandler = nullptr;
        usualHandler = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& from, const QString& words) {
            if (qstrcmp(from.category, text::cramped().categoryName()) == 0) {
                crampedTexts() << words;
            } else {
                usualHandler(type, from, words);
            }
        });
        const auto restore = qScopeGuard([] {
            qInstallMessageHandler(usualHandler);
            QLoggingCategory::setFilterRules({});
        });

        const GamesDriver app({language});
        app.services().family.changeSettings([](Settings& settings) { settings.motion = false; });
        app.window().resize(size);
        QStringList faults;
        // A voice would read "1 e4" as a power of ten, and "Nxf7+" as nonsense.
        static const QRegularExpression notation(R"(\d\.? [a-h][1-8]|\b[KQRBN]x?[a-h][1-8]|x[a-h][1-8]|O-O)");
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        tour(app, [&](const QString& page) {
            QTest::qWait(1);
            crampedTexts().clear();
            app.window().grab();
            for (const QString& fault : crampedTexts() + faultsOfControls(app) + englishIn(app)) {
                faults << page + ": " + fault;
            }
            if (const QString folder = qEnvironmentVariable("ROOKLING_PICTURES"); !folder.isEmpty()) {
                workerThreads()->waitForDone(); // For the board's picture.
                QTest::qWait(1);
                QVERIFY(app.window().grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), page)));
            }
        });
        QVERIFY(said.size() > 10);
        for (const QVariantList& words : said) {
            faults << QStringList(SpokenText::of(words.first().toString())).filter(notation);
        }
        for (const QString& fault : std::as_const(faults)) {
            qWarning().noquote() << fault;
        }
        QCOMPARE(faults.size(), 0);
    }
};

ROOKLING_TEST(TourTest)

} // namespace rookling::test

#include "tour_test.moc"
