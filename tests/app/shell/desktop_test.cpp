#include "app/driver.h"
#include "widgets/file_dialogs.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QScreen>
#include <QTableView>
#include <QTimer>
#include <QWindow>

namespace rookling::test {

/// How the window gets on with the screen, the window manager, the keyboard, screen readers and Qt's dialogs.
class DesktopTest : public QObject {
    Q_OBJECT

    /// Like a screen reader on Linux, this looks inside hidden things too.
    static int showingCells(const QAccessibleInterface* object)
    {
        const bool ofATable = object->role() == QAccessible::Cell || object->role() == QAccessible::Table;
        int count = ofATable && object->state().invisible == 0 ? 1 : 0;
        for (int index = 0; index < object->childCount(); ++index) {
            count += showingCells(object->child(index));
        }
        return count;
    }

    static void pressAt(const Driver& app, quint32 keycode, char16_t character, Qt::KeyboardModifiers modifiers)
    {
        QKeyEvent press(QEvent::KeyPress, character, modifiers, keycode, 0, 0);
        QCoreApplication::sendEvent(app.window().windowHandle(), &press);
    }

    static void tryToHarm(QFileDialog* dialog, const QString& path)
    {
        dialog->setViewMode(QFileDialog::List);
        dialog->setDirectory(QFileInfo(path).path());
        auto* list = dialog->findChild<QListView*>("listView");
        QTRY_COMPARE(list->model()->rowCount(list->rootIndex()), 1);
        list->setCurrentIndex(list->model()->index(0, 0, list->rootIndex()));
        dialog->activateWindow();
        list->setFocus();
        QTRY_VERIFY(list->hasFocus());
        QTimer sayYes;
        sayYes.callOnTimeout([] {
            if (const auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                question->button(QMessageBox::Yes)->click();
            }
        });
        sayYes.start(10);
        QTest::keyClick(list, Qt::Key_Delete);
        dialog->findChild<QAction*>("qt_delete_action")->trigger();
        QVERIFY(QFile::exists(path));
        QTest::keyClick(list, Qt::Key_F2);
        dialog->findChild<QAction*>("qt_rename_action")->trigger();
        QVERIFY(!list->findChild<QLineEdit*>());
        QVERIFY(!list->currentIndex().flags().testFlag(Qt::ItemIsEditable));
    }

private slots:
    void noFileDialogDeletesOrRenames()
    {
        const Driver app;
        const QTemporaryDir folder;
        const QString path = folder.filePath("Holiday");
        QVERIFY(QDir().mkdir(path));
        const std::initializer_list<std::function<void()>> ways{
            [&] { files::askToOpen(&app.window(), "Open", "Games (*.pgn)", [](const QString&) {}); },
            [&] { files::askToSave(&app.window(), "Save", "Games (*.pgn)", "game", [](const QString&) {}); },
            [&] { (new QFileDialog(&app.window()))->open(); }}; // As Qt's print dialog makes one.
        for (const std::function<void()>& open : ways) {
            open();
            const std::unique_ptr<QFileDialog> dialog(app.window().findChild<QFileDialog*>());
            QVERIFY(dialog);
            tryToHarm(dialog.get(), path);
        }
    }

    void theFirstWindowFitsTheScreenWithItsFrame()
    {
        const Driver app;
        const QRect room = app.window().screen()->availableGeometry();
        QTRY_VERIFY(room.contains(app.window().frameGeometry()));
    }

    void theWholeBoardShowsOnASmallScreenAt150Percent()
    {
        const Driver app;
        const QSize room(910, 432);
        app.window().resize(room);
        app.startGame("Standard Chess");
        QCOMPARE(app.window().size(), room);
        QVERIFY(app.window().rect().contains(QRect(app.board().mapTo(&app.window(), QPoint()), app.board().size())));
    }

    void fullScreenFromTheWindowManagerIsKept()
    {
        Driver app;
        app.window().windowHandle()->setWindowStates(Qt::WindowFullScreen);
        QTRY_VERIFY(app.window().isFullScreen());
        app.startGame("Standard Chess");
        QVERIFY(app.window().isFullScreen());
        app.restart();
        QVERIFY(app.window().isFullScreen());
        app.window().windowHandle()->setWindowStates(Qt::WindowNoState);
        QTRY_VERIFY(!app.services().family.settings().fullScreen);
    }

    void theSizeIsRemembered()
    {
        Driver app;
        app.window().resize(640, 620);
        app.window().close();
        app.restart();
        QCOMPARE(app.window().size(), QSize(640, 620));
    }

    void theMoveListShowsToAScreenReaderOnlyWithItsPage()
    {
        const Driver app;
        app.window().resize(1100, 760);
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        const QAccessibleInterface* window = QAccessible::queryAccessibleInterface(&app.window());
        QCOMPARE(showingCells(window), 3);
        app.press("Home");
        QCOMPARE(showingCells(window), 0);
        app.press("Keep playing");
        QCOMPARE(showingCells(window), 3);
    }

    void aSwitchIsWhereAScreenReaderSaysItIs()
    {
        const Driver app;
        app.openGrownUps("This computer");
        const QList<QCheckBox*> switches = app.visible<QCheckBox>();
        QVERIFY(!switches.isEmpty());
        for (QCheckBox* each : switches) {
            QCOMPARE(QAccessible::queryAccessibleInterface(each)->rect(),
                     QRect(each->mapToGlobal(QPoint()), each->size()));
        }
    }

    void shortcutsWorkWithoutALatinLayout()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("This system gives Qt the Latin letter itself.");
#endif
        constexpr quint32 placeOfZ = 52;
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        pressAt(app, placeOfZ, u'Я', Qt::NoModifier);
        pressAt(app, placeOfZ, u';', Qt::ControlModifier); // Dvorak
        pressAt(app, placeOfZ, u'W', Qt::ControlModifier); // French
        QCOMPARE(app.game().plyCount(), 2);
        pressAt(app, placeOfZ, u'Я', Qt::ControlModifier);
        QCOMPARE(app.game().plyCount(), 1);
        app.drag("d7d5");
        QCOMPARE(app.game().plyCount(), 2);
        pressAt(app, placeOfZ, u'ئ', Qt::ControlModifier);
        QCOMPARE(app.game().plyCount(), 1);
    }
};

ROOKLING_TEST(DesktopTest)

} // namespace rookling::test

#include "desktop_test.moc"
