// The least that any Qt Widgets program costs: the yardstick for Rookling's start-up time and memory.

#include <QApplication>
#include <QWidget>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QWidget window;
    window.resize(1100, 760);
    window.show();
    return QApplication::exec();
}
