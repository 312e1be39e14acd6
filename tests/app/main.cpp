#include "start/translations.h"
#include "style/theme.h"
#include "support/test_runner.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QApplication application(argc, argv);
    rookling::installTranslations(&application);
    rookling::theme::install();
    return rookling::test::runTests(QApplication::arguments());
}
